#include "widgets/controls/painting.h"

#include <QIcon>
#include <QPainter>

namespace bestiary {

QFont smallerFont(QFont font) {
    if (font.pointSizeF() > 0) // Otherwise its size is in pixels.
        font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QFont boldFont(QFont font) {
    font.setBold(true);
    return font;
}

QColor tintOf(theme::Role role, float opacity) {
    QColor color = theme::color(role);
    color.setAlphaF(opacity);
    return color;
}

void paintElided(QPainter &painter, const QRect &area, int alignment, const QString &text) {
    painter.drawText(area, alignment | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

void paintThumbnail(QPainter &painter, const QRect &tile, theme::Role ground, const QImage &picture) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(ground));
    painter.drawRoundedRect(tile, 4, 4);
    QRect square(0, 0, tile.height(), tile.height());
    square.moveCenter(tile.center());
    if (picture.isNull())
        theme::icon("cube", theme::Role::Dim).paint(&painter, square.marginsRemoved({7, 7, 7, 7}));
    else
        painter.drawImage(square, picture);
}

} // namespace bestiary
