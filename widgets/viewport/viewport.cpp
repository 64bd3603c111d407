#include "widgets/viewport/viewport.h"

#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/notice.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/bars/animation_bar.h"
#include "widgets/viewport/bars/state_bar.h"
#include "widgets/viewport/bars/view_bar.h"
#include "widgets/viewport/bars/view_buttons.h"
#include "widgets/viewport/drawing_area.h"
#include "widgets/viewport/menu_view.h"
#include "widgets/viewport/tools/bone_tool.h"
#include "widgets/viewport/tools/handle_tool.h"
#include "widgets/viewport/viewport_input.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSaveFile>

namespace bestiary {

Viewport::Viewport(QWidget *parent)
    : QWidget(parent),
      m_area(new DrawingArea),
      m_input(&m_area->input()),
      m_notice(new Notice),
      m_viewBar(new ViewBar(*m_input)),
      m_stateBar(new StateBar),
      m_animationBar(new AnimationBar),
      m_scenePage(new QWidget) {
    setAccessibleName(tr("Viewport"));
    setAttribute(Qt::WA_StyledBackground);
    theme::setLook(this, "canvas");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_viewBar);
    column->addWidget(m_scenePage, 1);
    auto *page = new QVBoxLayout(m_scenePage);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(m_area, 1);
    page->addWidget(m_underCanvas = new QWidget);
    auto *under = new QVBoxLayout(m_underCanvas);
    under->setContentsMargins({});
    under->setSpacing(0);
    under->addWidget(m_notice);
    under->addWidget(m_stateBar);
    under->addWidget(m_animationBar);
    m_stateBar->hide();
    m_animationBar->hide();
    setFocusProxy(m_input);

    connect(m_input->addTool<BoneTool>(), &BoneTool::picked, this, &Viewport::offerActionsFor);
    const auto *handles = m_input->addTool<HandleTool>();
    connect(handles, &HandleTool::moved, this, &Viewport::handleMoved);
    connect(handles, &HandleTool::released, this, &Viewport::handleReleased);
    connect(handles, &HandleTool::cancelled, this, &Viewport::handleCancelled);
    connect(&m_viewBar->choices(), &ChoiceControls::chosen, this, &Viewport::previewChanged);
    connect(&m_viewBar->views(), &ViewButtons::menuChosen, this, &Viewport::showMenu);
    connect(m_input, &ViewportInput::turned, this, [this] { showMenu(-1); });
    connect(m_viewBar, &ViewBar::copyRequested, this,
            [this] { QGuiApplication::clipboard()->setImage(snapshot()); });
    connect(m_viewBar, &ViewBar::saveRequested, this, &Viewport::saveSnapshot);
    connect(m_animationBar, &AnimationBar::momentChanged, this, &Viewport::showMoment);
    connect(m_animationBar, &AnimationBar::soundFired, this, &Viewport::soundFired);
    connect(m_stateBar, &StateBar::chosen, m_animationBar, &AnimationBar::playState);
    connect(m_area, &DrawingArea::drawn, this, &Viewport::drawn);
    connect(m_area, &DrawingArea::failed, this, &Viewport::stopDrawing);
}

void Viewport::setScene(Scene scene) {
    const Figure figure = scene.actors.value(0).figure;
    m_animationBar->setClips(figure.clips);
    const bool animates = m_area->canDraw() && figure.model && !figure.clips.isEmpty();
    if (!animates)
        leaveState();
    m_animationBar->setVisible(animates);
    m_stateBar->setVisible(animates && m_hasGraph);
    const StatePlayer *player = m_animationBar->statePlayer();
    if (!scene.actors.isEmpty())
        scene.mainActor().pose = player ? player->frame().pose : moment();
    m_input->setScene(scene);
    if (player)
        showMoment();
    if (!m_area->canDraw())
        QMetaObject::invokeMethod(this, &Viewport::drawn, Qt::QueuedConnection);
}

void Viewport::setGraph(const std::shared_ptr<const AnimationGraph> &graph) {
    m_hasGraph = graph != nullptr;
    m_stateBar->setStates(graph ? graph->states : QList<StateSetup>());
    m_animationBar->setGraph(graph);
}

void Viewport::leaveState() {
    m_animationBar->leaveState();
}

void Viewport::showMoment() {
    const StatePlayer *player = m_animationBar->statePlayer();
    if (player)
        m_input->setMotion(player->frame().pose, player->distance());
    else
        m_input->setPose(moment());
    m_stateBar->setCurrent(player ? std::optional(player->activity().state) : std::nullopt);
    const QStringList caption = m_animationBar->describeState();
    if (caption != m_input->caption())
        m_stateBar->setAccessibleDescription(caption.join(u'\n'));
    m_input->setCaption(caption);
}

