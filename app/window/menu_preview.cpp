#include "app/window/menu_preview.h"

#include "app/window/session.h"
#include "core/games/body.h"
#include "core/games/menu_frame.h"
#include "core/operations/build_scene.h"
#include "core/pack/files.h"
#include "widgets/viewport/menu_view.h"
#include "widgets/viewport/render/offscreen.h"
#include "widgets/viewport/tools/menu_tool.h"
#include "widgets/viewport/viewport.h"

#include <QAction>

namespace bestiary {

MenuPreview::MenuPreview(Session &session, Viewport &viewport)
    : QObject(&viewport), m_session(session), m_viewport(viewport), m_show(new QAction(this)) {
    m_show->setObjectName("show-menu-frame");
    connect(m_show, &QAction::triggered, this, [this] { m_viewport.showMenu(0); });
    connect(&viewport, &Viewport::menuViewMade, this, [this](MenuView *view) { connectView(*view); });
    connect(&viewport, &Viewport::menuShown, this, [this] {
        endGesture();
        refresh();
    });
}

void MenuPreview::present(const Subject &subject, bool editable) {
    if (!m_subject || m_subject->creature.file != subject.creature.file) {
        endGesture();
        m_frames = subject.game().body().menuFrames();
        QStringList labels;
        for (const MenuFrame *one : std::as_const(m_frames))
            labels << one->title().toString();
        m_viewport.setMenus(labels);
        m_show->setText(labels.size() > 1 ? Text::tr("Menu preview").toString() : labels.value(0));
    }
    m_subject = subject;
    m_isEditable = editable;
    refresh();
}

void MenuPreview::refresh() {
    MenuView *view = m_viewport.shownMenuView();
    if (!view)
        return;
    const BuiltScene built = buildScene(*m_subject, preview());
    view->setStorable(frame().showsStoredPicture());
    view->setPicture(frame().picture(*m_subject, preview(), built.scene.mainActor().figure), m_isEditable,
                     built.whyNoModel.toString());
}

void MenuPreview::connectView(MenuView &view) {
    const MenuTool *tool = &view.tool();
    connect(tool, &MenuTool::dragged, this, [this](const MenuMove &move) {
        if (!m_dragStart)
            m_dragStart = current();
        m_session.apply(frame().moved(*m_dragStart, preview(), move), m_gesture);
    });
    connect(tool, &MenuTool::stepped, this, [this](const MenuMove &move) {
        m_session.apply(frame().moved(current(), preview(), move), m_gesture);
    });
    connect(tool, &MenuTool::finished, this, &MenuPreview::endGesture);
    connect(tool, &MenuTool::cancelled, this, [this] {
        m_session.workspace().cancel(m_gesture);
        endGesture();
    });
    connect(&view, &MenuView::fitRequested, this,
            [this] { m_session.apply(frame().fitted(current(), preview())); });
    connect(&view, &MenuView::storeRequested, this, &MenuPreview::store);
}

void MenuPreview::store() {
    const Subject subject = current();
    const Figure figure = buildScene(subject, preview()).scene.mainActor().figure;
    const MenuPicture picture = frame().picture(subject, preview(), figure);
    const Shot shot{.size = int(picture.size.height()),
                    .eye = QVector3D(0, 0, 1),
                    .target = QVector3D(),
                    .orthoSpan = float(picture.size.height()),
                    .thumbnail = true};
    const auto image = renderShot({.actors = {picture.actor}}, shot);
    m_session.apply(image ? frame().storingPicture(subject, pngBytes(*image))
                          : ChangeSet::refused(image.failure().message));
}

void MenuPreview::endGesture() {
    m_dragStart.reset();
    m_gesture = newGesture();
}

const MenuFrame &MenuPreview::frame() const {
    return *m_frames.at(m_viewport.shownMenu());
}

Preview MenuPreview::preview() const {
    return frame().followsPreview() ? m_viewport.preview() : Preview();
}

Subject MenuPreview::current() const {
    return {m_session.files(), m_subject->creature};
}

} // namespace bestiary
