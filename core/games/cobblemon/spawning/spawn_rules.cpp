#include "core/games/cobblemon/spawning/spawn_rules.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/spawning/spawn.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/cobblemon/species/times_and_ranges.h"
#include "core/games/common/fixes.h"
#include "core/games/links/kind_checks.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

Text placeOf(const QString &kind) {
    const Field::Choice *choice = spawnsField().item->named("context")->choice(kind);
    return choice ? choice->label : Text::verbatim(kind);
}

/// Judges the conditions of a spawn or a preset.
class ConditionChecker {
public:
    /// Without a `context`, as in most presets, any key may be read.
    ConditionChecker(QString context, Report &report) : m_context(std::move(context)), m_report(report) {}

    /// With `forbids`, an anticondition that always holds keeps the spawn from ever happening.
    void checkAllOf(const Node &owner, const Pointer &at, bool forbids) {
        for (const Part &condition : oneOrMany(owner, at, QStringLiteral("condition")))
            check(*condition.node, condition.at, false);
        for (const Part &anticondition : oneOrMany(owner, at, QStringLiteral("anticondition"))) {
            if (check(*anticondition.node, anticondition.at, true) || !forbids)
                continue;
            m_report
                .warning(
                    "never-spawns", anticondition.at,
                    Text::tr("This exception asks for nothing that the mod reads, so it holds everywhere "
                             "and the Pokémon never spawns."))
                .fix(Text::tr("Remove it"), json::Remove{anticondition.at});
        }
        for (const Part &multiplier : oneOrMany(owner, at, QStringLiteral("weightMultiplier")))
            checkAllOf(*multiplier.node, multiplier.at, false);
    }

private:
    /// Returns whether it asks for anything.
    bool check(const Node &condition, const Pointer &at, bool isException) {
        if (!condition.isObject())
            return true;
        const Node *type = condition.child(QStringLiteral("type"));
        const QString &kind = type ? type->string : m_context;
        if (kind == u"lavafloor") {
            m_report
                .warning(
                    "never-holds", at,
                    Text::tr("Under lava, a fault in the mod keeps a condition from ever holding, unless "
                             "its “type” is “area”."))
                .fix(Text::tr("Add it"), json::Set{at / "type", json::quoted("area")});
            return true;
        }
        bool asks = false;
        for (const Node &term : condition.children) {
            const Field *field = conditionField().named(term.key);
            if (field && &term != type && term.kind != json::Kind::Null)
                asks = checkTerm(*field, condition, kind, at, isException) || asks;
        }
        return asks;
    }

    /// Returns whether it narrows the condition.
    bool checkTerm(const Field &field, const Node &condition, const QString &kind, const Pointer &at,
                   bool isException) {
        const Node &term = condition[field.key];
        const auto ignore = [&](const Text &why) {
            m_report.warning("ignored-key", at / term.key, why)
                .atKey()
                .fix(Text::tr("Remove it"), json::Remove{at / term.key});
            return false;
        };
        if (!readsKey(kind, term.key))
            return ignore(
                Text::tr("“%1” has no effect on a spawn that is “%2”.").arg(field.label).arg(placeOf(kind)));
        if (term.key == u"isSlimeChunk" && term.kind == json::Kind::Bool && !term.boolean)
            return ignore(Text::tr("Off has no effect: it spawns in slime chunks too."));
        if (term.key == u"maxLureLevel" && !condition.child("minLureLevel"))
            return ignore(Text::tr("The mod reads “Most Lure” only together with “Least Lure”."));
        if (field.reading == Reading::Times)
            checkTimes(field, term, at / term.key, m_report);
        else if (term.isNumber() && term.key.startsWith(u"min"))
            checkSpan(field, term, condition, at);
        if (!term.isArray() || !term.children.empty())
            return true;
        if (!term.key.endsWith(u"Blocks"))
            return false;
        m_report
            .warning("never-holds", at / term.key,
                     isException ? Text::tr("An empty list of blocks matches nowhere, so this has no effect.")
                                 : Text::tr("An empty list of blocks matches nowhere, so the Pokémon never "
                                            "spawns by this condition."))
            .fix(Text::tr("Remove it"), json::Remove{at / term.key});
        return true;
    }

    void checkSpan(const Field &field, const Node &least, const Node &condition, const Pointer &at) {
        const QStringView name = QStringView(least.key).mid(3);
        for (const Node &most : condition.children) {
            if (most.isNumber() && most.number < least.number && most.key.startsWith(u"max") &&
                QStringView(most.key).mid(3) == name)
                m_report
                    .warning("never-holds", at / least.key,
                             Text::tr("“%1” starts at %2 and ends at %3, so this condition never holds.")
                                 .arg(field.label)
                                 .arg(least.number)
                                 .arg(most.number))
                    .fix(Text::tr("Swap them"), json::Swap{at / least.key, at / most.key});
        }
    }

    QString m_context;
    Report &m_report;
};

class PoolChecker {
public:
    PoolChecker(const Subject &pool, Report &report)
        : m_pool(pool), m_report(report), m_presets(presetsOf(pool.files, pool.creature.pack)) {}

