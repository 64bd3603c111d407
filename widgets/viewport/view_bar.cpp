#include "widgets/viewport/view_bar.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/buttons.h"
#include "widgets/viewport/stage.h"
#include "widgets/viewport/wrapping_row.h"

#include <QBoxLayout>

namespace bestiary {

ViewBar::ViewBar(Stage &stage, QWidget *parent)
    : QWidget(parent), m_stage(stage), m_row(new WrappingRow(this)), m_choices(new ChoiceControls(this)) {
    m_row->setContentsMargins(10, 8, 10, 4);
    m_row->setSpacing(8);
    m_views = makeViewButtons();
    m_show = makeShowButton();
    m_model = menuButton(tr("Model"), tr("Model"));
    m_row->addWidget(m_views);
    m_row->addWidget(m_show);
    m_row->addWidget(m_model);
    m_model->hide();
    connect(&stage, &Stage::pictureChanged, this, &ViewBar::showCamera);
    showCamera();
}

void ViewBar::setChoices(const QList<PreviewChoice> &choices) {
    if (choices == m_choices->choices())
        return;
    m_choices->setChoices(choices);
    QWidget *previous = m_views->findChildren<QToolButton *>().last();
    for (QWidget *widget : m_choices->widgets()) {
        m_row->insertWidget(m_row->indexOf(m_show), widget);
        widget->show();
        for (QWidget *stop : QList{widget} + widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (qobject_cast<QToolButton *>(stop))
                setTabOrder(std::exchange(previous, stop), stop);
        }
    }
    for (QMenu *extra : m_choices->extras())
        m_show->menu()->insertMenu(m_afterExtras, extra);
}

void ViewBar::setModelActions(const QList<QAction *> &actions) {
    if (m_model->menu()->actions() != actions) {
        m_model->menu()->clear();
        m_model->menu()->addActions(actions);
    }
    m_model->setVisible(!actions.isEmpty());
}

void ViewBar::disableDrawingControls() {
    m_views->setEnabled(false);
    m_show->setEnabled(false);
}

QWidget *ViewBar::makeViewButtons() {
    auto *group = new QWidget;
    auto *row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto viewAction = [&](View view, const QString &text) {
        auto *action = m_viewActions[view] = new QAction(text, this);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, view] { m_stage.setView(view); });
        return action;
    };
    const auto addButton = [&](View view, const QString &text, int key) {
        QToolButton *button = barButton(text, tr("%1 view").arg(text));
        button->setDefaultAction(viewAction(view, text));
        button->defaultAction()->setToolTip(tr("%1 view (number pad %2)").arg(text).arg(key));
        row->addWidget(button);
    };
    addButton(View::Perspective, tr("3D"), 1);
    addButton(View::Front, tr("Front"), 6);
    addButton(View::Side, tr("Side"), 7);
    addButton(View::Top, tr("Top"), 8);

    // The keys are the stage's own, so that they still type digits in a form. The menu only names them.
    QToolButton *more = menuButton({}, tr("More views"));
    more->setIcon(theme::icon("more"));
    more->setToolTip(more->accessibleName());
    theme::setLook(more, "flat");
    QMenu *menu = more->menu();
    menu->addAction(viewAction(View::Back, tr("Back") + "\t4"));
    menu->addAction(viewAction(View::OtherSide, tr("Other side") + "\t9"));
    menu->addAction(viewAction(View::Bottom, tr("Bottom") + "\t2"));
    menu->addSeparator();
    m_orthographic = menu->addAction(tr("Orthographic") + "\t5", &m_stage, &Stage::toggleOrthographic);
    m_orthographic->setCheckable(true);
    menu->addAction(tr("Frame the creature") + "\tF", &m_stage, &Stage::frame);
    row->addWidget(more);
    return group;
}

QToolButton *ViewBar::makeShowButton() {
    QToolButton *button = menuButton(tr("Show"), tr("Show"));
    QMenu *menu = button->menu();
    const auto addSwitch = [&](const QString &text, bool Display::*member) {
        QAction *action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(m_stage.picture().display.*member);
        connect(action, &QAction::toggled, this, [this, member](bool on) {
            Display display = m_stage.picture().display;
            display.*member = on;
            m_stage.setDisplay(display);
        });
    };
    addSwitch(tr("Block grid"), &Display::grid);
    addSwitch(tr("Hitbox"), &Display::hitbox);
    addSwitch(tr("Player"), &Display::player);
    addSwitch(tr("Dimensions"), &Display::dimensions);
    addSwitch(tr("See through the model"), &Display::seeThrough);
    menu->addSeparator();
    m_afterExtras = menu->addSeparator();
    menu->addAction(tr("Copy the view"), this, &ViewBar::copyRequested);
    menu->addAction(tr("Save the view as PNG…"), this, &ViewBar::saveRequested);
    return button;
}

void ViewBar::showCamera() {
    const Camera &camera = m_stage.picture().camera;
    for (auto entry = m_viewActions.cbegin(); entry != m_viewActions.cend(); ++entry)
        entry.value()->setChecked(entry.key() == camera.view());
    m_orthographic->setChecked(camera.orthographic);
}

} // namespace bestiary
