#include "core/games/bedrock/vocabulary.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/entity/entity.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/mentions.h"
#include "core/games/bedrock/pack_files.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/links/index.h"
#include "core/report/suggestion.h"

#include <QMutex>
#include <QRegularExpression>

#include "core/games/bedrock/client/texts.h"
#include "core/games/common/id_lists.h"
#include "core/games/common/java/id.h"
#include <algorithm>
#include <map>

namespace bestiary::bedrock {
namespace {

using json::Node;

QStringList sorted(const QSet<QString> &ids, const QString &prefix = {}) {
    QStringList list;
    for (const QString &id : ids)
        list << prefix + id;
    list.sort();
    return list;
}

/// Without an item's data value (`dye:4`) or an entity's spawn event (`zombie<minecraft:as_baby>`).
QString withoutSuffix(const QString &text) {
    const QString id = text.section(u'<', 0, 0);
    const qsizetype colon = id.lastIndexOf(u':');
    const bool isData = colon + 1 < id.size() &&
                        std::all_of(id.begin() + colon + 1, id.end(), [](QChar c) { return c.isDigit(); });
    return colon > 0 && isData ? id.left(colon) : id;
}

void reportUnknown(const Vocabulary::Use &use, Report &report, const QString &code, const Text &message,
                   const QString &meant) {
    auto entry = report.warning(code, use.pointer, withSuggestion(message.arg(use.text), meant));
    const Text label = Text::tr("Use %1").arg(meant);
    if (use.isKey)
        entry.atKey();
    if (meant.isEmpty())
        return;
    if (!use.isKey)
        entry.fix(label, json::Set{use.pointer, json::quoted(meant)});
    else if (!report.document().root.find(use.pointer.parent() / meant))
        entry.fix(label, json::RenameKey{use.pointer, meant});
}

/// A component, or a part of an event, a filter or a spawn condition.
void checkKey(const Vocabulary::Use &use, Report &report) {
    if (std::ranges::count(use.field.choices, use.text, &Field::Choice::value) > 0)
        return;
    const bool isComponent = use.field.registry == u"component";
    const QString qualified = use.text.contains(u':') || !use.field.choices.first().value.contains(u':')
                                  ? use.text
                                  : gamePrefix + use.text;
    reportUnknown(use, report, isComponent ? "unknown-component" : "unknown-key",
                  isComponent ? Text::tr("The game has no component “%1”.")
                              : Text::tr("The game ignores the key “%1”."),
                  nearestSpelling(qualified, use.field.choiceValues()));
}

/// A group, an event or a property.
void checkOwn(const Vocabulary::Use &use, const Node &defined, Report &report) {
    const QString &registry = use.field.registry;
    const Node &file = report.document().root;
    if (defined.child(use.text) || !file.child(entityKey) || !concernsItself(file, use.pointer) ||
        (registry == u"event" && builtInEvents().contains(use.text)) || report.isFull(Severity::Warning))
        return;
    const Text message = registry == u"group" ? Text::tr("This entity has no component group “%1”.")
                         : registry == u"event"
                             ? Text::tr("This entity has no event “%1”, so nothing happens.")
                             : Text::tr("This entity has no property “%1”.");
    const QString meant = nearestSpelling(use.text, memberNames(defined));
    if (!meant.isEmpty() || registry == u"property") {
        reportUnknown(use, report, "unknown-" + registry, message, meant);
        return;
    }
    report.warning("unknown-" + registry, use.pointer, message.arg(use.text))
        .fix(Text::tr("Create it"), json::Set{(registry == u"group" ? groupsAt : eventsAt) / use.text, "{}"});
}

/// Some lists of items take a tag among them, such as `minecraft:is_food`.
bool isItemTag(const QString &bare) {
    return bare.startsWith(u"is_") || bare.endsWith(u"_tier") || bare.endsWith(u"_materials") ||
           bare.endsWith(u"_food");
}

/// Older formats write each tag as a component of its own.
QSet<QString> tagsOfBiome(const Node &biome) {
    QSet<QString> tags;
    for (const Node &tag : biome["components"]["minecraft:tags"]["tags"].children)
        tags << tag.string;
    for (const Node &component : biome["components"].children) {
        if (!component.key.startsWith(gamePrefix))
            tags << component.key;
    }
    return tags;
}

class AddOnVocabulary final : public Vocabulary {
public:
    AddOnVocabulary(Snapshot files, Pack pack, const QString &subpack)
        : m_files(std::move(files)),
          m_pack(std::move(pack)),
          m_packFiles(PackFiles::withLibraries(m_files, m_pack, subpack)),
          m_index(m_files, m_pack, subpack) {}
    Q_DISABLE_COPY_MOVE(AddOnVocabulary)
    ~AddOnVocabulary() override = default;

    QString normalised(const Field &, const QString &text) const override { return text; }

