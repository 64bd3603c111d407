#include "widgets/forms/chart_view.h"

#include "widgets/controls/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace bestiary {

ChartView::ChartView() {
    setFixedHeight(fontMetrics().height() * 5 + 6);
    hide();
}

void ChartView::present(const std::optional<Chart> &chart) {
    m_chart = chart.value_or(Chart());
    setAccessibleName(
        Text::joined({m_chart.startLabel, m_chart.markLabel, m_chart.endLabel}, ", ").toString());
    setVisible(chart.has_value());
    update();
}

void ChartView::paintEvent(QPaintEvent *) {
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int lineHeight = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(4, 6, -4, -lineHeight - 4);
    const auto place = [&](QPointF point) {
        return QPointF(plot.left() + point.x() * plot.width(), plot.bottom() - point.y() * plot.height());
    };

    painter.fillRect(QRectF(place({0, m_chart.band}), plot.bottomRight()), tintOf(Role::Warning, 0.16F));
    QPolygonF line;
    for (const QPointF point : std::as_const(m_chart.line))
        line << place(point);
    painter.setPen(QPen(theme::color(Role::Link), 2));
    painter.drawPolyline(line);
    const QPointF mark = place(m_chart.mark);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(Role::Warning));
    painter.drawEllipse(mark, 4, 4);

    painter.setPen(theme::color(Role::Dim));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, m_chart.startLabel.toString());
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, m_chart.endLabel.toString());
    // Above and to the right of the mark, where a falling line leaves room, but always inside.
    const QString label = m_chart.markLabel.toString();
    const double labelWidth = fontMetrics().horizontalAdvance(label);
    const bool fitsRight = mark.x() + 8 + labelWidth <= width();
    painter.drawText(
        QPointF(fitsRight ? mark.x() + 8 + std::max(0.0, lineHeight - mark.y()) * 4 : width() - labelWidth,
                std::max<double>(fontMetrics().ascent(), mark.y() - (fitsRight ? 6 : 28))),
        label);
}

} // namespace bestiary
