#include "widgets/trial/trial_charts.h"

#include "core/operations/trial/narration.h"
#include "core/operations/trial/recording.h"
#include "core/operations/trial/scenery.h"
#include "widgets/controls/painting.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <array>

namespace bestiary {
namespace {

using Sample = Recording::Sample;
using theme::Role;

constexpr std::array measures{&Sample::health, &Sample::hunger, &Sample::comfort};
constexpr int charts = int(measures.size());
constexpr double gap = 5;

} // namespace

TrialCharts::TrialCharts(QWidget *parent) : QWidget(parent) {
    setAccessibleName(tr("Charts of health, hunger and comfort"));
    setToolTip(
        tr("Each runs from empty to full, with a line for each creature. In the shaded band a creature is "
           "distressed. Click to go to a moment."));
    setCursor(Qt::PointingHandCursor);
}

QStringList TrialCharts::titles() {
    return {tr("Health"), tr("Hunger"), tr("Comfort")};
}

void TrialCharts::setRecording(std::shared_ptr<const Recording> recording) {
    m_recording = std::move(recording);
    m_lines = {};
    update();
}

void TrialCharts::setTime(double tick) {
    if (m_recording && int(xOf(std::exchange(m_time, tick))) != int(xOf(tick)))
        update();
}

QRectF TrialCharts::plotOf(int chart) const {
    int widest = 0;
    for (const QString &title : titles())
        widest = std::max(widest, fontMetrics().horizontalAdvance(title));
    const double left = widest + 3 * gap;
    const double each = (height() - QFontMetricsF(smallerFont(font())).height()) / charts;
    return {left, gap + chart * each, width() - left - 10, each - gap};
}

double TrialCharts::xOf(double tick) const {
    const QRectF plot = plotOf(0);
    return plot.left() + plot.width() * tick / std::max(1, m_recording->ticks());
}

void TrialCharts::changeEvent(QEvent *event) {
    m_lines = {};
    QWidget::changeEvent(event);
}

void TrialCharts::paintEvent(QPaintEvent *) {
    if (const QSize pixels = size() * devicePixelRatio(); m_lines.size() != pixels) {
        m_lines = QPixmap(pixels);
        m_lines.setDevicePixelRatio(devicePixelRatio());
        m_lines.fill(theme::color(Role::Window));
        QPainter lines(&m_lines);
        lines.setRenderHint(QPainter::Antialiasing);
        lines.setFont(font());
        for (int chart = 0; chart < charts; ++chart)
            paintChart(lines, chart);
        if (m_recording)
            paintAxis(lines);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_lines);
    if (m_recording)
        painter.fillRect(QRectF(int(xOf(m_time)), gap / 2, 1, plotOf(charts - 1).bottom() - gap / 2),
                         theme::color(Role::Text));
}

void TrialCharts::paintChart(QPainter &painter, int chart) const {
    const QRectF plot = plotOf(chart);
    painter.setPen(theme::color(Role::Dim));
    painter.drawText(QRectF(0, plot.top(), plot.left() - gap, plot.height()),
                     Qt::AlignRight | Qt::AlignVCenter, titles()[chart]);
    painter.setPen(theme::color(Role::Button));
    painter.setBrush(theme::color(Role::Input));
    painter.drawRoundedRect(plot, 3, 3);
    if (!m_recording)
        return;
    const auto measure = measures.at(size_t(chart));
    const auto yOf = [&](double share) { return plot.bottom() - 2 - share * (plot.height() - 5); };
    const Arena &arena = m_recording->arena();
    if (measure == &Sample::comfort) {

        painter.fillRect(QRectF(QPointF(plot.left(), yOf(arena.distressComfort / 100)), plot.bottomRight()),
                         tintOf(Role::Error, 0.14F));
    }
    const double step = xOf(m_recording->ticksPerSample()) - plot.left();
    for (int index = 0; const Arena::Entrant &entrant : arena.entrants) {
        const std::vector<Sample> &samples = m_recording->samplesOf(index++);
        if (entrant.isPlayer() && measure != &Sample::health)
            continue;
        QPolygonF line;
        for (size_t at = 0; at < samples.size(); ++at) {
            // The middle of a level stretch adds nothing.
            if (at == 0 || at + 1 == samples.size() || samples[at - 1].*measure != samples[at].*measure ||
                samples[at + 1].*measure != samples[at].*measure)
                line << QPointF(std::min(plot.left() + double(at) * step, plot.right()),
                                yOf(samples[at].*measure));
        }
        const QColor color = colorOfGroup(entrant.group);
        painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setBrush(color);
        if (samples.back().health <= 0)
            painter.drawEllipse(line.last(), 2, 2);
    }
}

void TrialCharts::paintAxis(QPainter &painter) const {
    painter.setFont(smallerFont(font()));
    painter.setPen(theme::color(Role::Dim));
    const QRectF plot = plotOf(charts - 1);
    const QRectF strip(plot.bottomLeft(), QPointF(plot.right(), height()));
    const int ticks = m_recording->ticks();
    painter.drawText(strip, Qt::AlignLeft | Qt::AlignVCenter, clockOf(0));
    painter.drawText(strip, Qt::AlignCenter, clockOf(ticks / 2));
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, clockOf(ticks));
}

void TrialCharts::mousePressEvent(QMouseEvent *event) {
    mouseMoveEvent(event);
}

void TrialCharts::mouseMoveEvent(QMouseEvent *event) {
    const QRectF plot = plotOf(0);
    if (m_recording && event->buttons().testFlag(Qt::LeftButton))
        emit momentChosen(qRound(std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0) *
                                 m_recording->ticks()));
}

} // namespace bestiary
