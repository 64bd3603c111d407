#include "widgets/viewport/render/canvas.h"

#include "widgets/viewport/render/drawing_thread.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace bestiary {
namespace {

Result<QImage> opaquePicture(const ViewState &state, const QSize &pixels) {
    Result<QImage> picture = DrawingThread::instance().draw(state, pixels);
    if (picture)
        picture->reinterpretAsFormat(QImage::Format_RGB32); // So that painting it is a plain copy.
    return picture;
}

} // namespace

Canvas::Canvas(const ViewState &state, QWidget *parent)
    : QWidget(parent), m_state(state), m_frames([this](const Frame &frame) { take(frame); }) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    DrawingThread::instance();
}

void Canvas::redraw() {
    m_asked = {};
    m_isCurrent = false;
    update();
}

QImage Canvas::snapshot() const {
    QImage picture = opaquePicture(m_state, pixels()).valueOr({});
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void Canvas::askForFrame() {
    if (std::exchange(m_asked, pixels()) == pixels())
        return;
    m_frames.ask([state = m_state, size = m_asked] {
        const Actor main = state.scene.actors.value(0);
        return Frame{opaquePicture(state, size), main.id, main.figure.model};
    });
}

void Canvas::take(const Frame &frame) {
    m_frame = frame;
    if (!frame.picture)
        emit failed(frame.picture.failure().message.toString());
    else if (!m_isPainting)
        update();
}

void Canvas::resizeEvent(QResizeEvent *) {
    redraw();
}

void Canvas::paintEvent(QPaintEvent *) {
    const QScopedValueRollback painting(m_isPainting, true);
    askForFrame();
    m_frames.wait();

    QPainter painter(this);
    const Actor main = m_state.scene.actors.value(0);
    const bool isOfAnother = m_frame.actor != main.id || m_frame.model.lock() != main.figure.model;
    const QImage picture = isOfAnother ? QImage() : m_frame.picture.valueOr({});
    if (picture.size() == pixels()) {
        painter.drawImage(rect(), picture);
    } else {
        painter.fillRect(rect(), m_state.background);
        QRect place({}, picture.size() / devicePixelRatio());
        place.moveCenter(rect().center());
        painter.drawImage(place, picture);
    }
    if (m_frame.picture && !m_frames.isBusy() && !std::exchange(m_isCurrent, true))
        emit drawn();
}

} // namespace bestiary
