#include "widgets/panels/table_header.h"

#include "widgets/controls/painting.h"
#include "widgets/panels/cell_delegate.h"
#include "widgets/panels/creature_model.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace bestiary {
namespace {

using theme::Role;

constexpr int margin = 5;
constexpr int arrowHeight = 4;

/// The space that is nearest to the middle; -1 if there is none.
qsizetype middleSpaceOf(const QString &text) {
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(u' ', middle);
    const qsizetype after = text.indexOf(u' ', middle);
    return before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
}

} // namespace

TableHeader::TableHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent) {
    setSectionsClickable(true);
    setSectionsMovable(true);
}

TableHeader::Lines TableHeader::linesOf(int section) const {
    const QString label = model()->headerData(section, Qt::Horizontal).toString();
    const QString unit = model()->headerData(section, Qt::Horizontal, CreatureModel::UnitRole).toString();
    const qsizetype space = unit.isEmpty() ? middleSpaceOf(label) : -1;
    return space < 0 ? Lines{label, unit, true} : Lines{label.left(space), label.mid(space + 1)};
}

QSize TableHeader::sectionSizeFromContents(int section) const {
    const Lines lines = linesOf(section);
    const QFontMetrics metrics = fontMetrics();
    return {std::max(metrics.horizontalAdvance(lines.first), metrics.horizontalAdvance(lines.second)) +
                2 * CellDelegate::padding + 2,
            2 * metrics.height() + 2 * margin + arrowHeight};
}

void TableHeader::paintSection(QPainter *painter, const QRect &rect, int section) const {
    const Lines lines = linesOf(section);
    const bool isSorted = sortIndicatorSection() == section;
    const int side = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    painter->save();
    painter->fillRect(rect, theme::color(Role::Window));
    painter->fillRect(rect.right(), rect.top(), 1, rect.height(), theme::color(Role::Button));
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme::color(Role::Border));
    const QRect area =
        rect.adjusted(CellDelegate::padding, margin, -CellDelegate::padding - 1, -margin - arrowHeight);
    const auto write = [&](const QString &text, Qt::AlignmentFlag line, Role role) {
        painter->setPen(theme::color(role));
        paintElided(*painter, area, side | line, text);
    };
    const Role ink = isSorted ? Role::Link : Role::Text;
    painter->setFont(font());
    write(lines.first, Qt::AlignTop, ink);
    write(lines.second, Qt::AlignBottom, lines.endsInUnit ? Role::Dim : ink);
    if (isSorted) {
        const double rise =
            sortIndicatorOrder() == Qt::AscendingOrder ? arrowHeight / 2.0 : -arrowHeight / 2.0;
        const QPointF middle(QRectF(rect).center().x(), rect.bottom() - arrowHeight);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::color(ink));
        painter->drawPolygon(QPolygonF({middle + QPointF(0, -rise), middle + QPointF(-arrowHeight, rise),
                                        middle + QPointF(arrowHeight, rise)}));
    }
    painter->restore();
}

} // namespace bestiary
