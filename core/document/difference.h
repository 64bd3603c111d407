#pragma once

#include <QList>
#include <QString>

namespace bestiary {

struct DifferenceLine {
    enum class Kind { Same, OnlyFirst, OnlySecond, Gap }; ///< A gap stands for lines that both have.

    Kind kind = Kind::Same;
    QString text;

    bool operator==(const DifferenceLine &other) const = default;
};

/// The lines in which two texts differ, with `context` lines around each. Empty when only their line endings
/// or a byte order mark do.
QList<DifferenceLine> differenceOf(const QByteArray &first, const QByteArray &second, qsizetype context = 3);

} // namespace bestiary
