#include "core/games/common/file_checks.h"

#include "core/report/report.h"

namespace bestiary {

Diagnostics syntaxOf(const Snapshot &files, const QString &file, json::Dialect dialect) {
    // Parsed apart from Snapshot::json(), which would keep the trees of large models alive.
    return *files.remembered<Diagnostics>(
        "syntax" + QString::number(int(dialect)) + file, [&](const Snapshot &current) -> Diagnostics {
            const auto bytes = current.read(file);
            if (!bytes)
                return {aboutFile(file, Severity::Error, "unreadable", bytes.failure().message)};
            const auto document = json::Document::parse(*bytes, dialect);
            Report report(file, document);
            report.checkSyntax(Report::Comments::Allowed);
            return report.finish();
        });
}

Diagnostics checkWrapping(const Snapshot &files, const QString &manifest) {
    const QString root = folderOf(manifest);
    const Source *source = files.sourceOf(root);
    if (!source || !source->isArchive() || source->archivePath() == root)
        return {};
    return {aboutFile(manifest, Severity::Warning, "wrapped-pack",
                      Text::tr("The pack is inside the folder “%1” of its archive, where the game does not "
                               "look. Export makes archives that load.")
                          .arg(pathWithin(root, source->archivePath())))};
}

} // namespace bestiary
