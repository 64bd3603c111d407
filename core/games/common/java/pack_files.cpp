#include "core/games/common/java/pack_files.h"

#include "core/games/links/index.h"
#include "core/games/links/kind_checks.h"
#include <algorithm>

namespace bestiary::java {

PackFiles PackFiles::withLibraries(const Snapshot &files, const Pack &pack) {
    PackFiles all(files, pack);
    all.m_libraries = pack.libraries;
    return all;
}

QString PackFiles::find(const QString &relative) const {
    if (m_pack.isLoose)
        return {};
    QStringList roots = m_pack.roots;
    if (relative.startsWith("assets/"))
        std::ranges::reverse(roots);
    for (const QString &root : roots + m_libraries) {
        if (QString path = root + u'/' + relative; m_files.exists(path))
            return path;
    }
    return {};
}

QString PackFiles::placeFor(const QString &relative) const {
    const QString existing = PackFiles(m_files, m_pack).find(relative);
    const QString &root = relative.startsWith("assets/") ? m_pack.roots.last() : m_pack.roots.first();
    return existing.isEmpty() ? root + u'/' + relative : existing;
}

QStringList PackFiles::namespaces(const QString &top) const {
    return *m_files.remembered<QStringList>("namespaces" + key() + top, [&](const Snapshot &files) {
        QStringList names;
        for (const QString &root : m_pack.roots + m_libraries) {
            for (const QString &file : files.files(root + u'/' + top)) {
                const QStringView inside = QStringView(file).sliced(root.size() + top.size() + 2);
                const qsizetype slash = inside.indexOf(u'/');
                if (slash > 0 && (names.isEmpty() || names.last() != inside.first(slash)))
                    names << inside.first(slash).toString();
            }
        }
        names.removeDuplicates();
        return names;
    });
}

QMap<QString, QString> PackFiles::jsonFiles(const QString &top, const QString &folder) const {
    using ById = QMap<QString, QString>;
    return *m_files.remembered<ById>("files" + key() + top + folder, [&](const Snapshot &files) {
        ById found;
        for (const QString &space :
             (m_libraries.isEmpty() ? PackFiles(files, m_pack) : withLibraries(files, m_pack))
                 .namespaces(top)) {
            for (const QString &root : m_libraries + m_pack.roots) {
                const QString base = root + u'/' + top + u'/' + space + u'/' + folder;
                for (const QString &file : files.files(base)) {
                    if (file.endsWith(".json", Qt::CaseInsensitive))
                        found.insert(space + u':' + pathWithin(file, base).chopped(5), file);
                }
            }
        }
        return found;
    });
}

QList<Change> setKey(const Snapshot &files, const QString &file, const json::Pointer &pointer,
                     const QByteArray &value) {
    QList<Change> changes{{file, json::Set{pointer, value}}};
    if (!files.exists(file))
        changes.prepend({file, WriteFile{"{}\n"}});
    return changes;
}

Diagnostics checkSyntax(const Snapshot &files, const Pack &pack, json::Dialect dialect) {
    const Index index(files, pack);
    Diagnostics all;
    for (const QString &root : pack.roots) {
        for (const QString &file : files.files(root + "/data") + files.files(root + "/assets")) {
            if (file.endsWith(".json") && !index.kindOf(file))
                all += syntaxOf(files, file, dialect);
        }
    }
    return all;
}

} // namespace bestiary::java
