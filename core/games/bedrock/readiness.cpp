#include "core/games/bedrock/readiness.h"

#include "core/games/bedrock/client/look_rules.h"
#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/client/outlines.h"
#include "core/games/bedrock/client/state_table.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/client/variants.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/saddling.h"
#include "core/games/bedrock/entity/wild_spawn.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/common/java/id.h"
#include "core/games/links/kind_checks.h"
#include "core/games/voices.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;

// What the game itself may supply cannot be seen from here, and so counts as being there.

/// A warning about its materials or its render controllers, any of which leaves it invisible.
std::optional<Diagnostic> whyInvisible(const Subject &subject, const ClientFile &client) {
    const MainController main(client);
    for (const Diagnostic &problem : checkLook(subject)) {
        const QString key = problem.pointer.tokens().value(client::description.depth());
        const bool isAboutTheBody = key == u"min_engine_version" ||
                                    problem.pointer == client::description / "materials" / "default" ||
                                    (key == u"render_controllers" && client.entity.controllers.size() <= 1);
        if (problem.severity != Severity::Hint && problem.file == client.entity.file && isAboutTheBody)
            return problem;
    }
    if (!main.node || !client.pack.holds(main.file))
        return std::nullopt;
    const json::Pointer place{"render_controllers", main.node->key};
    for (const Diagnostic &problem :
         checkFile(subject.files, client.pack, clientKind(Kind::RenderController), main.file)) {
        if (problem.severity != Severity::Hint && place.contains(problem.pointer) &&
            QStringList{"geometry", "textures", "materials"}.contains(problem.pointer.tokens().value(2)))
            return problem;
    }
    return std::nullopt;
}

std::optional<Gap> drawingGap(const Subject &subject) {
    const ClientFile client(subject);
    if (client.entity.file.isEmpty() && isTheGames(subject.creature.id))
        return std::nullopt;
    const auto isGamesOwn = [&](const client::Entity::Links &links,
                                const std::function<QString(const QString &)> &fileOf) {
        return std::ranges::any_of(links, [&](const client::Link &link) {
            return fileOf(link.target).isEmpty() && client.assets.mayComeWithGame(link.target);
        });
    };
    const bool borrowsModel = isGamesOwn(
        client.entity.geometry, [&](const QString &id) { return client.assets.fileOf(Kind::Geometry, id); });
    if (auto gap = borrowsModel ? std::nullopt : modelGap(subject, {"@model"}))
        return gap;
    if (const auto cause = isTheGames(subject.creature.id) ? std::nullopt : whyInvisible(subject, client)) {
        // Only what is absent is made up. A wrong name is for the author to mend.
        const bool addsOnly = client.entity.controllers.isEmpty() || cause->code == u"missing-key";
        return Gap{Need::Drawn,
                   cause->message,
                   Text::tr("Show it"),
                   {"@skins"},
                   addsOnly ? cause->fix : ChangeSet()};
    }
    if (borrowsModel || isGamesOwn(client.entity.textures,
                                   [&](const QString &path) { return client.assets.textureFile(path); }))
        return std::nullopt;
    const QList<Variant> variants = variantsOf(*subject.document);
    if (auto gap = skinGap(subject, {variants.isEmpty() ? "@skins" : "@variants"}))
        return gap;
    for (qsizetype index = 0; index < variants.size(); ++index) {
        const QString path =
            client.entity.textures.value(wornIn(subject, client, {{"variant", variants[index].group}}))
                .target;
        if (!path.isEmpty() && client.assets.textureFile(path).isEmpty())
            return Gap{Need::Drawn,
                       Text::tr("The skin of “%1” is missing or cannot be read.").arg(variants[index].group),
                       Text::tr("Choose a skin"), json::Pointer{"@variants"} / index / "@picture"};
    }
    return std::nullopt;
}

std::optional<Gap> movingGap(const Subject &subject) {
    const ClientFile client(subject);
    const auto isGamesOwn = [&](const Part &part) {
        return part.file.isEmpty() && !isOverlay(part.name) &&
               client.assets.mayComeWithGame(part.link.target);
    };
    // The game moves some of its own in code.
    if (isTheGames(subject.creature.id) || std::ranges::any_of(playedBy(client), isGamesOwn))
        return std::nullopt;
    return animationGap(subject, StateTable(subject).clipNames(), wiringByName);
}

