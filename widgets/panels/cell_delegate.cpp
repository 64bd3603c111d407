#include "widgets/panels/cell_delegate.h"

#include "widgets/controls/painting.h"
#include "widgets/panels/creature_model.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QPainter>

#include <algorithm>

namespace bestiary {
namespace {

using theme::Role;

constexpr int padding = CellDelegate::padding;
constexpr int iconSide = 14;
constexpr int gap = 6;
/// In letters. The rest of a long list is left out until the column is widened.
constexpr int longestText = 26;

QRect tileIn(const QRect &cell) {
    return {cell.left() + 4, cell.top() + 3, cell.height(), cell.height() - 6};
}

void paintGround(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) {
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    if (hasFocus || option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme::color(Role::Selection));
    else if (index.column() > 0 && !index.flags().testFlag(Qt::ItemIsEditable))
        painter->fillRect(option.rect, theme::color(Role::Window));
    if (hasFocus) {
        painter->setPen(QPen(theme::color(Role::Link), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(QRectF(option.rect).adjusted(1, 1, -1, -1));
    }
}

void paintName(QPainter *painter, const QRect &area, const QModelIndex &index) {
    const QString origin = index.data(CreatureModel::OriginRole).toString();
    painter->setPen(theme::color(Role::Text));
    paintElided(*painter, area, origin.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop, index.data().toString());
    painter->setFont(smallerFont(painter->font()));
    painter->setPen(theme::color(index.data(CreatureModel::DiffersRole).toBool() ? Role::Link : Role::Dim));
    paintElided(*painter, area, Qt::AlignBottom, origin);
}

/// With a notch where the library's number would end.
void paintBar(QPainter *painter, const QRectF &track, double share, const QVariant &original) {

    painter->setPen(Qt::NoPen);
    for (const auto &[length, opacity] : {std::pair(1.0, 0.12F), {share, 0.6F}}) {
        painter->setBrush(tintOf(Role::Link, opacity));
        painter->drawRoundedRect(QRectF(track.topLeft(), QSizeF(track.width() * length, track.height())), 2,
                                 2);
    }
    if (original.isValid()) {
        const double x = track.left() + track.width() * original.toDouble();
        painter->fillRect(QRectF(x - 1, track.top() - 2, 2, track.height() + 4), theme::color(Role::Text));
    }
}

void paintValue(QPainter *painter, QRect area, const QRect &cell, const QModelIndex &index) {
    if (const QVariant share = index.data(CreatureModel::BarRole); share.isValid()) {
        paintBar(painter, QRectF(cell.left() + padding, area.bottom() - 5, cell.width() - 2 * padding, 4),
                 share.toDouble(), index.data(CreatureModel::OriginalBarRole));
        area.setBottom(area.bottom() - 6);
    }
    if (index.data(CreatureModel::DiffersRole).toBool()) {
        const QPointF corner = cell.topLeft();
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::color(Role::Link));
        painter->drawPolygon(QPolygonF({corner, corner + QPointF(9, 0), corner + QPointF(0, 9)}));
        painter->setFont(boldFont(painter->font()));
    }
    painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
    paintElided(*painter, area, index.data(Qt::TextAlignmentRole).toInt(), index.data().toString());
}

} // namespace

QComboBox *choiceBox(const Field &field, QWidget *parent) {
    if (field.choices.isEmpty() && field.type != Field::Type::Bool)
        return nullptr;
    auto *box = new QComboBox(parent);
    for (const Field::Choice &choice : field.choices)
        box->addItem(choice.label.toString(), choice.value);
    for (const char *flag : field.choices.isEmpty() ? QList{"true", "false"} : QList<const char *>())
        box->addItem(cellText(nullptr, flag), flag);
    return box;
}

CellDelegate::CellDelegate(CreatureModel *model, ThumbnailSource thumbnails)
    : QStyledItemDelegate(model), m_model(model), m_thumbnails(std::move(thumbnails)) {}

int CellDelegate::rowHeight(const QFontMetrics &metrics) {
    return 2 * metrics.height() + 6;
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const {
    const int height = rowHeight(option.fontMetrics);
    const QFont font = index.column() == 0 ? option.font : boldFont(option.font);
    const int text = std::max(QFontMetrics(font).horizontalAdvance(index.data().toString()),
                              QFontMetrics(smallerFont(option.font))
                                  .horizontalAdvance(index.data(CreatureModel::OriginRole).toString()));
    const bool hasIcon = index.data(Qt::DecorationRole).isValid();
    return {std::min(text, option.fontMetrics.averageCharWidth() * longestText) + 2 * padding + 2 +
                (hasIcon ? iconSide + gap : 0) + (index.column() == 0 ? height + 4 : 0),
            height};
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setFont(option.font);
    paintGround(painter, option, index);
    QRect area = option.rect.adjusted(padding, 3, -padding, -3);
    const QIcon problem = index.data(Qt::DecorationRole).value<QIcon>();
    const int iconRoom = problem.isNull() ? 0 : iconSide + gap;
    if (index.column() == 0) {
        paintThumbnail(*painter, tileIn(option.rect), Role::Button, m_thumbnails(index));
        area.setLeft(tileIn(option.rect).right() + padding);
        problem.paint(painter, area.right() - iconSide, area.center().y() - iconSide / 2, iconSide, iconSide);
        paintName(painter, area.adjusted(0, 0, -iconRoom, 0), index);
    } else {
        problem.paint(painter, area.left(), area.center().y() - iconSide / 2 - 2, iconSide, iconSide);
        paintValue(painter, area.adjusted(iconRoom, 0, 0, 0), option.rect, index);
    }
    painter->restore();
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                                    const QModelIndex &index) const {
    QComboBox *box = choiceBox(*m_model->fieldAt(index.column()), parent);
    return box ? box : QStyledItemDelegate::createEditor(parent, option, index);
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const {
    // The view calls this again whenever the table is refreshed, which would wipe out what is being typed.
    if (editor->property("isFilled").toBool())
        return;
    editor->setProperty("isFilled", true);
    if (auto *box = qobject_cast<QComboBox *>(editor))
        box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
    else
        QStyledItemDelegate::setEditorData(editor, index);
    editor->setProperty("shown", index.data(Qt::EditRole));
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const {
    const auto *box = qobject_cast<QComboBox *>(editor);
    const QVariant entered = box ? box->currentData() : editor->property("text");
    if (entered.isValid() && entered.toString() != editor->property("shown").toString())
        model->setData(index, entered);
}

} // namespace bestiary
