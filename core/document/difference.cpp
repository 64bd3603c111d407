#include "core/document/difference.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace bestiary {
namespace {

using Kind = DifferenceLine::Kind;

QStringList linesOf(const QByteArray &bytes) {
    return bytes.isEmpty() ? QStringList() : QString::fromUtf8(bytes).replace("\r\n", "\n").split(u'\n');
}

/// Every line of both, lined up on their longest common subsequence.
QList<DifferenceLine> aligned(const QStringList &a, const QStringList &b) {
    // The table is quadratic. Past this, all of one is shown and then all of the other.
    constexpr qsizetype mostCells = 16'000'000;
    const qsizetype width = b.size() + 1;
    const bool fits = (a.size() + 1) * width <= mostCells;
    std::vector<quint16> common(fits ? (a.size() + 1) * width : 0);
    for (qsizetype i = a.size() - 1; fits && i >= 0; --i) {
        for (qsizetype j = b.size() - 1; j >= 0; --j) {
            const qsizetype cell = i * width + j;
            common[cell] = a[i] == b[j] ? common[cell + width + 1] + 1
                                        : std::max(common[cell + width], common[cell + 1]);
        }
    }
    QList<DifferenceLine> lines;
    for (qsizetype i = 0, j = 0; i < a.size() || j < b.size();) {
        const bool haveBoth = fits && i < a.size() && j < b.size();
        if (haveBoth && a[i] == b[j]) {
            lines << DifferenceLine{Kind::Same, a[i++]};
            ++j;
        } else if (haveBoth ? common[(i + 1) * width + j] >= common[i * width + j + 1] : i < a.size()) {
            lines << DifferenceLine{Kind::OnlyFirst, a[i++]};
        } else {
            lines << DifferenceLine{Kind::OnlySecond, b[j++]};
        }
    }
    return lines;
}

QList<DifferenceLine> abridged(const QList<DifferenceLine> &all, qsizetype context) {
    QList<DifferenceLine> shown;
    const auto isSame = [](const DifferenceLine &line) { return line.kind == Kind::Same; };
    for (qsizetype at = 0; at < all.size(); ++at) {
        if (!std::all_of(all.begin() + std::max<qsizetype>(0, at - context),
                         all.begin() + std::min(all.size(), at + context + 1), isSame))
            shown << all[at];
        else if (shown.isEmpty() || shown.last().kind != Kind::Gap)
            shown << DifferenceLine{Kind::Gap};
    }
    return shown;
}

} // namespace

QList<DifferenceLine> differenceOf(const QByteArray &first, const QByteArray &second, qsizetype context) {
    const QStringList a = linesOf(first);
    const QStringList b = linesOf(second);
    if (a == b)
        return {};
    const qsizetype head = std::ranges::mismatch(a, b).in1 - a.begin();
    const qsizetype tail =
        std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    QList<DifferenceLine> all;
    for (const QString &line : a.first(head))
        all << DifferenceLine{Kind::Same, line};
    all += aligned(a.sliced(head, a.size() - head - tail), b.sliced(head, b.size() - head - tail));
    for (const QString &line : a.last(tail))
        all << DifferenceLine{Kind::Same, line};
    return abridged(all, context);
}

} // namespace bestiary
