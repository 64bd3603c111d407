#include "core/games/links/path_pattern.h"

namespace bestiary {
namespace {

/// The names of the folders directly in `folder` that hold any file.
QStringList subfoldersOf(const Snapshot &files, const QString &folder) {
    return *files.remembered<QStringList>("subfolders" + folder, [&](const Snapshot &current) {
        QStringList names;
        for (const QString &file : current.files(folder)) {
            const QStringView inside = QStringView(file).mid(folder.size() + 1);
            const qsizetype slash = inside.indexOf(u'/');
            if (slash > 0 && (names.isEmpty() || names.last() != inside.left(slash)))
                names << inside.left(slash).toString();
        }
        return names;
    });
}

} // namespace

PathPattern::PathPattern(const QString &text) : m_hasPath(text.contains(u"{path}")) {
    const QString head = text.section("{path}", 0, 0);
    m_suffix = text.section("{path}", 1);
    m_top = head.contains(u"{ns}") ? head.section("{ns}", 0, 0) : QString();
    m_folder = head.section("{ns}", -1);
    m_signature = signatureOf(m_top) | signatureOf(m_folder);
}

quint64 PathPattern::signatureOf(QStringView path) {
    quint64 signature = 0;
    for (qsizetype start = 0, end = 0; end < path.size(); ++end) {
        if (path[end] != u'/')
            continue;
        if (end > start)
            signature |= quint64(1) << (size_t(7 * (end - start) + 3 * path[start].unicode() +
                                               path[end - 1].unicode()) %
                                        64);
        start = end + 1;
    }
    return signature;
}

std::optional<PathPattern::Parts> PathPattern::match(QStringView file, QStringView root) const {
    const auto parts = cut(file, root);
    return parts ? std::optional(Parts{parts->first.toString(), parts->second.toString()}) : std::nullopt;
}

std::optional<std::pair<QStringView, QStringView>> PathPattern::cut(QStringView file,
                                                                    QStringView root) const {
    if (file.size() <= root.size() || !file.startsWith(root) || file[root.size()] != u'/')
        return std::nullopt;
    QStringView rest = file.mid(root.size() + 1);
    QStringView space;
    if (!m_top.isEmpty()) {
        const qsizetype slash = rest.indexOf(u'/', m_top.size());
        if (!rest.startsWith(m_top) || slash < 0)
            return std::nullopt;
        space = rest.left(slash).mid(m_top.size());
        rest = rest.mid(slash);
    }
    if (!m_hasPath)
        return rest == m_folder ? std::optional(std::pair(space, QStringView())) : std::nullopt;
    if (rest.size() <= m_folder.size() + m_suffix.size() || !rest.startsWith(m_folder) ||
        !(rest.endsWith(m_suffix) || rest.endsWith(m_suffix, Qt::CaseInsensitive)))
        return std::nullopt;
    return std::pair(space, rest.mid(m_folder.size()).chopped(m_suffix.size()));
}

QString PathPattern::filled(const Parts &parts) const {
    return (m_top.isEmpty() ? QString() : m_top + parts.space) + m_folder +
           (m_hasPath ? parts.path + m_suffix : QString());
}

QStringList PathPattern::filesUnder(const Snapshot &files, const QString &root) const {
    QStringList found;
    for (const QString &space :
         m_top.isEmpty() ? QStringList{QString()} : subfoldersOf(files, root + u'/' + m_top.chopped(1))) {
        const QString start = root + u'/' + m_top + space + m_folder;
        if (m_hasPath)
            found += files.files(start.left(start.lastIndexOf(u'/')));
        else if (files.exists(start))
            found << start;
    }
    found.removeIf([&](const QString &file) { return !matches(file, root); });
    return found;
}

} // namespace bestiary