    void run() {
        const Node &root = m_pool.document->root;
        const Node &spawns = root["spawns"];
        if (!spawns.isArray() || spawns.children.empty())
            return;
        checkSwitches(root);
        const Pointer list{"spawns"};
        for (qsizetype index = 0; const Node &entry : spawns.children) {
            if (const Pointer at = list / index++; entry.isObject())
                check({m_pool.document, entry, m_presets}, at);
        }
    }

private:
    bool isOld() const { return versionOf(m_pool.files, m_pool.creature.pack) == u"1.6"; }

    void checkSwitches(const Node &root) {
        for (const Node &member : root.children) {
            const bool isOff = member.key == u"enabled" && member.kind == json::Kind::Bool && !member.boolean;
            const bool needsMods = member.key.startsWith(u"needed") && !member.children.empty();
            if (isOff && isOld())
                m_report.warning("ignored-key", {member.key},
                                 Text::tr("Cobblemon 1.6 ignores this, so the pool's Pokémon still spawn. To "
                                          "stop them, remove the spawns."));
            else if (needsMods && isOld())
                m_report.warning("ignored-key", {member.key},
                                 Text::tr("Cobblemon 1.6 ignores this for a whole pool, so its Pokémon spawn "
                                          "with any mods. It obeys it in each spawn."));
        }
    }

    void check(const Spawn &spawn, const Pointer &at) {
        const QString context = spawn.context();
        checkRequired(spawn, context, at);
        if (const QString type = spawn.type(); type == u"pokemon")
            checkSpecies(spawn.entry(), spawn.entry(), at);
        else if (type == herdType && !isOld())
            checkHerd(spawn.entry(), at);
        checkOdds(spawn, at);
        checkLevels(spawn, at);
        checkPresets(spawn.entry(), context, at);
        ConditionChecker conditions(context, m_report);
        conditions.checkAllOf(spawn.entry(), at, true);
        if (const Node *composite = spawn.entry().child(QStringLiteral("compositeCondition")))
            conditions.checkAllOf(*composite, at / composite->key, true);
    }

    auto fatal(const QString &code, const Pointer &at, const Text &message) {
        return m_report.error(code, at, Text::tr("%1 This stops all spawn pools from loading.").arg(message));
    }

    void checkRequired(const Spawn &spawn, const QString &context, const Pointer &at) {
        const Node &entry = spawn.entry();
        const auto require = [&](const QString &given, const QString &key) {
            if (!given.isEmpty() || entry[key].kind != json::Kind::Null)
                return;
            const Field &field = *spawnsField().item->named(key);
            fatal("missing-key", at / key, Text::tr("A spawn needs “%1”.").arg(key))
                .fix(Text::tr("Add it"), json::Set{at / key, field.example});
        };
        const QString type = spawn.type();
        const QString bucket = spawn.bucket();
        require(type, QStringLiteral("type"));
        require(context, QStringLiteral("context"));
        require(bucket, QStringLiteral("bucket"));
        const Node *position = entry.child(QStringLiteral("spawnablePositionType"));
        if (position && !entry.child("context") && isOld())
            fatal("missing-key", at / position->key,
                  Text::tr("Cobblemon 1.6 knows this key only as “context”, which 1.7 reads too. If the pack "
                           "is only for 1.7, say so in Pack settings."))
                .atKey()
                .fix(Text::tr("Use %1").arg(QString("context")),
                     json::RenameKey{at / position->key, "context"});
        if (type == herdType && isOld())
            fatal("unknown-value", at / "type", Text::tr("Cobblemon 1.6 has no herds."));
        if (bucket == u"boss" && isOld())
            fatal("unknown-value", at / "bucket", Text::tr("Cobblemon 1.6 has no rarity “boss”."));
    }

    void checkHerd(const Node &entry, const Pointer &at) {
        const Pointer list = at / "herdablePokemon";
        const Node &members = entry[list.last()];
        if (members.children.empty())
            m_report.warning("never-spawns", list, Text::tr("This herd has no members, so nothing spawns."));
        for (qsizetype index = 0; const Node &member : members.children)
            checkSpecies(entry, member, list / index++);
    }

    /// `owner`, which stands at `at`, is the spawn `entry` itself or a member of its herd.
    void checkSpecies(const Node &entry, const Node &owner, const Pointer &at) {
        const QString &description = owner[QStringLiteral("pokemon")].string;
        if (description.trimmed().isEmpty()) {
            m_report.error("no-species", at / "pokemon",
                           Text::tr("This spawn names no species, so the mod drops it."));
            return;
        }
        const auto missing = MissingSpecies::describedAs(m_pool, description);
        // A spawn that needs another mod may well be of that mod's species.
        if (!missing || !entry["neededInstalledMods"].children.empty() ||
            !m_pool.document->root["neededInstalledMods"].children.empty())
            return;
        const int evidence = int(missing->isSure) + int(!missing->meant.isEmpty());
        missing->report(Severity(evidence), Text::tr("The mod drops the spawn, so it never happens."),
                        at / "pokemon", m_report);
    }