    QStringList completions(const Field &field) const override {
        const QString &registry = field.registry;
        if (registry == u"item" || registry == u"block" || registry == u"entity") {
            QStringList own = definitions(registry).keys();
            own.removeIf([](const QString &id) { return id.startsWith(gamePrefix); });
            own.sort();
            return own + sorted(gameIds(registry), gamePrefix);
        }
        if (registry == u"biome_tag")
            return sorted(gameIds(registry) + ownBiomeTags());
        if (QStringList{"effect", "family", "sound"}.contains(registry))
            return sorted(gameIds(registry));
        if (registry == definitionRegistry)
            return definitionNames(m_index);
        if (registry == u"loot_table")
            return lootTables();
        if (registry == u"version")
            return {"1.26.40", "1.26.10", "1.26.0", "1.21.130", "1.21.0", "1.20.0"};
        return (registry == u"tested_component" ? *componentsField().selector : field).choiceValues();
    }

    QString nameOf(const Field &field, const QString &id) const override {
        static const QHash<QString, QString> keys{
            {"item", "item.%1.name"}, {"block", "tile.%1.name"}, {"entity", "entity.%1.name"}};
        // An id may end in a data value or a spawn event, which a name would hide.
        if (!keys.contains(field.registry) || id.count(u':') > 1 || id.contains(u'<') || id.back().isDigit())
            return {};
        const QString own = shortName(id);
        const QString name = lookUp(m_files, m_packFiles, Half::Resources, keys[field.registry].arg(own));
        return name.isEmpty() ? java::readableName(id.section(u':', -1)) : name;
    }

    void check(const Use &use, Report &report) const override {
        const QString &registry = use.field.registry;
        if (registry == u"component" || registry == u"key")
            checkKey(use, report);
        else if (use.text.isEmpty() && registry == u"item" && use.pointer.last() == u"name" &&
                 use.pointer.tokens().contains(u"entries"))
            report.warning("unknown-id", use.pointer, Text::tr("No item is chosen, so this drops nothing."));
        else if (use.text.isEmpty())
            return;
        else if (const Node *defined = definedIn(report.document().root, registry))
            checkOwn(use, *defined, report);
        else if (registry == u"biome_tag")
            checkBiomeTag(use, report);
        else if (registry == u"loot_table")
            checkTable(use, report);
        else if (registry == u"item" || registry == u"block" || registry == u"entity" ||
                 registry == u"effect")
            checkId(use, report);
    }

private:
    const Index::Definitions &definitions(const QString &registry) const {
        return m_index.definitions(registry == u"entity" ? registry : gamePrefix + registry);
    }

    QStringList lootTables() const { return m_index.ids("loot_table"); }

    /// Those that the add-on and its libraries give their biomes.
    QSet<QString> ownBiomeTags() const {
        const QStringList layers = m_packFiles.layers(Half::Behavior);
        return *m_files.remembered<QSet<QString>>(
            "biome tags" + layers.join(u'\n'), [&](const Snapshot &files) {
                QSet<QString> tags;
                for (const QString &layer : layers) {
                    for (const QString &file : files.files(layer + "/biomes"))
                        tags += tagsOfBiome(documentAt(files, file)->root["minecraft:biome"]);
                }
                return tags;
            });
    }

    void checkBiomeTag(const Use &use, Report &report) const {
        if (gameIds("biome_tag").contains(use.text.toLower()) ||
            (!m_pack.isLoose && ownBiomeTags().contains(use.text)))
            return;
        const QStringList known = completions(use.field);
        const QString bare = shortName(use.text);
        const QString meant = known.contains(bare) ? bare : nearestSpelling(bare, known);
        const json::Document &document = report.document();
        // The game's own files test for a few tags that no biome has.
        const bool isTheGames =
            document
                .root[document.root.child(entityKey) ? entityKey : spawnRulesKey]["description"]["identifier"]
                .string.startsWith(gamePrefix);
        if (meant.isEmpty() && (bare.contains(u':') || isTheGames || m_pack.isLoose))
            report.hint("unchecked-id", use.pointer,
                        Text::tr("No biome that is at hand has the tag “%1”.").arg(use.text));
        else
            reportUnknown(use, report, "unknown-id",
                          Text::tr("No biome of the game or of this add-on has the tag “%1”."), meant);
    }

    /// Whether the game's own behavior pack is among the files, as a library or as the pack itself.
    bool seesTheGame() const {
        return std::ranges::all_of(
            QStringList{"loot_tables/empty.json", "entities/armor_stand.json"},
            [&](const QString &path) { return !m_packFiles.find(Half::Behavior, path).isEmpty(); });
    }

