#include "core/games/cobblemon/data_files.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/mentions.h"
#include "core/games/links/free_names.h"
#include "core/games/links/naming.h"

#include "core/games/links/link.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

/// A null among the places of a spawn's condition costs only that spawn.
void judgeNull(Diagnostic &problem, const Text &fatal) {
    static const QStringList places{"biomes", "structures", "dimensions", "neededBaseBlocks",
                                    "neededNearbyBlocks"};
    const Text cause = problem.span.size() == 0 ? Text::tr("This comma adds an empty entry.")
                                                : Text::tr("An entry cannot be null.");
    problem.severity = Severity::Error;
    problem.message = places.contains(problem.pointer.parent().last())
                          ? Text::tr("%1 The mod drops the spawn, so it never happens.").arg(cause)
                          : fatal.arg(cause);
}

Diagnostics check(const DataKind &kind, const Snapshot &files, const Pack &pack, const QString &file) {
    const Subject subject(files, {pack, file});
    const Field &root = kind.schema().root();
    Report loading(file, *subject.document, &root);
    const bool parses = loading.checkSyntax(Report::Comments::Allowed);
    if (parses)
        checkAgainstSchema(root, *makeVocabulary(files, pack), loading, {.coerces = true});
    Diagnostics problems = loading.finish();
    // A preset may supply what a spawn requires, so the rules judge that.
    problems.removeIf([](const Diagnostic &problem) {
        return problem.code == u"missing-key" && problem.pointer.tokens().value(0) == u"spawns";
    });
    for (Diagnostic &problem : problems) {
        if (problem.code == u"trailing-text")
            problem.severity = Severity::Error;
        if (problem.code == u"null-entry")
            judgeNull(problem, kind.fatal);
        else if (problem.code == u"unknown-id" && problem.pointer.toString().contains(u"condition"))
            problem.message = Text::tr("This matches no place in the world. %1").arg(problem.message);
        else if (problem.severity == Severity::Error)
            problem.message = kind.fatal.arg(problem.message);
    }
    if (!parses || !subject.document->root.isObject())
        return problems;
    Report effects(file, *subject.document, &root);
    kind.rules(subject, effects);
    return problems + effects.finish();
}

} // namespace

FileKind DataKind::toFileKind() const {
    FileKind kind{.label = label,
                  .where = {PathPattern("data/{ns}/" + folder + "/{path}.json")},
                  .schema = schema,
                  .dialect = json::Dialect::Gson,
                  .findReferences = speciesNamedIn};
    kind.check = [self = *this](const Snapshot &files, const Pack &pack, const QString &file) {
        return check(self, files, pack, file);
    };
    return kind;
}

QString freeDataFile(const Snapshot &files, const Pack &pack, const FileKind &kind, const QString &id) {
    const Index index(files, pack);
    const auto parts = java::Id::split(id);
    const QString relative = freePath(kind.where.first().filled({parts.space, parts.path}),
                                      [&](const QString &path) { return !index.find(kind, path).isEmpty(); });
    return pack.roots.first() + u'/' + relative;
}

QList<Change> followingRename(const Snapshot &files, const Pack &pack, const QString &file,
                              const QString &from, const QString &to) {
    const Index index(files, pack);
    const Index::Position position = index.positionOf(file);
    const Renamer renamer(from, to);
    if (!position.pattern || !renamer.isInName(position.parts.path) ||
        isInLibrary(files, pack, pathWithin(file, position.root)))
        return {};
    const QString relative =
        position.pattern->filled({renamer.space(position.parts.space), renamer.path(position.parts.path)});
    if (!index.find(*position.kind, relative).isEmpty())
        return {};
    return {{file, MoveFile{position.root + u'/' + relative}}};
}

} // namespace bestiary::cobblemon