    void checkOdds(const Spawn &spawn, const Pointer &at) {
        const double percentage = spawn.percentage();
        if (percentage > 100)
            m_report.warning(
                "never-spawns", at / "percentage",
                Text::tr("With a share above 100%, nothing of its rarity spawns where it could."));
        else if (percentage <= 0 && spawn.weight() <= 0)
            m_report
                .error(
                    "no-weight", at / "weight",
                    Text::tr("Without a weight above 0 it never spawns, and the game crashes where nothing "
                             "else could."))
                .fix(Text::tr("Use %1").arg(2.0), json::Set{at / "weight", "2"});
    }

    void checkLevels(const Spawn &spawn, const Pointer &at) {
        for (const Node &member : spawn.entry().children) {
            if ((member.key != u"level" && member.key != u"levelRange") || member.kind == json::Kind::Null ||
                isPlainRange(member.string))
                continue;
            const Pointer here = at / member.key;
            const auto range = rangeIn(scalarText(*m_pool.document, member).value_or(QString()));
            if (!range)
                fatal("wrong-type", here, Text::tr("Levels must be a number, or a range such as “5-30”."));
            else if (range->isEmpty() && spawn.levels() == range)
                offerText(
                    m_report.error("inverted-range", here,
                                   Text::tr("The levels start above their end, so the game crashes when "
                                            "this spawn is drawn.")),
                    here, Interval{range->last, range->first}.toString());
            else
                checkRange(*spawnsField().item->named(member.key), member, here, m_report);
        }
    }

    /// A preset's anticondition is read with the keys of the spawn's context, which may leave it empty.
    void checkPresets(const Node &entry, const QString &context, const Pointer &at) {
        const auto isRead = [&](const QString &key) { return readsKey(context, key); };
        for (const Part &name : oneOrMany(entry, at, QStringLiteral("preset"))) {
            const auto preset = m_presets->constFind(presetId(name.node->string));
            if (preset == m_presets->cend() || preset->anticonditionKeys.isEmpty() ||
                std::ranges::any_of(preset->anticonditionKeys, isRead))
                continue;
            m_report
                .warning("never-spawns", name.at,
                         Text::tr("The preset “%1” forbids every spawn that is “%2”, so the Pokémon never "
                                  "spawns this way.")
                             .arg(name.node->string)
                             .arg(placeOf(context)))
                .fix(Text::tr("Remove it"), json::Remove{name.at});
        }
    }

    const Subject &m_pool;
    Report &m_report;
    std::shared_ptr<const Presets> m_presets;
};

/// Whether the problems of its pool leave a condition nowhere or no time to hold.
bool neverHolds(const Part &condition, const Diagnostics &problems) {
    const auto count = [&](const char *code, const Pointer &within) {
        return size_t(std::ranges::count_if(problems, [&](const Diagnostic &problem) {
            return problem.code == QLatin1String(code) && within.contains(problem.pointer);
        }));
    };
    const auto namesNothing = [&](const Node &term) {
        const size_t size = term.isArray() ? term.children.size() : 1;
        return size > 0 && count("unknown-id", condition.at / term.key) >= size;
    };
    const Node &times = (*condition.node)["timeRange"];
    return count("never-holds", condition.at) > 0 ||
           std::ranges::any_of(condition.node->children, namesNothing) ||
           (times.isString() &&
            Timeline::read(*conditionField().named("timeRange"), times.string).intervals.isEmpty());
}

} // namespace

void checkPool(const Subject &pool, Report &report) {
    PoolChecker(pool, report).run();
}

void checkPreset(const Subject &preset, Report &report) {
    const Node &root = preset.document->root;
    ConditionChecker(root["context"].string, report).checkAllOf(root, {}, true);
}

bool stopsAllPools(const Snapshot &files, const Pack &pack, const QString &pool) {
    static const QStringList ofOneSpawn{"unknown-id", "no-species", "no-weight", "inverted-range"};
    return std::ranges::any_of(checkFile(files, pack, poolKind(), pool), [](const Diagnostic &problem) {
        const bool isInCondition = problem.code == u"null-entry" && problem.pointer.depth() > 4;
        return problem.severity == Severity::Error && !ofOneSpawn.contains(problem.code) && !isInCondition;
    });
}

bool canSpawn(const Snapshot &files, const Pack &pack, const Place &entry) {
    const Diagnostics problems = checkFile(files, pack, poolKind(), entry.file);
    const auto stopsIt = [&](const Diagnostic &problem) {
        return entry.within.contains(problem.pointer) &&
               (problem.severity == Severity::Error || problem.code == u"never-spawns");
    };
    const auto pool = poolKind().document(files, entry.file);
    const Node &enabled = pool->root["enabled"];
    if ((enabled.kind == json::Kind::Bool && !enabled.boolean && versionOf(files, pack) != u"1.6") ||
        std::ranges::any_of(problems, stopsIt) || stopsAllPools(files, pack, entry.file))
        return false;
    const QList<Part> conditions = oneOrMany(pool->nearest(entry.within), entry.within, "condition");
    return conditions.isEmpty() ||
           !std::ranges::all_of(conditions, [&](const Part &one) { return neverHolds(one, problems); });
}

} // namespace bestiary::cobblemon
