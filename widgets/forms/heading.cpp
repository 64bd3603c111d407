#include "widgets/forms/heading.h"

#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"

#include <QPainter>

#include <algorithm>

namespace bestiary {

namespace {

constexpr int arrowRoom = 15;
constexpr int iconRoom = 20;
constexpr int shareWidth = 56;
constexpr int shareRoom = shareWidth + 6;
constexpr int gap = 12; ///< Between the title and the summary.

} // namespace

Heading::Heading(bool bold) : m_bold(bold) {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Heading::setTitle(const QString &title, bool dimmed) {
    if (m_title == title && m_dimmed == dimmed)
        return;
    m_title = title;
    m_dimmed = dimmed;
    showChange();
}

void Heading::setSummary(const QString &summary, std::optional<Severity> worst) {
    if (m_summary == summary && m_worst == worst)
        return;
    m_summary = summary;
    m_worst = worst;
    setAccessibleDescription(worst ? wordFor(*worst) + ", " + summary : summary);
    showChange();
}

void Heading::setShare(std::optional<double> share) {
    if (std::exchange(m_share, share) != share)
        showChange();
}

void Heading::setPriority(std::optional<double> priority) {
    const QString number = priority ? formatNumber(*priority) : QString();
    if (std::exchange(m_priority, number) != number)
        showChange();
}

void Heading::showChange() {
    const QString name =
        m_priority.isEmpty() ? m_title : Text::tr("%1, priority %2").arg(m_title).arg(m_priority).toString();
    if (name != accessibleName())
        setAccessibleName(name);
    if (testAttribute(Qt::WA_Resized))
        fitLines();
    update();
}

int Heading::lineHeight() const {
    return fontMetrics().height() + (m_bold ? 14 : 8);
}

int Heading::plateWidth() const {
    return std::max(fontMetrics().horizontalAdvance(m_priority), fontMetrics().horizontalAdvance("00")) + 4;
}

QRect Heading::textArea() const {
    return QRect(0, 0, width(), lineHeight())
        .adjusted(arrowRoom + (m_priority.isEmpty() ? 0 : plateWidth() + 6), 0,
                  -2 - (m_worst ? iconRoom : 0) - (m_share ? shareRoom : 0), 0);
}

void Heading::fitLines() {
    const bool needsTwo =
        !m_priority.isEmpty() && !m_summary.isEmpty() &&
        fontMetrics().horizontalAdvance(m_title) + gap + fontMetrics().horizontalAdvance(m_summary) >
            textArea().width();
    if (std::exchange(m_hasTwoLines, needsTwo) != needsTwo)
        updateGeometry();
}

QSize Heading::sizeHint() const {
    return {80, lineHeight() + (m_hasTwoLines ? fontMetrics().height() : 0)};
}

void Heading::resizeEvent(QResizeEvent *) {
    fitLines();
}

void Heading::paintEvent(QPaintEvent *) {
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(theme::color(Role::Link));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 1.5, -0.5, -1.5), 4, 4);
    }
    const auto square = [&](int left) { return QRect(left, (lineHeight() - 14) / 2, 14, 14); };
    theme::icon(isChecked() ? "expanded" : "collapsed").paint(&painter, square(-2));
    QRect area = textArea();
    if (m_worst)
        iconOf(*m_worst).paint(&painter, square(width() - 17));
    if (m_share) {
        QRectF bar(area.right() + shareRoom - shareWidth, lineHeight() / 2.0 - 3, shareWidth, 6);
        painter.fillRect(bar, tintOf(Role::Dim, 0.25F));
        bar.setWidth(bar.width() * *m_share);
        painter.fillRect(bar, theme::color(Role::Link));
    }
    if (!m_priority.isEmpty()) {
        const QRectF plate(arrowRoom, 4, plateWidth(), lineHeight() - 8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::color(Role::Button));
        painter.drawRoundedRect(plate, 3, 3);
        painter.setPen(theme::color(Role::Text));
        painter.drawText(plate, Qt::AlignCenter, m_priority);
    }

    QFont titleFont = font();
    titleFont.setBold(m_bold);
    painter.setFont(titleFont);
    painter.setPen(theme::color(underMouse() ? Role::Link : m_dimmed ? Role::Dim : Role::Text));
    const QString title = painter.fontMetrics().elidedText(m_title, Qt::ElideRight, area.width());
    painter.drawText(area, Qt::AlignVCenter, title);
    if (m_hasTwoLines)
        area.translate(0, fontMetrics().height());
    else
        area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(title) + gap);

    painter.setFont(font());
    painter.setPen(theme::color(Role::Dim));
    painter.drawText(area, Qt::AlignVCenter | (m_hasTwoLines ? Qt::AlignLeft : Qt::AlignRight),
                     fittedFacts(m_summary, fontMetrics(), area.width(), Qt::ElideRight));
}

} // namespace bestiary
