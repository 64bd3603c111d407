#include "widgets/panels/events/graph_painting.h"

#include "widgets/controls/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace bestiary {
namespace {

using Kind = EventGraph::Effect::Kind;
using Node = GraphLayout::Node;
using theme::Role;

constexpr int padding = GraphLayout::padding;

Role inkOf(Kind kind) {
    return kind == Kind::Adds      ? Role::String
           : kind == Kind::Removes ? Role::Error
           : kind == Kind::Fires   ? Role::Link
                                   : Role::Dim;
}

void drawBox(QPainter &painter, const QRect &rect, const QPen &pen, const QBrush &brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void drawArrow(QPainter &painter, const GraphLayout::Arrow &arrow) {
    constexpr double head = 6;
    const QColor color = theme::color(inkOf(arrow.kind));
    const QPointF from = arrow.from;
    const QPointF to = QPointF(arrow.to) - QPointF(head, 0);
    QPainterPath path(from);
    if (arrow.turnsDown) {
        path.lineTo(from.x(), to.y() - head);
        path.quadTo({from.x(), to.y()}, {from.x() + head, to.y()});
        path.lineTo(to);
    } else {
        const double middle = (from.x() + to.x()) / 2;
        path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    }
    painter.strokePath(path, QPen(color, 1.4, arrow.kind == Kind::Removes ? Qt::DashLine : Qt::SolidLine));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{QPointF(arrow.to), to + QPointF(0, -3.5), to + QPointF(0, 3.5)});
}

void drawCaption(QPainter &painter, const GraphLayout::Caption &caption) {
    const bool isHeading = caption.style == GraphLayout::Caption::Style::Heading;
    if (!caption.frame.isEmpty())
        drawBox(painter, caption.frame, theme::color(Role::Border), Qt::NoBrush);
    painter.save();
    QFont font = painter.font();
    font.setBold(isHeading);
    painter.setFont(font);
    painter.setPen(theme::color(isHeading ? Role::Text : Role::Dim));
    painter.drawText(caption.rect, Qt::TextWordWrap, caption.text);
    painter.restore();
}

void drawWords(QPainter &painter, const Node &node) {
    const int line = painter.fontMetrics().height();
    const bool hasSecondLine = !node.holdsParts && node.rect.height() >= 2 * line;
    QRect first = node.rect.adjusted(padding, 0, -padding, 0);
    if (hasSecondLine || node.holdsParts)
        first = {first.left(), first.top() + padding / 2, first.width(), line};
    QRect second = first.translated(0, hasSecondLine ? line + (node.isMissing ? 2 : 0) : 0);
    if (!node.button.isEmpty())
        (hasSecondLine ? second : first).setRight(node.button.left() - 2);

    const QString title = painter.fontMetrics().elidedText(
        node.title, node.role == Node::Role::Part ? Qt::ElideRight : Qt::ElideMiddle, first.width());
    const bool isColored = node.role == Node::Role::Effect && node.kind != Kind::Other;
    painter.setPen(theme::color(isColored ? inkOf(node.kind) : Role::Text));
    painter.drawText(first, Qt::AlignVCenter, title);
    if (!node.titleEnd.isEmpty())
        painter.drawText(second, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(node.titleEnd, Qt::ElideMiddle, second.width()));
    if (!hasSecondLine)
        second.setLeft(first.left() + painter.fontMetrics().horizontalAdvance(title) + padding);
    painter.setPen(theme::color(node.isMissing ? Role::Warning : Role::Dim));
    // A few letters of a value say nothing.
    if (second.width() >= std::min(painter.fontMetrics().horizontalAdvance(node.detail), 3 * line))
        painter.drawText(second, Qt::AlignVCenter | (hasSecondLine ? Qt::AlignLeft : Qt::AlignRight),
                         painter.fontMetrics().elidedText(node.detail, Qt::ElideRight, second.width() + 1));
}

void drawButton(QPainter &painter, const Node &node, const GraphMarks &marks) {
    if (node.button.isEmpty() || (node.isMissing && !marks.canCreate))
        return;
    const bool isHot = marks.isOnButton && marks.hovered == &node;
    drawBox(painter, node.button, Qt::NoPen, theme::color(isHot ? Role::Accent : Role::Window));
    const Role ink = isHot ? Role::OnAccent : Role::Link;
    painter.setPen(theme::color(ink));
    if (node.isMissing)
        painter.drawText(node.button, Qt::AlignCenter, Text::tr("Create it").toString());
    else
        theme::icon("view-play", ink).paint(&painter, node.button.adjusted(4, 4, -4, -4));
}

void drawNode(QPainter &painter, const Node &node, const GraphMarks &marks) {
    const Node *hovered = marks.hovered;
    const bool isLit =
        hovered && (hovered == &node || (!node.group.isEmpty() && node.group == hovered->group) ||
                    (!node.event.isEmpty() && node.event == hovered->event));
    const bool isEvent = node.role == Node::Role::Event;
    const bool isOn = isEvent ? node.event == marks.lastFired : marks.activeGroups.contains(node.group);
    if (node.role != Node::Role::Part) {
        const QColor edge = theme::color(node.isMissing ? Role::Warning : isLit ? Role::Link : Role::Border);
        const QColor fill = theme::color(isEvent && !isOn ? Role::Button : Role::Input);
        drawBox(painter, node.rect, QPen(edge, 1, node.isMissing ? Qt::DashLine : Qt::SolidLine), fill);
        if (isOn) {
            drawBox(painter, node.rect, Qt::NoPen, tintOf(Role::Selection, isEvent ? 1 : 0.5F));
            painter.fillRect(QRect(node.rect.left(), node.rect.top() + 3, 3, node.rect.height() - 6),
                             theme::color(Role::Link));
        }
    } else if (isLit) {
        drawBox(painter, node.rect, Qt::NoPen, theme::color(Role::Hover));
    }
    if (marks.current == &node)
        drawBox(painter, node.rect, QPen(theme::color(Role::Link), 2), Qt::NoBrush);
    drawWords(painter, node);
    drawButton(painter, node, marks);
}

} // namespace

void paintGraph(QPainter &painter, const GraphLayout &layout, const GraphMarks &marks, const QRect &visible) {
    for (const int y : layout.rules)
        painter.fillRect(QRect(10, y, visible.width() - 20, 1), theme::color(Role::Button));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const GraphLayout::Arrow &arrow : layout.arrows) {
        if (QRect(arrow.from, arrow.to).normalized().adjusted(-5, -5, 5, 5).intersects(visible))
            drawArrow(painter, arrow);
    }
    for (const GraphLayout::Caption &caption : layout.captions) {
        if ((caption.rect | caption.frame).intersects(visible))
            drawCaption(painter, caption);
    }
    for (const Node &node : layout.nodes) {
        if (node.rect.intersects(visible))
            drawNode(painter, node, marks);
    }
}

} // namespace bestiary
