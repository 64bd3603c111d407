#include "widgets/viewport/drawing_area.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/render/canvas.h"
#include "widgets/viewport/viewport_input.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace bestiary {

DrawingArea::DrawingArea(QWidget *parent)
    : QWidget(parent), m_input(new ViewportInput), m_message(new QLabel) {
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(24);
    theme::setLook(m_message, "dim");
    auto *stack = new QGridLayout(this);
    stack->setContentsMargins({});
    stack->addWidget(m_input, 0, 0);
    stack->addWidget(m_message, 0, 0);
    m_message->hide();

    m_canvas = new Canvas(m_input->state());
    stack->addWidget(m_canvas, 0, 0);
    m_canvas->lower();
    connect(m_input, &ViewportInput::stateChanged, m_canvas, &Canvas::redraw);
    // Queued, because both arrive in the middle of painting.
    connect(m_canvas, &Canvas::drawn, this, &DrawingArea::drawn, Qt::QueuedConnection);
    connect(m_canvas, &Canvas::failed, this, &DrawingArea::explain, Qt::QueuedConnection);
}

DrawingArea::~DrawingArea() {
    delete m_canvas; // It looks at the input's state, so it goes first.
}

bool DrawingArea::isDrawn() const {
    return !m_canvas || !m_canvas->isVisible() || m_canvas->isCurrent();
}

void DrawingArea::drawAhead() {
    if (m_canvas && m_canvas->isVisible())
        m_canvas->askForFrame();
}

void DrawingArea::setMessage(const QString &plainText) {
    if (!m_canvas)
        return;
    m_canvas->setVisible(plainText.isEmpty());
    showMessage(plainText);
}

QImage DrawingArea::snapshot() {
    if (!m_canvas)
        return {};
    QImage image = m_canvas->snapshot();
    if (image.isNull())
        return image;
    QPainter painter(&image);
    painter.setFont(m_input->font());
    paintLabels(painter, m_input->labels(), m_input->handles(), {});
    return image;
}

void DrawingArea::explain(const QString &reason) {
    if (!m_canvas)
        return;
    delete std::exchange(m_canvas, nullptr);
    showMessage(reason + "\n\n" + tr("Editing, checking, saving and exporting all work without it."));
    emit failed();
}

void DrawingArea::showMessage(const QString &text) {
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
    m_input->setVisible(text.isEmpty());
}

} // namespace bestiary
