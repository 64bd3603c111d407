#include "widgets/controls/wrapping_row.h"

#include "widgets/controls/small_widgets.h"

#include <memory>

namespace bestiary {

void WrappingRow::insertWidget(int index, QWidget *widget) {
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
    invalidate();
}

void WrappingRow::clear() {
    while (const std::unique_ptr<QLayoutItem> item{takeAt(0)})
        discard(item->widget());
}

int WrappingRow::heightForWidth(int width) const {
    int bottom = 0;
    for (const QRect &place : arrange(width))
        bottom = std::max(bottom, place.y() + place.height());
    return bottom + contentsMargins().bottom();
}

QSize WrappingRow::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size = size.expandedTo(item->sizeHint());
    return size.grownBy(contentsMargins());
}

void WrappingRow::setGeometry(const QRect &rect) {
    QLayout::setGeometry(rect);
    const QList<QRect> places = arrange(rect.width());
    for (qsizetype i = 0; i < m_items.size(); ++i)
        m_items[i]->setGeometry(places[i].translated(rect.topLeft()));
}

QList<QRect> WrappingRow::arrange(int width) const {
    const QMargins margins = contentsMargins();
    const int rowHeight = minimumSize().shrunkBy(margins).height();
    QList<QRect> places;
    QPoint next(margins.left(), margins.top());
    for (const QLayoutItem *item : m_items) {
        const int wanted = item->sizeHint().width();
        if (wanted > 0 && next.x() > margins.left() && next.x() + wanted > width - margins.right())
            next = {margins.left(), next.y() + rowHeight + spacing() / 2};
        places << QRect(next, QSize(wanted, rowHeight));
        next.rx() += item->isEmpty() ? 0 : wanted + spacing();
    }
    return places;
}

} // namespace bestiary
