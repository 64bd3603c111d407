#pragma once

#include <QByteArrayView>
#include <QStringView>

#include <optional>

namespace bestiary {

/// The value of a number such as `-12.5`, with at most 15 digits and no exponent; nothing for other text.
///
/// Nearly every number of a model is of this kind, and Qt takes twenty times as long over it. Both its digits
/// and its power of ten fit a double exactly, so one division gives the same result.
template <typename Char>
std::optional<double> shortDecimal(const Char *at, const Char *end) {
    constexpr int mostDigits = 15;
    const bool isNegative = at != end && *at == '-';
    qint64 whole = 0;
    qint64 divisor = 0; // Until the point.
    int digits = 0;
    for (at += isNegative; at != end; ++at) {
        if (*at >= '0' && *at <= '9' && ++digits <= mostDigits) {
            whole = 10 * whole + (*at - '0');
            divisor *= 10;
        } else if (*at == '.' && divisor == 0 && digits > 0) {
            divisor = 1;
        } else {
            return std::nullopt;
        }
    }
    if (digits == 0 || divisor == 1)
        return std::nullopt;
    const double value = divisor == 0 ? double(whole) : double(whole) / double(divisor);
    return isNegative ? -value : value;
}

inline std::optional<double> shortDecimal(QByteArrayView text) {
    return shortDecimal(text.begin(), text.end());
}

inline std::optional<double> shortDecimal(QStringView text) {
    return shortDecimal(text.utf16(), text.utf16() + text.size());
}

} // namespace bestiary
