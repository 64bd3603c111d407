#include "widgets/forms/gauge_view.h"

#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace bestiary {
namespace {

using theme::Role;

constexpr int rightMargin = 26; // As wide as the button at the end of a field.
constexpr int thickness = 6;

} // namespace

QColor colorOf(Gauge::Tone tone) {
    return theme::color(tone == Gauge::Tone::Bad    ? Role::Error
                        : tone == Gauge::Tone::Poor ? Role::Warning
                                                    : Role::Link);
}

GaugeView::GaugeView(int indent) : m_indent(indent), m_note(wrappingLabel({}, "dim")) {
    column(this)->addWidget(m_note);
    hide();
}

int GaugeView::barHeight() const {
    return m_gauge.bars.value(0).label.isEmpty() ? thickness + 4 : fontMetrics().height();
}

void GaugeView::present(const std::optional<Gauge> &gauge) {
    m_gauge = gauge.value_or(Gauge());
    std::vector<Text> said;
    for (const Gauge::Bar &bar : std::as_const(m_gauge.bars))
        said.push_back(Text::joined({bar.label, bar.reading}, " "));
    for (const Gauge::Mark &mark : std::as_const(m_gauge.marks))
        said.push_back(Text::joined({mark.label, Text::verbatim(formatNumber(mark.value, 2))}, " "));
    setAccessibleName(Text::joined(said, ", ").toString());
    setToolTip(theme::plainToolTip(Text::joined(said, "\n").toString()));

    m_note->setText(m_gauge.note.toString());
    m_note->setVisible(!m_gauge.note.isEmpty());
    theme::setLook(m_note, m_gauge.noteTone == Gauge::Tone::Plain ? "dim" : "");
    const int painted =
        int(m_gauge.bars.size()) * barHeight() + QFontMetrics(smallerFont(font())).height() + 5;
    layout()->setContentsMargins(0, painted, rightMargin, 2);
    setVisible(gauge.has_value());
    update();
}

void GaugeView::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int readings = 0;
    for (const Gauge::Bar &bar : std::as_const(m_gauge.bars)) {
        if (!bar.label.isEmpty())
            readings = std::max(readings, fontMetrics().horizontalAdvance(bar.reading.toString()) + 8);
    }
    const QRectF tracks(m_indent, 0, width() - m_indent - rightMargin,
                        double(m_gauge.bars.size()) * barHeight());
    for (double top = 0; const Gauge::Bar &bar : std::as_const(m_gauge.bars)) {
        if (!bar.label.isEmpty()) {
            const QRectF words(8, top, m_indent - 14, barHeight());
            painter.setPen(theme::color(Role::Dim));
            painter.drawText(words, Qt::AlignVCenter,
                             fontMetrics().elidedText(bar.label.toString(), Qt::ElideRight,
                                                      int(words.width()) - readings));
            painter.setPen(theme::color(Role::Text));
            painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, bar.reading.toString());
        }
        paintBar(painter, bar,
                 {tracks.left(), top + (barHeight() - thickness) / 2.0, tracks.width(), double(thickness)});
        top += barHeight();
    }
    paintMarks(painter, tracks);
}

void GaugeView::paintBar(QPainter &painter, const Gauge::Bar &bar, const QRectF &track) const {
    painter.fillRect(track, tintOf(Role::Dim, 0.25F));
    const double share = std::clamp(bar.value / m_gauge.maximum, 0.0, 1.0);
    painter.fillRect(QRectF(track.topLeft(), QSizeF(share * track.width(), track.height())),
                     colorOf(bar.tone));
    if (bar.value > m_gauge.maximum) {
        const QPointF end(track.right(), track.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorOf(bar.tone));
        painter.drawPolygon(QPolygonF({end - QPointF(0, 5), end + QPointF(7, 0), end + QPointF(0, 5)}));
    }
}

void GaugeView::paintMarks(QPainter &painter, const QRectF &tracks) const {
    constexpr double gap = 6;
    painter.setFont(smallerFont(font()));
    const QFontMetricsF metrics(smallerFont(font()));
    double taken = 0;
    for (qsizetype index = 0; index < m_gauge.marks.size(); ++index) {
        const Gauge::Mark &mark = m_gauge.marks[index];
        const double x = tracks.left() + tracks.width() * mark.value / m_gauge.maximum;
        painter.fillRect(QRectF(int(x), tracks.top(), 1, tracks.height() + 3), theme::color(Role::Text));
        // The outer labels lean away from the others, so that marks may be close together.
        const QString label = mark.label.toString();
        const double length = metrics.horizontalAdvance(label);
        const double wanted = index == 0                          ? x + gap - length
                              : index == m_gauge.marks.size() - 1 ? x - gap
                                                                  : x - length / 2;
        const double left = std::max(taken, std::min(wanted, width() - length));
        painter.setPen(theme::color(Role::Dim));
        painter.drawText(QPointF(left, tracks.bottom() + 3 + metrics.ascent()),
                         metrics.elidedText(label, Qt::ElideRight, width() - left + 1));
        taken = left + length + gap;
    }
}

} // namespace bestiary
