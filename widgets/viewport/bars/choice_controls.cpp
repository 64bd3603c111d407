#include "widgets/viewport/bars/choice_controls.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QRandomGenerator>

namespace bestiary {
namespace {

qsizetype indexOf(const PreviewChoice &choice, const QString &option) {
    const auto found = std::ranges::find(choice.options, option, &PreviewChoice::Option::id);
    return found == choice.options.end() ? -1 : found - choice.options.begin();
}

/// The options of a Checks choice that `value` names, in the choice's order.
QStringList checkedIn(const PreviewChoice &choice, const QString &value) {
    const QStringList wanted = value.split(u'\n');
    QStringList ids;
    for (const PreviewChoice::Option &option : choice.options) {
        if (wanted.contains(option.id))
            ids << option.id;
    }
    return ids;
}

double totalWeight(const PreviewChoice &choice) {
    double total = 0;
    for (const PreviewChoice::Option &option : choice.options)
        total += std::max(option.weight, 0.0);
    return total;
}

void setCaption(QToolButton *button, const Text &text) {
    const QFontMetrics metrics = button->fontMetrics();
    button->setText(theme::plainCaption(
        metrics.elidedText(text.toString(), Qt::ElideRight, 28 * metrics.averageCharWidth())));
}

} // namespace

void ChoiceControls::setRoom(int width, int spacing) {
    m_spacing = spacing;
    if (std::exchange(m_room, width) != width)
        showChosen();
}

void ChoiceControls::setChoices(const QList<PreviewChoice> &choices) {
    // Later, because a click on one of them may be what led here.
    for (QWidget *widget : std::exchange(m_widgets, {})) {
        widget->hide();
        widget->deleteLater();
    }
    for (QMenu *menu : std::exchange(m_extras, {})) {
        menu->menuAction()->setVisible(false);
        menu->deleteLater();
    }
    m_choices = choices;
    m_controls.clear();
    m_lots = nullptr;
    for (const PreviewChoice &choice : choices)
        m_controls << (choice.options.isEmpty() ? Control() : build(choice));
    showChosen();
}

Preview offeredOf(Preview preview, const QList<PreviewChoice> &choices) {
    for (const PreviewChoice &choice : choices) {
        if (choice.style == PreviewChoice::Style::Checks && preview.contains(choice.id))
            preview[choice.id] = checkedIn(choice, preview[choice.id]).join(u'\n');
        else if (indexOf(choice, preview.value(choice.id)) < 0)
            preview.remove(choice.id);
    }
    return preview;
}

void ChoiceControls::setPreview(const Preview &preview) {
    m_wanted = preview;
    showChosen();
}

ChoiceControls::Control ChoiceControls::build(const PreviewChoice &choice) {
    const QString label = choice.label.toString();
    if (choice.style == PreviewChoice::Style::Buttons) {
        auto *group = m_widgets.emplace_back(new QWidget);
        group->setAccessibleName(label);
        QBoxLayout *line = row(group, 2);
        const QList<QAction *> actions = actionsFor(choice, group);
        for (QAction *action : actions) {
            QToolButton *button = barButton({}, action->iconText());
            button->setDefaultAction(action);
            line->addWidget(button);
        }
        return {actions};
    }
    QToolButton *button = nullptr;
    QMenu *menu = nullptr;
    if (choice.style == PreviewChoice::Style::Random) {
        menu = lotsMenu()->addMenu(QString());
    } else if (choice.style == PreviewChoice::Style::Extra) {
        menu =
            m_extras.emplace_back(new QMenu(theme::plainCaption(label), qobject_cast<QWidget *>(parent())));
    } else {
        button = menuButton({}, label);
        m_widgets << button;
        menu = button->menu();
    }
    menu->addActions(actionsFor(choice, menu));
    return {menu->actions(), button, choice.style == PreviewChoice::Style::Random ? menu : nullptr};
}

QMenu *ChoiceControls::lotsMenu() {
    if (m_lots)
        return m_lots;
    QToolButton *picker = menuButton(tr("Parts"), tr("Random parts"));
    QToolButton *dice = barButton({}, tr("Roll the dice"));
    dice->setObjectName("dice");
    dice->setIcon(theme::icon("dice"));
    dice->setToolTip(tr("Draws the random parts anew, with the game's odds"));
    connect(dice, &QToolButton::clicked, this, &ChoiceControls::drawLots);
    QWidget *group = m_widgets.emplace_back(new QWidget);
    QBoxLayout *line = row(group, 2);
    line->addWidget(picker);
    line->addWidget(dice);
    return m_lots = picker->menu();
}

void ChoiceControls::drawLots() {
    for (const PreviewChoice &choice : std::as_const(m_choices)) {
        if (choice.style != PreviewChoice::Style::Random)
            continue;
        double lot = QRandomGenerator::global()->generateDouble() * totalWeight(choice);
        for (const PreviewChoice::Option &option : choice.options) {
            if (lot -= std::max(option.weight, 0.0); lot < 0) {
                m_wanted.insert(choice.id, option.id);
                break;
            }
        }
    }
    showChosen();
    emit chosen();
}

QList<QAction *> ChoiceControls::actionsFor(const PreviewChoice &choice, QObject *owner) {
    auto *group = new QActionGroup(owner);
    group->setExclusive(choice.style != PreviewChoice::Style::Checks);
    const double total = choice.style == PreviewChoice::Style::Random ? totalWeight(choice) : 0;
    for (const PreviewChoice::Option &option : choice.options) {
        QString caption = theme::plainCaption(option.label.toString());
        if (total > 0)
            caption += u'\t' + tr("%1%").arg(formatNumber(100 * std::max(option.weight, 0.0) / total, 1));
        QAction *action = group->addAction(caption);
        action->setCheckable(true);
        action->setData(option.id);
        action->setToolTip(theme::plainToolTip(choice.label.toString()));
    }
    connect(group, &QActionGroup::triggered, this, [this, group, id = choice.id] {
        QStringList picked;
        for (const QAction *action : group->actions()) {
            if (action->isChecked())
                picked << action->data().toString();
        }
        m_wanted.insert(id, picked.join(u'\n'));
        showChosen();
        emit chosen();
    });
    return group->actions();
}

void ChoiceControls::showChosen() {
    showChosen(Captions::Full);
    int width = 0;
    for (const QWidget *widget : std::as_const(m_widgets))
        width += widget->sizeHint().width() + m_spacing;
    if (width > m_room)
        showChosen(Captions::Brief);
}

void ChoiceControls::showChosen(Captions captions) {
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const PreviewChoice &choice = m_choices[i];
        const Control &control = m_controls[i];
        if (choice.options.isEmpty())
            continue;
        const QString wanted = m_wanted.value(choice.id);
        const QStringList ids =
            choice.style == PreviewChoice::Style::Checks
                ? checkedIn(choice, wanted)
                : QStringList{choice.options[std::max<qsizetype>(0, indexOf(choice, wanted))].id};
        for (QAction *action : control.actions)
            action->setChecked(ids.contains(action->data().toString()));
        const Text current = ids.size() == 1 ? choice.options[indexOf(choice, ids.first())].label
                             : ids.isEmpty() ? Text::tr("none")
                                             : Text::tr("%n chosen", nullptr, ids.size());
        const Text caption = Text::tr("%1: %2").arg(choice.label).arg(current);
        if (control.menuButton) {
            // In brief, a button names its choice until the author makes one, and from then on what was
            // chosen.
            const bool isUsual =
                choice.style == PreviewChoice::Style::Checks ? ids.isEmpty() : indexOf(choice, wanted) <= 0;
            setCaption(control.menuButton, captions == Captions::Full ? caption
                                           : isUsual                  ? choice.label
                                                                      : current);
            control.menuButton->setToolTip(theme::plainToolTip(caption.toString()));
        }
        if (control.submenu)
            control.submenu->setTitle(theme::plainCaption(caption.toString()));
    }
}

} // namespace bestiary
