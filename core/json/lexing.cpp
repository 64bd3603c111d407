#include "core/json/lexing.h"

#include "core/base/decimal.h"

#include <QByteArray>

#include <cmath>

namespace bestiary::json {

double numberOf(QByteArrayView spelt) {
    if (const auto value = shortDecimal(spelt))
        return *value;
    bool fits = false;
    const double value = spelt.toDouble(&fits);
    if (fits)
        return value;
    const QByteArray digits = spelt.toByteArray().toLower().mid(spelt.startsWith('-') ? 1 : 0);
    const bool tiny = digits.contains("e-") || (digits.startsWith('0') && !digits.contains('e'));
    return (spelt.startsWith('-') ? -1 : 1) * (tiny ? 0.0 : HUGE_VAL);
}

} // namespace bestiary::json
