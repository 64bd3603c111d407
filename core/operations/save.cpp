#include "core/operations/save.h"

#include "core/document/outcome.h"
#include "core/operations/open.h"
#include "core/operations/settings.h"

#include <QDir>

namespace bestiary {

ChangeSet formatting(const Subject &subject) {
    ChangeSet changes{Text::tr("Format")};
    if (subject.document->error)
        return changes;
    if (const QByteArray text = json::canonical(*subject.document, &subject.game().schema().root());
        text != subject.document->text)
        changes.changes << Change{subject.creature.file, WriteFile{text}};
    return changes;
}

Result<> saveFiles(Workspace &workspace, const QList<Pack> &packs, const QStringList &files) {
    ChangeSet reformat{Text::tr("Format")};
    for (const QString &file : files) {
        const auto creature = creatureIn(workspace.snapshot(), packs, file);
        if (creature && workspace.isModified(file) && settings::formatsOnSave(*creature->pack.game))
            reformat.changes += formatting({workspace.snapshot(), *creature}).changes;
    }
    const auto formatted = workspace.apply(reformat);
    return formatted ? workspace.save(files) : formatted;
}

Result<> createPack(const Game &game, const QString &root, const PackSettings &settings) {
    if (!QDir().mkpath(root))
        return Failure{Text::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(root))};
    const auto source = Source::open(root);
    if (!source)
        return source.failure();
    const Snapshot files = Snapshot().with(*source);
    const auto contents =
        outcomeOf(game.authoring().changeSettings(files, {&game, {source->root()}}, settings), files);
    return contents ? writeFiles(*contents) : contents.failure();
}

Result<> copyAsFolder(const Snapshot &files, const Pack &pack, const QString &target, Progress *progress) {
    if (QFileInfo::exists(target) &&
        !(QFileInfo(target).isDir() &&
          QDir(target).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        return Failure{Text::tr("%1 already exists and is not empty.").arg(QDir::toNativeSeparators(target))};
    QMap<QString, QString> sources;
    for (auto root = pack.roots.crbegin(); root != pack.roots.crend(); ++root) { // The gameplay half wins.
        for (const QString &file : files.files(*root))
            sources.insert(target + u'/' + pathWithin(file, *root), file);
    }
    if (progress)
        progress->total = int(sources.size());
    for (const auto &[copy, original] : sources.asKeyValueRange()) {
        const auto bytes = progress && progress->cancelled ? Progress::cancellation() : files.read(original);
        if (auto written = bytes ? writeFiles({{copy, *bytes}}) : bytes.failure(); !written) {
            QDir(target).removeRecursively();
            return written;
        }
        if (progress)
            ++progress->done;
    }
    return {};
}

Result<QString> unpackSample(const QString &folder) {
    const QString root = folder + "/Valley of Giants";
    if (QFileInfo(root).isDir() && !QDir(root).isEmpty())
        return root;
    const auto embedded = Source::open(":/sample/valley");
    const auto copied = embedded
                            ? copyAsFolder(Snapshot().with(*embedded), {nullptr, {embedded->root()}}, root)
                            : embedded.failure();
    return copied ? Result<QString>(root) : copied.failure();
}

} // namespace bestiary
