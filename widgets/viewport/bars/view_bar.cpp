#include "widgets/viewport/bars/view_bar.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/wrapping_row.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/actor_overlays.h"
#include "widgets/viewport/bars/view_buttons.h"
#include "widgets/viewport/viewport_input.h"

#include <QScopedValueRollback>
#include <QSet>

#include <algorithm>

namespace bestiary {

ViewBar::ViewBar(ViewportInput &input, QWidget *parent)
    : QWidget(parent), m_input(input), m_row(new WrappingRow(this)), m_choices(new ChoiceControls(this)) {
    m_row->setContentsMargins(8, 8, 8, 4);
    m_row->setSpacing(6);
    m_views = new ViewButtons(input, tr("Frame the creature"));
    m_show = makeShowButton();
    m_model = menuButton(tr("Model"), tr("Model"));
    m_row->addWidget(m_views);
    m_row->addWidget(m_show);
    m_row->addWidget(m_model);
    m_model->hide();
    connect(&input, &ViewportInput::sceneChanged, this, &ViewBar::offerSwitches);
}

void ViewBar::resizeEvent(QResizeEvent *) {
    int room = rect().marginsRemoved(m_row->contentsMargins()).width() + m_row->spacing();
    for (const QWidget *fixed : QWidgetList{m_views, m_show, m_model})
        room -= fixed->sizeHint().width() + m_row->spacing();
    m_choices->setRoom(room, m_row->spacing());
}

void ViewBar::offerSwitches() {
    QSet<QString> offered;
    for (const Overlay &overlay : overlaysOf(m_input.state())) {
        const Overlay::Switch &entry = overlay.shownBy;
        if (entry.id.isEmpty())
            continue;
        if (!m_switches.contains(entry.id))
            m_switches.insert(entry.id, makeSwitch(entry));
        // Until the author sets it, a switch may start differently for each creature.
        const QScopedValueRollback following(m_isFollowingScene, true);
        m_switches[entry.id]->setChecked(m_input.state().display.shows(entry));
        offered << entry.id;
    }
    for (const auto &[id, action] : m_switches.asKeyValueRange())
        action->setVisible(offered.contains(id));
}

QAction *ViewBar::makeSwitch(const Overlay::Switch &entry) {
    auto *action = new QAction(theme::plainCaption(entry.label.toString()), this);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [this, id = entry.id](bool on) {
        if (m_isFollowingScene)
            return;
        Display display = m_input.state().display;
        display.switches.insert(id, on);
        m_input.setDisplay(display);
    });
    // The menu lists what starts on before what starts off.
    m_show->menu()->insertAction(entry.startsOn ? m_player : m_dimensions, action);
    return action;
}

void ViewBar::setChoices(const QList<PreviewChoice> &choices) {
    if (choices == m_choices->choices())
        return;
    m_choices->setChoices(choices);
    for (QWidget *widget : m_choices->widgets()) {
        m_row->insertWidget(m_row->indexOf(m_show), widget);
        widget->setEnabled(!m_showsMenu);
        widget->show();
    }
    for (QMenu *extra : m_choices->extras())
        m_show->menu()->insertMenu(m_afterExtras, extra);
}

void ViewBar::setShownMenu(int index) {
    m_showsMenu = index >= 0;
    m_views->setShownMenu(index);
    m_show->setEnabled(!m_showsMenu && m_views->isEnabled());
    for (QWidget *widget : m_choices->widgets())
        widget->setEnabled(!m_showsMenu);
}

void ViewBar::setModelActions(const QList<QAction *> &actions) {
    if (!std::ranges::equal(m_model->menu()->actions(), actions)) {
        m_model->menu()->clear();
        m_model->menu()->addActions(actions);
    }
    m_model->setVisible(!actions.isEmpty());
}

QList<QAction *> ViewBar::viewActions() const {
    QList<QAction *> actions = m_views->findChildren<QAction *>() + m_show->menu()->actions();
    actions.removeIf([this](const QAction *action) {
        return action->text().isEmpty() || action->menu() || !action->isEnabled() || !m_views->isEnabled();
    });
    return actions;
}

void ViewBar::disableDrawingControls() {
    m_views->setEnabled(false);
    m_show->setEnabled(false);
}

QToolButton *ViewBar::makeShowButton() {
    QToolButton *button = menuButton(tr("Show"), tr("Show"));
    QMenu *menu = button->menu();
    const auto addSwitch = [&](const QString &text, bool Display::*member) {
        QAction *action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(m_input.state().display.*member);
        connect(action, &QAction::toggled, this, [this, member](bool on) {
            Display display = m_input.state().display;
            display.*member = on;
            m_input.setDisplay(display);
        });
        return action;
    };
    addSwitch(tr("Block grid"), &Display::grid);
    addSwitch(tr("Hitbox"), &Display::hitbox);
    m_player = addSwitch(tr("Player"), &Display::player);
    m_dimensions = addSwitch(tr("Dimensions"), &Display::dimensions);
    addSwitch(tr("See through the model"), &Display::seeThrough);
    menu->addSeparator();
    m_afterExtras = menu->addSeparator();
    menu->addAction(tr("Copy the view"), this, &ViewBar::copyRequested);
    menu->addAction(tr("Save the view as PNG…"), this, &ViewBar::saveRequested);
    return button;
}

void ViewBar::showOverlay(const QString &id) {
    if (QAction *action = m_switches.value(id))
        action->setChecked(true);
    m_input.frame();
}

} // namespace bestiary
