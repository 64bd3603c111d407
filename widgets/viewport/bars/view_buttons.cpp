#include "widgets/viewport/bars/view_buttons.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport_input.h"

#include <QBoxLayout>

namespace bestiary {

ViewButtons::ViewButtons(ViewportInput &input, const QString &frameText, QWidget *parent)
    : QWidget(parent), m_input(input) {
    QBoxLayout *line = row(this, 2);
    const auto viewAction = [&](ViewAngle view, const QString &text) {
        auto *action = m_viewActions[view] = new QAction(text, this);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, view] { m_input.setView(view); });
        return action;
    };
    const auto addButton = [&](ViewAngle view, const QString &text, int key) {
        QToolButton *button = barButton(text, tr("%1 view").arg(text));
        button->setDefaultAction(viewAction(view, text));
        button->defaultAction()->setToolTip(tr("%1 view (number pad %2)").arg(text).arg(key));
        line->addWidget(button);
    };
    addButton(ViewAngle::Perspective, tr("3D"), 1);
    addButton(ViewAngle::Front, tr("Front"), 6);
    addButton(ViewAngle::Side, tr("Side"), 7);
    addButton(ViewAngle::Top, tr("Top"), 8);

    // The keys are ViewportInput's own, so that they still type digits in a form. The menu only names them.
    QToolButton *more = menuButton({}, tr("More views"));
    more->setIcon(theme::icon("more"));
    more->setToolTip(more->accessibleName());
    theme::setLook(more, "flat");
    QMenu *menu = m_more = more->menu();
    menu->addAction(viewAction(ViewAngle::Back, tr("Back") + "\t4"));
    menu->addAction(viewAction(ViewAngle::OtherSide, tr("Other side") + "\t9"));
    menu->addAction(viewAction(ViewAngle::Bottom, tr("Bottom") + "\t2"));
    menu->addSeparator();
    m_orthographic =
        menu->addAction(tr("Orthographic") + "\t5", &m_input, &ViewportInput::toggleOrthographic);
    m_orthographic->setCheckable(true);
    menu->addAction(frameText + "\tF", &m_input, &ViewportInput::frame);
    connect(menu, &QMenu::triggered, this, [this](QAction *action) {
        if (!m_menuActions.contains(action))
            emit menuChosen(-1);
    });
    line->addWidget(more);
    connect(&input, &ViewportInput::stateChanged, this, &ViewButtons::showCamera);
    showCamera();
}

void ViewButtons::setMenus(const QStringList &labels) {
    qDeleteAll(std::exchange(m_menuActions, {}));
    for (const QString &label : labels) {
        auto *action = new QAction(label, this);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, index = int(m_menuActions.size())] { emit menuChosen(index); });
        m_more->insertAction(m_viewActions.value(ViewAngle::Back), action);
        m_menuActions << action;
    }
}

void ViewButtons::setShownMenu(int index) {
    m_shownMenu = index;
    for (int other = 0; other < m_menuActions.size(); ++other)
        m_menuActions[other]->setChecked(other == index);
    showCamera();
}

void ViewButtons::showCamera() {
    const Camera &camera = m_input.state().camera;
    for (const auto &[view, action] : m_viewActions.asKeyValueRange())
        action->setChecked(m_shownMenu < 0 && view == camera.view());
    m_orthographic->setChecked(camera.orthographic);
}

} // namespace bestiary
