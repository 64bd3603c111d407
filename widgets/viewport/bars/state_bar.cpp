#include "widgets/viewport/bars/state_bar.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/wrapping_row.h"

#include <algorithm>

namespace bestiary {

StateBar::StateBar(QWidget *parent) : QWidget(parent) {
    setAccessibleName(tr("States"));
    auto *row = new WrappingRow(this);
    row->setContentsMargins(10, 4, 10, 0);
    row->setSpacing(4);
    for (int index = 0; index <= int(CreatureState::Death); ++index) {
        const auto state = CreatureState(index);
        const QString label = labelOf(state).toString();
        QToolButton *button = barButton(label, label);
        button->setObjectName("state-" + idOf(state));
        button->setCheckable(true);
        button->setToolTip(tr("Shows what the game plays in this state."));
        connect(button, &QToolButton::clicked, this, [this, state] { emit chosen(state); });
        row->addWidget(button);
        m_buttons.insert(state, button);
    }
}

void StateBar::setStates(const QList<StateSetup> &states) {
    for (const CreatureState state : m_buttons.keys()) {
        const auto setup = std::ranges::find_if(
            states, [&](const StateSetup &one) { return one.occurs && one.activity.state == state; });
        QToolButton *button = m_buttons[state];
        button->setVisible(setup != states.end());
        const bool hasOwnWord = setup != states.end() && !setup->label.isEmpty();
        button->setText((hasOwnWord ? setup->label : labelOf(state)).toString());
        button->setAccessibleName(button->text());
    }
}

void StateBar::setCurrent(std::optional<CreatureState> state) {
    for (const auto &[own, button] : m_buttons.asKeyValueRange())
        button->setChecked(own == state);
}

} // namespace bestiary
