#include "widgets/viewport/choice_controls.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/buttons.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace bestiary {
namespace {

qsizetype indexOf(const PreviewChoice &choice, const QString &option) {
    const auto found = std::ranges::find(choice.options, option, &PreviewChoice::Option::id);
    return found == choice.options.end() ? -1 : found - choice.options.begin();
}

QString captionOf(const Text &label, const QFontMetrics &metrics) {
    return theme::plainCaption(
        metrics.elidedText(label.toString(), Qt::ElideRight, 28 * metrics.averageCharWidth()));
}

} // namespace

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
    for (const PreviewChoice &choice : choices)
        m_controls << (choice.options.isEmpty() ? Control() : build(choice));
    showChosen();
}

Preview ChoiceControls::preview() const {
    Preview preview = m_wanted;
    for (const PreviewChoice &choice : m_choices) {
        if (indexOf(choice, preview.value(choice.id)) < 0)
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
        auto *row = new QHBoxLayout(group);
        row->setContentsMargins({});
        row->setSpacing(2);
        const QList<QAction *> actions = actionsFor(choice, group);
        for (QAction *action : actions) {
            QToolButton *button = barButton({}, action->iconText());
            button->setDefaultAction(action);
            row->addWidget(button);
        }
        return {actions};
    }
    QToolButton *button = nullptr;
    QMenu *menu = nullptr;
    if (choice.style == PreviewChoice::Style::Menu) {
        button = menuButton({}, label);
        m_widgets << button;
        menu = button->menu();
    } else {
        menu =
            m_extras.emplace_back(new QMenu(theme::plainCaption(label), qobject_cast<QWidget *>(parent())));
    }
    menu->addActions(actionsFor(choice, menu));
    return {menu->actions(), button};
}

QList<QAction *> ChoiceControls::actionsFor(const PreviewChoice &choice, QObject *owner) {
    auto *group = new QActionGroup(owner);
    for (const PreviewChoice::Option &option : choice.options) {
        QAction *action = group->addAction(theme::plainCaption(option.label.toString()));
        action->setCheckable(true);
        action->setToolTip(theme::plainToolTip(choice.label.toString()));
        connect(action, &QAction::triggered, this, [this, id = choice.id, picked = option.id] {
            m_wanted.insert(id, picked);
            showChosen();
            emit chosen();
        });
    }
    return group->actions();
}

void ChoiceControls::showChosen() {
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const PreviewChoice &choice = m_choices[i];
        if (choice.options.isEmpty())
            continue;
        const qsizetype current = std::max<qsizetype>(0, indexOf(choice, m_wanted.value(choice.id)));
        m_controls[i].actions[current]->setChecked(true);
        if (QToolButton *button = m_controls[i].menuButton)
            button->setText(captionOf(Text::tr("%1: %2").arg(choice.label).arg(choice.options[current].label),
                                      button->fontMetrics()));
    }
}

} // namespace bestiary
