#include "widgets/viewport/stage.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace bestiary {
namespace {

constexpr double gripReach = 12;
constexpr double clickSlack = 3;

/// Blockbench's number pad.
std::optional<View> viewOfKey(int key) {
    switch (key) {
    case Qt::Key_1:
        return View::Perspective;
    case Qt::Key_8:
        return View::Top;
    case Qt::Key_2:
        return View::Bottom;
    case Qt::Key_6:
        return View::Front;
    case Qt::Key_4:
        return View::Back;
    case Qt::Key_7:
        return View::Side;
    case Qt::Key_9:
        return View::OtherSide;
    default:
        return std::nullopt;
    }
}

/// As far as one press of an arrow key drags.
std::optional<QPointF> dragOfKey(int key) {
    constexpr double step = 24;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return QPointF(key == Qt::Key_Left ? -step : step, 0);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QPointF(0, key == Qt::Key_Up ? -step : step);
    return std::nullopt;
}

bool coverTheSameSpace(const Figure &a, const Figure &b) {
    return a.model == b.model && a.placement == b.placement && a.stance == b.stance &&
           std::ranges::equal(a.attachments, b.attachments, {}, &Attachment::model, &Attachment::model) &&
           std::ranges::equal(a.layers, b.layers, {}, &Layer::hiddenBones, &Layer::hiddenBones);
}

} // namespace

Stage::Stage(QWidget *parent) : QWidget(parent) {
    setAccessibleName(tr("3D view"));
    setAccessibleDescription(
        tr("The arrow keys orbit, with Shift they pan, and + and - zoom. F frames the creature."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 120);
    m_picture.camera.turnTo(View::Perspective);
    m_picture.camera.screen = size();
    m_picture.background = theme::color(theme::Role::Canvas);
}

QList<Grip> Stage::grips() const {
    return gripsOf(m_picture, isDragging() ? &m_gesture->drag->grip() : nullptr);
}

QList<Label> Stage::labels() const {
    return labelsOf(m_picture, grips(), QFontMetricsF(font()), m_hovered);
}

void Stage::setScene(const Scene &scene, const Moment &moment) {
    const Scene &before = m_picture.scene;
    const bool sameBounds =
        coverTheSameSpace(before.figure, scene.figure) && moment.animation == m_picture.moment.animation;
    const bool appears = !before.figure.model && (scene.figure.model || (scene.hitbox && !before.hitbox));
    const bool penAppears = m_picture.display.pen && scene.pen && !before.pen;
    m_picture.scene = scene;
    m_picture.moment = moment;
    if (!sameBounds)
        measureModel();
    if ((appears || penAppears) && m_framed && !isDragging())
        frame();
    changed();
}

void Stage::setExhibits(const QList<Exhibit> &exhibits, const QVector3D &playerFeet) {
    m_picture.exhibits = exhibits;
    m_picture.playerFeet = playerFeet;
    changed();
}

void Stage::setMoment(const Moment &moment) {
    if (std::exchange(m_picture.moment, moment).animation != moment.animation)
        measureModel();
    changed();
}

void Stage::setDisplay(const Display &display) {
    const bool penSwitched = std::exchange(m_picture.display, display).pen != display.pen;
    if (penSwitched && (display.pen || m_framed))
        frame();
    changed();
}

void Stage::setView(View view) {
    m_picture.camera.turnTo(view);
    emit turned();
    frame();
}

void Stage::toggleOrthographic() {
    m_picture.camera.orthographic = !m_picture.camera.orthographic;
    changed();
}

void Stage::frame() {
    m_framed = true;
    m_picture.frame(m_picture.exhibits.isEmpty() ? 0.76F : 0.84F);
    changed();
}

bool Stage::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride && isDragging()) {
        event->accept(); // Esc is ours, and Undo or Save must wait for the drag to end.
        return true;
    }
    if (event->type() == QEvent::FocusIn)
        m_showsFocus = static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason;
    if (event->type() == QEvent::Leave && !isDragging())
        hover({});
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowBlocked)
        cancelDrag(); // The release will never arrive.
    if (event->type() == QEvent::Hide)
        m_gesture.reset();
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        m_picture.background = theme::color(theme::Role::Canvas);
        changed();
    }
    return QWidget::event(event);
}

