#include "core/pack/portable.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace bestiary {
namespace {

bool isForbidden(QChar c) {
    const auto isAnyOf = [c](auto... marks) { return ((c == marks) || ...); };
    return c < u' ' || isAnyOf(u'<', u'>', u':', u'"', u'/', u'\\', u'|', u'?', u'*');
}

bool endsBadly(QStringView name) {
    return name.endsWith(u'.') || name.endsWith(u' ');
}

/// The length of the device's name that `name` would be taken for, with any extension; 0 when there is none.
qsizetype deviceIn(QStringView name) {
    const auto startsAs = [&](QStringView start) {
        return name.size() > 2 && name[0].toUpper() == start[0] && name[1].toUpper() == start[1];
    };
    if (std::ranges::none_of(std::array{u"CO", u"PR", u"AU", u"NU", u"LP"},
                             startsAs)) // Which is far quicker.
        return 0;
    static const QRegularExpression device(
        R"(\A(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³])(?= *(\.|\z)))",
        QRegularExpression::CaseInsensitiveOption);
    return device.match(name.toString()).capturedLength();
}

} // namespace

Text whyNotPortable(const QString &path) {
    for (const QStringView name : path.tokenize(u'/')) {
        if (const auto *bad = std::ranges::find_if(name, isForbidden); bad != name.end()) {
            const QString shown =
                *bad < u' ' ? QString::asprintf("U+%04X", unsigned(bad->unicode())) : QString(*bad);
            return Text::tr("“%1” cannot exist on Windows, which allows no “%2” in a name. Use another name.")
                .arg(path)
                .arg(shown);
        }
        if (endsBadly(name))
            return Text::
                tr("“%1” cannot exist on Windows, where no name ends in a dot or a space. Use another name.")
                    .arg(path);
        if (const qsizetype length = deviceIn(name); length > 0)
            return Text::
                tr("“%1” cannot exist on Windows, which keeps the name “%2” for a device. Use another name.")
                    .arg(path)
                    .arg(name.first(length).toString());
    }
    return {};
}

Text aboutCaseTwins(const QString &path, const QString &other) {
    return Text::tr(
               "“%1” and “%2” would be one file on Windows and macOS, which ignore case. Use another name.")
        .arg(path)
        .arg(other);
}

QList<NameFault> nameFaultsIn(const QStringList &paths) {
    QList<NameFault> faults;
    QHash<QString, QString> byFolded;
    for (const QString &path : paths) {
        QString &twin = byFolded[path.toCaseFolded()];
        if (const Text why = twin.isEmpty() ? whyNotPortable(path) : aboutCaseTwins(path, twin);
            !why.isEmpty())
            faults << NameFault{path, why};
        twin = path;
    }
    return faults;
}

Result<> checkPortable(const QStringList &paths) {
    const QList<NameFault> faults = nameFaultsIn(paths);
    return faults.isEmpty() ? Result<>() : Failure{faults.first().message};
}

QString portableName(const QString &name) {
    QString result = name;
    std::ranges::replace_if(result, isForbidden, u'_');
    if (endsBadly(result))
        result.back() = u'_';
    if (const qsizetype length = deviceIn(result); length > 0)
        result.insert(length, u'_');
    return result;
}

} // namespace bestiary