    void checkTable(const Use &use, Report &report) const {
        const QString path = use.text.endsWith(u".json") ? use.text : use.text + ".json";
        if (m_pack.isLoose || !m_packFiles.find(Half::Behavior, path).isEmpty() ||
            report.isFull(Severity::Warning))
            return;
        const QString meant = nearestSpelling(use.text, lootTables());
        const bool differsInCase = meant.compare(use.text, Qt::CaseInsensitive) == 0;
        if (!differsInCase && looksLikeTheGames(use.text) && !seesTheGame()) {
            report.hint("unchecked-id", use.pointer,
                        Text::tr("“%1” is not in this pack, and may be the game's own. Add the game's files "
                                 "as a library to check it.")
                            .arg(use.text));
            return;
        }
        // The shared folders make any two paths look alike, and “piglin” is no slip for “hoglin”.
        const auto stemOf = [](const QString &path) { return fileNameOf(path).section(u'.', 0, 0); };
        const bool isClose = differsInCase || (!looksLikeTheGames(use.text) &&
                                               !nearestSpelling(stemOf(use.text), {stemOf(meant)}).isEmpty());
        reportUnknown(use, report, "missing-loot-table", Text::tr("There is no loot table “%1”."),
                      isClose ? meant : QString());
    }

    /// Asks the index only if the entity is not in the usual file, because the index changes with every
    /// entity.
    bool definesEntity(const QString &id) const {
        const auto holds = [&](const QString &suffix) {
            const QString file = m_packFiles.find(Half::Behavior, "entities/" + id.section(u':', 1) + suffix);
            return !file.isEmpty() && identifierIn(*documentAt(m_files, file), entityKey) == id;
        };
        return holds(".json") || holds(".behavior.json") || definitions("entity").contains(id);
    }

    void checkId(const Use &use, Report &report) const {
        const QString &registry = use.field.registry;
        const QString id = withoutSuffix(use.text);
        const bool isTheGames = id.startsWith(gamePrefix) || !id.contains(u':');
        const QString bare = id.section(u':', -1).section(u'.', -1).toLower(); // Also `item.campfire`.
        const bool isThing = registry == u"item" || registry == u"block";
        if (isTheGames && (gameIds(registry).contains(bare) || gameIds("alias").contains(bare) ||
                           (isThing && (gameIds("block").contains(bare) || isItemTag(bare)))))
            return;
        if (id == identifierIn(report.document(), entityKey) || report.isFull(Severity::Warning))
            return;
        QStringList candidates;
        if (isTheGames) {
            candidates = sorted(gameIds(registry), id.contains(u':') ? gamePrefix : QString());
        } else {
            const bool isEgg = registry == u"item" && id.endsWith(u"_spawn_egg");
            if (m_pack.isLoose || isEgg || (registry == u"entity" && definesEntity(id)))
                return;
            candidates = definitions(registry).keys() +
                         (registry == u"item" ? definitions("block").keys() : QStringList());
            candidates.removeIf(
                [&](const QString &other) { return other.section(u':', 0, 0) != id.section(u':', 0, 0); });
            candidates.sort();
        }
        if (candidates.isEmpty()) {
            report.hint("unchecked-id", use.pointer,
                        Text::tr("“%1” is from a pack that is not at hand.").arg(use.text));
        } else if (!candidates.contains(id)) {
            const QString meant = nearestSpelling(id, candidates);
            reportUnknown(use, report, "unknown-id",
                          isTheGames ? Text::tr("The game has no “%1”.")
                                     : Text::tr("Nothing in this add-on defines “%1”."),
                          meant.isEmpty() ? meant : meant + use.text.mid(id.size()));
        }
    }

    Snapshot m_files;
    Pack m_pack;
    PackFiles m_packFiles;
    Index m_index;
};

} // namespace

const QSet<QString> &gameIds(const QString &registry) {
    static QMutex mutex;
    static std::map<QString, QSet<QString>> lists;
    const QMutexLocker lock(&mutex);
    QSet<QString> &list = lists[registry];
    if (list.isEmpty()) {
        for (const QString &id : idList("bedrock/" + registry))
            list << id.toLower();
    }
    return list;
}

QStringList sortedGameIds(const QString &registry) {
    return sorted(gameIds(registry));
}

bool looksLikeTheGames(const QString &table) {
    static const QRegularExpression pattern(
        R"(^loot_tables/(?:empty|(?:chests|gameplay)/.*|entities/(\w+))(?:\.json)?$)");
    static const QStringList otherStems{"armor_set", "brown_mooshroom", "fish",    "raider",
                                        "saddle",    "sea_turtle",      "snowman", "vindication_illager"};
    const auto match = pattern.match(table);
    const QString stem = match.captured(1);
    const auto isAbout = [&](const QString &entity) {
        return stem == entity || stem.startsWith(entity + u'_');
    };
    return match.hasMatch() && (stem.isEmpty() || std::ranges::any_of(otherStems, isAbout) ||
                                std::ranges::any_of(gameIds("entity"), isAbout));
}

std::unique_ptr<Vocabulary> vocabularyFor(const Snapshot &files, const Pack &pack, const QString &file) {
    return std::make_unique<AddOnVocabulary>(files, pack, file.isEmpty() ? file : subpackOf(pack, file));
}

} // namespace bestiary::bedrock
