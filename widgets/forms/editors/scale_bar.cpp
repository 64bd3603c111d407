#include "widgets/forms/editors/scale_bar.h"

#include "widgets/controls/painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace bestiary {

ScaleBar::ScaleBar(const Binding &binding, Span whole) : m_whole(std::move(whole)) {
    setObjectName("bar:" + binding.address.toString());
    setAccessibleName(binding.label());
    setFixedHeight(barHeight() + fontMetrics().height() + 2);
    setCursor(Qt::PointingHandCursor);
}

void ScaleBar::light(const QList<Span> &spans, bool isWritten, const QList<double> &grips) {
    m_lit = spans;
    m_isWritten = isWritten;
    m_grips = grips;
    update();
}

double ScaleBar::xOf(double number) const {
    return std::clamp((number - m_whole.first) / (m_whole.second - m_whole.first), 0.0, 1.0) * width();
}

double ScaleBar::numberAt(const QMouseEvent *event) const {
    return std::lerp(m_whole.first, m_whole.second, std::clamp(event->position().x() / width(), 0.0, 1.0));
}

void ScaleBar::paintEvent(QPaintEvent *) {
    using theme::Role;
    constexpr double gripWidth = 3;
    QPainter painter(this);
    const QRect bar(0, 0, width(), barHeight());
    painter.fillRect(bar, theme::color(Role::Input));
    for (const auto &[from, to] : std::as_const(m_lit))
        painter.fillRect(QRectF(xOf(from), 0, xOf(to) - xOf(from), bar.height()),
                         tintOf(Role::Accent, m_isWritten ? 1 : 0.45F));
    painter.setPen(theme::color(Role::Border));
    for (int cell = 1; cell < m_cells; ++cell)
        painter.drawLine(cell * width() / m_cells, 0, cell * width() / m_cells, bar.bottom());
    painter.drawRect(QRectF(bar).adjusted(0.5, 0.5, -0.5, -0.5));

    // The left end of something `length` long that is centred on a number, as far as it stays inside.
    const auto leftOf = [&](double number, double length) {
        return std::max(0.0, std::min(xOf(number) - length / 2, width() - length));
    };
    for (const double grip : std::as_const(m_grips))
        painter.fillRect(QRectF(leftOf(grip, gripWidth), 0, gripWidth, bar.height()),
                         theme::color(Role::Text));
    painter.setPen(theme::color(Role::Dim));
    for (const auto &[number, caption] : m_captions.asKeyValueRange())
        painter.drawText(int(leftOf(number, fontMetrics().horizontalAdvance(caption))),
                         bar.height() + 1 + fontMetrics().ascent(), caption);
}

} // namespace bestiary
