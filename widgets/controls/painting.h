#pragma once

#include "widgets/theme/theme.h"

#include <QFont>
#include <QImage>
#include <QRect>

class QPainter;

// What the widgets that paint themselves share.
namespace bestiary {

/// For captions and second lines.
QFont smallerFont(QFont font);
QFont boldFont(QFont font);
/// A colour of the theme that lets what is under it show through.
QColor tintOf(theme::Role role, float opacity);

/// One line of text, in the painter's pen and font, that ends in "…" where it does not fit.
void paintElided(QPainter &painter, const QRect &area, int alignment, const QString &text);
/// A creature's picture on a tile, or a cube while there is none.
void paintThumbnail(QPainter &painter, const QRect &tile, theme::Role ground, const QImage &picture);

} // namespace bestiary
