#include "core/games/hytale/client/sources.h"

#include "core/games/common/origin_records.h"
#include "core/games/links/kind_checks.h"
#include "core/pack/files.h"

#include <QCryptographicHash>

namespace bestiary::hytale {
namespace {

QString digestOf(const QByteArray &bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12));
}

/// The game never sees this file, so nothing in it stops an export.
Diagnostics checkSources(const Snapshot &files, const Pack &, const QString &file) {
    Diagnostics problems = syntaxOf(files, file);
    for (Diagnostic &problem : problems) {
        problem.severity = Severity::Hint;
        problem.code = "unread-file";
        problem.message = Text::tr("%1 The game does not read this file.").arg(problem.message);
    }
    return problems;
}

} // namespace

const FileKind &sourcesKind() {
    static const FileKind kind{
        .label = Text::tr("Sources"), .where = {"bestiary.json"}, .check = checkSources};
    return kind;
}

Link originLink(const Subject &subject) {
    const QString file = subject.creature.pack.roots.first() + "/bestiary.json";
    const auto placeFor = [file](const QString &id) { return Place{file, {"sources", id}}; };
    return {.kind = &sourcesKind(),
            .file = file,
            .within = placeFor(subject.creature.id).within,
            .placeFor = placeFor,
            .isCopied = false};
}

std::optional<Authoring::Origin> originOf(const Subject &subject) {
    return recordedOrigin(subject, originLink(subject));
}

QList<Change> rememberingOrigin(const Subject &subject, const ModelSource &source,
                                const QByteArrayList &copies) {
    const Link record = originLink(subject);
    // A model that is in the pack already is used where it lies.
    if (isWithin(source.model, folderOf(record.file) + "/Common"))
        return recordingOrigin(subject, record, {});
    QStringList digests;
    for (const QByteArray &copy : copies)
        digests << digestOf(copy);
    QList<Change> changes = recordingOrigin(subject, record, source);
    if (!changes.isEmpty())
        changes << Change{record.file, json::Set{record.within / "copies", json::quoted(digests.join(u' '))}};
    return changes;
}

bool isUntouchedCopy(const Subject &subject, const QByteArray &bytes) {
    const Link record = originLink(subject);
    const auto records = subject.files.json(record.file);
    const json::Node *copies = records->root.find(record.within / "copies");
    return copies && copies->string.contains(digestOf(bytes));
}

} // namespace bestiary::hytale
