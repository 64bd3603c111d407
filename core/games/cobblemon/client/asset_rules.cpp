#include "core/games/cobblemon/client/asset_rules.h"

#include "core/games/cobblemon/client/animation_rules.h"
#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/client/poser_rules.h"
#include "core/games/cobblemon/client/resolver_rules.h"
#include "core/schema/schema_check.h"

namespace bestiary::cobblemon {
namespace {

/// Models, posers and animation files go by their names alone, whichever folder they are in.
Diagnostics checkNamesake(const Snapshot &files, const Pack &pack, Asset kind, const QString &file) {
    const Index index(files, pack);
    const Mentions rivals = index.definitions(registryOf(kind)).value(index.pathIdOf(file).value(0).id);
    for (const Mention &rival : rivals) {
        if (rival.file != file && pack.holds(rival.file))
            return {aboutFile(file, Severity::Warning, "duplicate-identifier",
                              Text::tr("%1 has the same name, and the mod uses only one of the two.")
                                  .arg(pack.relativePath(rival.file)))};
    }
    return {};
}

/// A resolver or a poser, which are small enough to keep parsed.
Diagnostics checkWiring(const Snapshot &files, const Pack &pack, Asset kind, const QString &file) {
    const bool isPoser = kind == Asset::Poser;
    const Field &root = (isPoser ? poserSchema() : resolverSchema()).root();
    const auto document = clientDocument(files, file);
    Report shape(file, *document, &root);
    if (!shape.checkSyntax(Report::Comments::Allowed))
        return shape.finish();
    checkAgainstSchema(root, *makeVocabulary(files, pack), shape, {.coerces = true});
    Diagnostics problems = shape.finish();
    for (Diagnostic &problem : problems) {
        if (isPoser && problem.code == u"null-entry")
            problem.severity = Severity::Error;
        if (problem.severity == Severity::Error)
            problem.message = (isPoser ? Text::tr("%1 The game crashes when the Pokémon is first drawn.")
                                       : Text::tr("%1 This stops the mod's assets from loading."))
                                  .arg(problem.message);
    }
    if (!document->root.isObject())
        return problems;
    Report report(file, *document, &root);
    if (isPoser)
        problems += checkPoser(files, pack, file, report);
    else
        checkResolver(files, pack, report);
    return problems + report.finish();
}

/// A model or an animation file. These are most of a pack, and what the model readers take needs no second
/// parse.
Diagnostics checkArt(const Snapshot &files, const Pack &pack, Asset kind, const QString &file) {
    const bool isModel = kind == Asset::Model;
    Text fault;
    if (isModel) {
        const GeometryFacts facts = factsOfGeometry(files, file);
        if (facts.fault.isEmpty() && facts.isTidy)
            return {};
        fault = facts.fault;
    } else {
        const AnimationGlance glance = glanceAtAnimations(files, file);
        if (glance.isPlain && !animationsNeedALook(files, pack, file))
            return {};
        fault = glance.fault;
    }
    const auto document = json::Document::parse(files.read(file).valueOr({}), json::Dialect::Gson);
    Report report(file, document);
    if (!report.checkSyntax(Report::Comments::Allowed))
        return report.finish();
    if (!isModel)
        checkAnimations(files, pack, report);
    if (fault.isEmpty() || document.liberty)
        return report.finish();
    if (isModel)
        report.error("bad-model", {}, Text::tr("The mod cannot load this model. %1").arg(fault));
    else
        report.warning("bad-animation", {}, fault);
    return report.finish();
}

} // namespace

Diagnostics checkAsset(const Snapshot &files, const Pack &pack, Asset kind, const QString &file) {
    if (kind == Asset::Resolver)
        return checkWiring(files, pack, kind, file);
    return (kind == Asset::Poser ? checkWiring : checkArt)(files, pack, kind, file) +
           checkNamesake(files, pack, kind, file);
}

} // namespace bestiary::cobblemon
