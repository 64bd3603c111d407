#include "widgets/trial/pen_view.h"

#include "core/operations/trial/narration.h"
#include "core/operations/trial/playback.h"
#include "widgets/trial/pen_labels.h"
#include "widgets/viewport/drawing_area.h"
#include "widgets/viewport/tools/actor_tool.h"
#include "widgets/viewport/viewport_input.h"

#include <QEvent>
#include <QGridLayout>

#include <cmath>

namespace bestiary {

PenView::PenView(QWidget *parent)
    : QWidget(parent), m_area(new DrawingArea), m_labels(new PenLabels(m_area->input().state().camera)) {
    auto *stack = new QGridLayout(this);
    stack->setContentsMargins({});
    stack->addWidget(m_area, 0, 0);
    stack->addWidget(m_labels, 0, 0);

    ViewportInput *input = &m_area->input();
    input->setAccessibleName(tr("The pen"));
    input->setDisplay({.grid = false, .hitbox = false, .player = false});
    input->setFill(0.96F);
    Camera camera = input->state().camera;
    camera.yaw = 14;
    camera.pitch = 21;
    aim(camera);
    input->installEventFilter(this);
    setFocusProxy(input);
    connect(input, &ViewportInput::stateChanged, this, &PenView::noticeAuthorsMove);
    connect(input->addTool<ActorTool>(), &ActorTool::chosen, this, &PenView::creatureChosen);
    connect(m_area, &DrawingArea::failed, m_labels, &QWidget::hide);
    m_labels->setVisible(m_area->canDraw());
}

void PenView::setPlayback(const Playback *playback, const QString &whyNot) {
    m_playback = playback;
    m_follower.favour(-1);
    m_labels->setPlayback(playback);
    m_area->setMessage(playback ? QString() : whyNot);
    if (!playback)
        m_area->input().setScene({});
}

void PenView::showFrame(double seconds) {
    if (!m_playback)
        return;
    ViewportInput &input = m_area->input();
    const Arena &arena = *m_playback->staged().arena;
    input.setScene(m_playback->scene());
    input.setCaption(headline().isEmpty() ? QStringList() : QStringList{headline()});
    if (m_follows)
        aim(m_follower.moved(input.state().camera, m_playback->actors(), arena, seconds));
    else if (!m_isAuthors && std::isinf(seconds))
        aim(showingPen(input.state().camera, arena.pen));
    m_labels->update();
}

void PenView::cutTo(int entrant) {
    m_follower.favour(entrant);
    showFrame(HUGE_VAL);
}

void PenView::setFollows(bool follows) {
    m_isAuthors = false;
    if (std::exchange(m_follows, follows) != follows)
        emit followsChanged(follows);
    showFrame(HUGE_VAL);
}

bool PenView::eventFilter(QObject *, QEvent *event) {
    if (event->type() == QEvent::Resize) // Later, once the camera knows the new size.
        QMetaObject::invokeMethod(this, [this] { showFrame(HUGE_VAL); }, Qt::QueuedConnection);
    return false;
}

void PenView::aim(const Camera &camera) {
    m_aimed = camera;
    m_area->input().setCamera(camera);
}

/// Orbiting goes well with following. Panning and zooming do not.
void PenView::noticeAuthorsMove() {
    const Camera &camera = m_area->input().state().camera;
    if (camera.target == m_aimed.target && camera.span == m_aimed.span)
        return;
    m_aimed = camera;
    m_isAuthors = true;
    if (std::exchange(m_follows, false))
        emit followsChanged(false);
}

/// The last thing of note, for a few seconds.
QString PenView::headline() const {
    constexpr int shows = 4 * ticksPerSecond;
    const StagedTrial &staged = m_playback->staged();
    const int now = int(std::ceil(m_playback->time()));
    const size_t first = staged.recording->eventsBy(now - shows);
    for (size_t index = staged.recording->eventsBy(now); index-- > first;) {
        if (const TrialEvent &event = staged.recording->events()[index]; opensAction(event.what))
            return sentenceOf(event, *staged.arena, staged.names).toString();
    }
    return {};
}

} // namespace bestiary