void Stage::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    paintLabels(painter, labels(), grips(), m_hovered);
    if (hasFocus() && m_showsFocus) {
        painter.setPen(QPen(theme::color(theme::Role::Link), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void Stage::resizeEvent(QResizeEvent *) {
    m_picture.camera.screen = size();
    if (m_framed && !isDragging())
        frame();
}

void Stage::mousePressEvent(QMouseEvent *event) {
    if (isDragging())
        return;
    m_gesture = Gesture{.button = event->button(), .last = event->position()};
    if (const std::optional<Grip> grip = gripAt(event->position());
        grip && event->button() == Qt::LeftButton) {
        m_gesture->drag.emplace(*grip, m_picture.camera, event->position());
        m_gesture->value = grip->handle.value;
        hover(grip->handle.id);
    }
}

void Stage::mouseDoubleClickEvent(QMouseEvent *event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        emit doubleClicked(event->position());
}

void Stage::mouseMoveEvent(QMouseEvent *event) {
    if (!m_gesture) {
        const std::optional<Grip> grip = gripAt(event->position());
        return hover(grip ? grip->handle.id : QString());
    }
    const QPointF step = event->position() - m_gesture->last;
    if (!m_gesture->moved && step.manhattanLength() < clickSlack)
        return;
    m_gesture->moved = true;
    m_gesture->last = event->position();
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!m_gesture->drag)
        return moveCamera(step, m_gesture->button == Qt::RightButton || shift);
    const double value = m_gesture->drag->valueAt(event->position(), shift);
    const QString id = m_gesture->drag->grip().handle.id;
    if (std::exchange(m_gesture->value, value) != value)
        emit handleMoved(id, value);
}

void Stage::mouseReleaseEvent(QMouseEvent *event) {
    if (!m_gesture || event->button() != m_gesture->button)
        return;
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (gesture.drag) {
        update();
        emit handleReleased();
    } else if (!gesture.moved && gesture.button == Qt::LeftButton) {
        const Ray ray = m_picture.camera.rayThrough(event->position(), m_picture.reach());
        if (const std::optional<Pick> part = pick(m_picture.scene.figure, m_picture.moment, ray))
            emit partClicked(*part, event->globalPosition().toPoint());
    }
}

void Stage::wheelEvent(QWheelEvent *event) {
    if (!isDragging())
        zoom(float(event->angleDelta().y()) / 120, event->position());
}

void Stage::zoom(float steps, const QPointF &anchor) {
    m_picture.camera.zoom(std::pow(1.15F, steps), anchor);
    m_framed = false;
    changed();
}

void Stage::keyPressEvent(QKeyEvent *event) {
    if (isDragging()) {
        if (event->key() == Qt::Key_Escape)
            cancelDrag();
        return;
    }
    const int key =
        event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ? 0 : event->key();
    if (const std::optional<View> view = viewOfKey(key))
        setView(*view);
    else if (key == Qt::Key_5)
        toggleOrthographic();
    else if (key == Qt::Key_F)
        frame();
    else if (const std::optional<QPointF> drag = dragOfKey(key))
        moveCamera(*drag, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? -1 : 1, QRectF(rect()).center());
    else
        QWidget::keyPressEvent(event);
}

std::optional<Grip> Stage::gripAt(const QPointF &position) const {
    std::optional<Grip> nearest;
    double distance = gripReach;
    for (const Grip &grip : grips()) {
        if (const double away = QLineF(grip.position, position).length(); away < distance) {
            distance = away;
            nearest = grip;
        }
    }
    return nearest;
}

void Stage::hover(const QString &handle) {
    if (std::exchange(m_hovered, handle) == handle)
        return;
    setCursor(handle.isEmpty() ? Qt::ArrowCursor : Qt::SizeAllCursor);
    update();
}

void Stage::cancelDrag() {
    if (!isDragging())
        return;
    m_gesture.reset();
    hover({});
    emit handleCancelled();
}

void Stage::measureModel() {
    m_picture.modelBounds = drawnBounds(m_picture.scene.figure, {m_picture.moment.animation, 0});
}

void Stage::moveCamera(const QPointF &drag, bool pans) {
    Camera &camera = m_picture.camera;
    if (pans) {
        camera.pan(drag);
    } else {
        if (camera.view() != View::Perspective) // Leaving a fixed view is a return to 3D.
            camera.orthographic = false;
        camera.orbit(drag);
    }
    m_framed = false;
    changed();
}

void Stage::changed() {
    update();
    emit pictureChanged();
}

} // namespace bestiary
