#pragma once

#include <QByteArray>

class QImage;

namespace bestiary {

/// The middle square of a picture as a PNG, no larger than games show it.
QByteArray packIcon(const QImage &picture);

} // namespace bestiary