void Viewport::setBare(bool bare) {
    m_viewBar->setVisible(!bare);
    m_underCanvas->setVisible(!bare);
}

void Viewport::frame() {
    m_input->frame();
}

void Viewport::drawAhead() {
    if (!isVisible())
        return;
    // From the inside out, so that the canvas has the size that it will be painted at.
    for (const QWidget *part :
         QWidgetList{m_notice, m_stateBar, m_animationBar, m_underCanvas, m_viewBar, m_scenePage, this})
        part->layout()->activate();
    m_area->drawAhead();
}

void Viewport::showOverlay(const QString &id) {
    showMenu(-1);
    m_viewBar->showOverlay(id);
}

void Viewport::setMenus(const QStringList &labels) {
    if (std::exchange(m_menus, labels) == labels)
        return;
    showMenu(-1);
    m_viewBar->views().setMenus(labels);
}

void Viewport::showMenu(int index) {
    const bool showsMenu = index >= 0 && index < m_menus.size();
    if (!showsMenu && m_shownMenu < 0)
        return;
    if (!m_menuView) {
        m_menuView = new MenuView;
        static_cast<QBoxLayout *>(layout())->addWidget(m_menuView, 1);
        connect(m_menuView, &MenuView::closeRequested, this, [this] { showMenu(-1); });
        connect(m_menuView, &MenuView::menuChosen, this, &Viewport::showMenu);
        connect(m_menuView, &MenuView::drawn, this, &Viewport::drawn);
        emit menuViewMade(m_menuView);
    }
    const bool takesFocus = showsMenu || m_menuView->isAncestorOf(window()->focusWidget());
    // Hiding comes first, since it takes back a drag that is under way in the picture that is still shown.
    (showsMenu ? m_scenePage : m_menuView)->hide();
    m_shownMenu = showsMenu ? index : -1;
    m_viewBar->setShownMenu(m_shownMenu);
    m_menuView->setMenus(m_menus, m_shownMenu);
    if (showsMenu)
        emit menuShown();
    (showsMenu ? m_menuView : m_scenePage)->show();
    setFocusProxy(showsMenu ? static_cast<QWidget *>(m_menuView) : m_input);
    if (takesFocus)
        setFocus(Qt::MouseFocusReason);
}

void Viewport::setChoices(const QList<PreviewChoice> &choices) {
    m_viewBar->setChoices(choices);
}

void Viewport::setPreview(const Preview &preview) {
    m_viewBar->choices().setPreview(preview);
}

Preview Viewport::preview() const {
    return m_viewBar->choices().preview();
}

Preview Viewport::wantedPreview() const {
    return m_viewBar->choices().wanted();
}

bool Viewport::isDrawn() const {
    return m_area->isDrawn();
}

Moment Viewport::moment() const {
    return m_animationBar->moment();
}

void Viewport::setNotice(const QString &plainText, const QList<QAction *> &actions) {
    m_notice->set(plainText, actions);
}

QList<QAction *> Viewport::viewActions() const {
    return m_viewBar->viewActions();
}

void Viewport::focusNotice() {
    showMenu(-1);
    m_notice->layout()->activate();
    if (QWidget *first = tabStopsIn(m_notice).value(0))
        first->setFocus(Qt::ShortcutFocusReason);
}

void Viewport::setMenuActions(const QList<QAction *> &actions) {
    m_viewBar->setModelActions(actions);
}

QImage Viewport::snapshot() {
    return m_area->snapshot();
}

void Viewport::stopDrawing() {
    m_stateBar->hide();
    m_animationBar->hide();
    m_viewBar->disableDrawingControls();
    emit drawn();
}

void Viewport::offerActionsFor(const Pick &part, const QPoint &position) {
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString name = fontMetrics().elidedText(part.bone.simplified(), Qt::ElideMiddle, 300);
    menu->addAction(tr("Bone “%1”").arg(theme::plainCaption(name)))->setEnabled(false);
    menu->addSeparator();
    menu->addAction(tr("Put the eye here"), this, [this, part] { emit eyeRequested(part.point.y()); });
    menu->addAction(tr("Use as the head"), this, [this, part] { emit headPicked(part.bone); });
    menu->popup(position);
}

void Viewport::saveSnapshot() {
    const QImage image = snapshot();
    const QString title = tr("Save the view");
    const QString path =
        file_dialogs::saveFile({this, "snapshot", title, tr("PNG pictures (*.png)")}, {}, "png");
    if (path.isEmpty())
        return;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && image.save(&file, "png") && file.flush() && file.commit())
        return;
    QMessageBox message(QMessageBox::Warning, title,
                        tr("%1 could not be saved: %2").arg(file.fileName(), file.errorString()),
                        QMessageBox::Ok, this);
    message.setTextFormat(Qt::PlainText);
    message.exec();
}

} // namespace bestiary