std::optional<Gap> nameGap(const Subject &subject) {
    const QString &id = subject.creature.id;
    const PackFiles around = filesAround(subject);
    if (isTheGames(subject.creature.id) ||
        !lookUp(subject.files, around, Half::Resources, nameKey(id)).trimmed().isEmpty())
        return std::nullopt;
    const json::Pointer field{namesToken, defaultLanguage};
    if (around.root(Half::Resources).isEmpty())
        return missingName(field);
    const QString name = java::readableName(id.section(u':', -1));
    QMap<QString, QString> texts{{nameKey(id), name}};
    if (lookUp(subject.files, around, Half::Resources, spawnEggKey(id)).isEmpty())
        texts.insert(spawnEggKey(id), spawnEggName(name));
    const QString file =
        PackFiles(subject.files, subject.creature.pack).placeFor(Half::Resources, languagePath());
    const auto naming = [file, texts](const Snapshot &files) {
        return ChangeSet{{}, setTexts(files, file, texts)};
    };
    return missingName(field, name, {Change{file, Deferred{naming}}});
}

std::optional<Gap> appearingGap(const Subject &subject) {
    const Index index = indexAround(subject);
    const QString rules = index.fileOf("spawn_rules", subject.creature.id);
    const auto makesIt = [&](const Mention &reference) { return reference.file != rules; };
    if (isTheGames(subject.creature.id) ||
        subject.document->root[entityKey]["description"]["is_spawnable"].boolean ||
        (!rules.isEmpty() &&
         !documentAt(subject.files, rules)->root[spawnRulesKey]["conditions"].children.empty()) ||
        std::ranges::any_of(index.referencesTo(subject.creature.file), makesIt))
        return std::nullopt;
    Gap gap{Need::Appears,
            Text::tr("It has no spawn rules and no spawn egg, so only a command makes one."),
            Text::tr("Choose where it spawns"),
            {spawnToken, spawnRulesKey, "conditions"},
            addingWildSpawn(subject)};
    gap.fix.label = Text::tr("Let it spawn in the wild");
    return gap;
}

bool dropsAnything(const Subject &subject) {
    const auto links = linksOf(subject);
    return std::ranges::any_of(*links, [&](const Link &link) {
        const auto isSaddles = [&](const json::Pointer &place) {
            return isSaddleLoot(*subject.document, place);
        };
        if (link.token != lootToken || std::ranges::all_of(link.namedAt, isSaddles))
            return false;
        if (!subject.files.exists(link.file))
            return looksLikeTheGames(link.slot);
        return std::ranges::any_of(documentAt(subject.files, link.file)->root["pools"].children,
                                   [](const Node &pool) { return !pool["entries"].children.empty(); });
    });
}

std::optional<Gap> soundGap(const Subject &subject) {
    if (hasAnySound(subject))
        return std::nullopt;
    return Gap{Need::Sounds, Text::tr("It has no voice of its own."), Text::tr("Add sounds"),
               Voices::address};
}

std::optional<Gap> dropsGap(const Subject &subject) {
    if (dropsAnything(subject))
        return std::nullopt;
    return missingDrops({lootToken});
}

class EntityReadiness final : public Readiness {
public:
    EntityReadiness()
        : Readiness({{Need::Drawn, drawingGap},
                     {Need::Animates, movingGap},
                     {Need::Named, nameGap},
                     {Need::Appears, appearingGap},
                     {Need::Sounds, soundGap},
                     {Need::Drops, dropsGap}}) {}

    /// Projectiles, markers and the like have no life of their own.
    bool isCreature(const Subject &subject) const override {
        const Node &entity = subject.document->root[entityKey];
        return subject.document->error ||
               (!mayHave(entity, "projectile") && (mayHave(entity, "health") || mayHave(entity, "movement") ||
                                                   entity["description"]["is_spawnable"].boolean));
    }

    Need needServedBy(const Subject &subject, const QString &file) const override {
        static const QHash<const FileKind *, Need> served{
            {&clientKind(Kind::Entity), Need::Drawn},
            {&clientKind(Kind::Geometry), Need::Drawn},
            {&clientKind(Kind::RenderController), Need::Drawn},
            {&clientKind(Kind::Animation), Need::Animates},
            {&clientKind(Kind::AnimationController), Need::Animates},
            {&languageKind(), Need::Named},
            {&spawnRulesKind(), Need::Appears}};
        return served.value(indexAround(subject).kindOf(file), Need::Loads);
    }
};

} // namespace

const Readiness &readiness() {
    static const EntityReadiness instance;
    return instance;
}

} // namespace bestiary::bedrock
