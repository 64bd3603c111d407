#include "core/games/common/java/loot_rules.h"

#include "core/games/common/java/id.h"
#include "core/games/common/java/loot_table.h"
#include "core/games/common/java/overlays.h"
#include "core/games/common/java/tags.h"
#include "core/games/links/index.h"
#include "core/report/suggestion.h"
#include "core/schema/attributes.h"

#include "core/games/common/fixes.h"
#include <algorithm>
#include <cmath>

namespace bestiary::java {
namespace {

using json::Node;
using json::Pointer;

/// The types of `entry`, `function`, `condition` or `number`; or under `removed`, those that 1.21 lacks.
QStringList namesOf(const QString &list) {
    static const auto names = json::Document::parse(resourceBytes(":/ids/java/loot_types.json"));
    QStringList all;
    for (const Node &name : names.root[list].children)
        all << name.string;
    return all;
}

class LootChecker {
public:
    LootChecker(const Subject &table, Report &report)
        : m_table(table),
          m_report(report),
          m_vocabulary(table.game().vocabulary(table.files, table.creature.pack, table.creature.file)),
          m_releases(releasesReading(table.files, table.creature.pack, table.creature.file)) {}

    void run() {
        checkTable(m_table.document->root, {});
        for (const Spelling spelling : {Spelling::Old, Spelling::New})
            reportLacking(spelling);
        if (isRead(Spelling::Old) && isRead(Spelling::New))
            compareSpellings();
    }

private:
    /// Functions or conditions that are written only in the other spelling.
    struct Lack {
        const Node *owner;
        Pointer at;
        Clause clause;
        Spelling spelling;
    };

    bool isRead(Spelling spelling) const { return std::ranges::count(m_releases, spelling, spellingOf) > 0; }

    QString versionsOf(Spelling spelling) const {
        QStringList names;
        for (const Release &release : m_releases) {
            if (spellingOf(release) == spelling)
                names << (release.minecraft.isEmpty() ? release.name : release.minecraft);
        }
        names.removeDuplicates();
        return names.join(", ");
    }

    /// The schema's field for a place that it leaves unchecked.
    std::optional<Field> fieldAt(const Pointer &at) const {
        const Field *declared = lootTableSchema().fieldAt(m_table.document->root, at);
        if (!declared)
            return std::nullopt;
        Field field = *declared;
        field.traits.removeAll(Trait::Unchecked);
        return field;
    }

    void checkBySchema(const Pointer &at) {
        const Node *value = m_table.document->root.find(at);
        if (const auto field = value && value->kind != json::Kind::Null ? fieldAt(at) : std::nullopt)
            checkAgainstSchema(*field, *m_vocabulary, m_report, {.at = at});
    }

    void checkTable(const Node &table, const Pointer &at) {
        checkClause(table, at, Clause::Function);
        for (qsizetype index = 0; const Node &pool : table["pools"].children) {
            const Pointer here = at / "pools" / index++;
            for (const QString key : {"rolls", "bonus_rolls"})
                checkNumber(pool[key], here / key, isRead(Spelling::New));
            checkWhole(pool["rolls"], here / "rolls");
            checkClause(pool, here, Clause::Function);
            checkClause(pool, here, Clause::Condition);
            checkEntries(pool["entries"], here / "entries");
        }
    }

    void checkEntries(const Node &entries, const Pointer &at) {
        for (qsizetype index = 0; const Node &entry : entries.children) {
            const Pointer here = at / index++;
            const QString type = vanillaName(entry["type"]);
            checkType(entry, here, "type", "entry");
            if (type == u"item")
                checkItem(entry["name"], here / "name");
            else if (type == u"tag")
                checkTagEntry(entry, here);
            else if (type == u"loot_table")
                checkIncluded(entry["value"], here / "value");
            checkClause(entry, here, Clause::Function);
            checkClause(entry, here, Clause::Condition);
            checkEntries(entry["children"], here / "children");
        }
    }

    void checkType(const Node &object, const Pointer &at, const QString &key, const QString &list) {
        const Node &type = object[key];
        const QString name = vanillaName(type);
        const QStringList known = type.kind == json::Kind::Null ? QStringList() : namesOf(list);
        if (known.isEmpty() || known.contains(name))
            return;
        if (name.contains(u':')) {
            m_report.hint("unchecked-id", at / key,
                          Text::tr("“%1” loads only if another mod provides it.").arg(name));
            return;
        }
        QString meant = nearestSpelling(name, known);
        meant = meant.isEmpty() ? meant : "minecraft:" + meant;
        // A later version may have added a function that the list lacks.
        const bool isSure =
            !meant.isEmpty() || name.isEmpty() || list == u"entry" || namesOf("removed").contains(name);
        const Text message =
            Text::tr("“%1” is not a known type here, and an unknown one stops the table loading.")
                .arg(type.isString() ? type.string : QString(m_table.document->source(type.span)));
        auto entry = m_report.add(isSure ? Severity::Error : Severity::Warning, "unknown-value", at / key,
                                  withSuggestion(message, meant));
        offerText(entry, at / key, meant);
    }

    /// As the vocabulary does, but an id that surely does not exist is an error where `isFatal` says so.
    void checkId(const Node &id, const Pointer &at, const std::function<bool(const Diagnostic &)> &isFatal) {
        const auto field = fieldAt(at);
        if (!field || !id.isString()) {
            checkBySchema(at);
            return;
        }
        Report draft(m_table.creature.file, *m_table.document, &lootTableSchema().root());
        m_vocabulary->check({field->resolved(id), at, id.string}, draft);
        for (const Diagnostic &problem : draft.finish()) {
            const bool rises = problem.code == u"unknown-id" && isFatal(problem);
            m_report.add(rises ? Severity::Error : problem.severity, problem.code, at, problem.message)
                .fix(problem.fix);
        }
    }

    /// The list of items is that of 26.2. For any other version, only a slip of the fingers is surely wrong.
    void checkItem(const Node &name, const Pointer &at) {
        const bool isOutOfDate = !m_releases.isEmpty() && !m_releases.first().minecraft.isEmpty();
        if (isOutOfDate && namesOf("renamed_items").contains(vanillaName(name)))
            return;
        checkId(name, at, [&](const Diagnostic &problem) {
            return (isRead(Spelling::Old) && !isOutOfDate) || !problem.fix.isEmpty();
        });
    }

    void checkIncluded(const Node &value, const Pointer &at) {
        if (!value.isString()) {
            checkBySchema(at);
            checkTable(value, at);
            return;
        }
        checkId(value, at, [&](const Diagnostic &) { return isRead(Spelling::New); });
        const Pack &pack = m_table.creature.pack;
        const QString &file = m_table.creature.file;
        const Index index(m_table.files, pack, pack.game->files().variantOf(pack, file));
        if (leadsBack(index, Id::split(value.string).toString(), file)) {
            m_report
                .warning(
                    "loot-loop", at,
                    Text::tr("“%1” leads back to this table, so it gives nothing here.").arg(value.string))
                .fix(Text::tr("Remove it"), json::Remove{at.parent()});
        }
    }

    void checkTagEntry(const Node &entry, const Pointer &at) {
        for (const Spelling spelling : {Spelling::Old, Spelling::New}) {
            const bool isOld = spelling == Spelling::Old;
            const Pointer here = at / (isOld ? "name" : "items");
            if (!isRead(spelling) || entry.child(here.last()))
                continue;
            auto problem = m_report.error(
                "missing-key", here,
                Text::tr("Minecraft %1 needs the tag in “%2”.").arg(versionsOf(spelling)).arg(here.last()));
            const QString other = entry[isOld ? "items" : "name"].string;
            if (!other.isEmpty() && other.startsWith(u'#') == isOld)
                problem.fix(Text::tr("Add it"),
                            json::Set{here, json::quoted(isOld ? other.mid(1) : u'#' + other)});
        }
    }

    void checkClause(const Node &owner, const Pointer &at, Clause clause) {
        for (const Spelling spelling : {Spelling::Old, Spelling::New}) {
            if (!isRead(spelling))
                continue;
            checkBySchema(at / keyOf(clause, spelling));
            checkParts(owner, at, clause, spelling);
            if (!has(owner, clause, spelling) && has(owner, clause, otherThan(spelling)))
                m_lacks << Lack{&owner, at, clause, spelling};
        }
    }

    void checkParts(const Node &owner, const Pointer &at, Clause clause, Spelling spelling) {
        for (const LootPart &part : partsOf(owner, at, clause, spelling))
            checkPart(*part.node, part.at, clause, spelling);
    }

    void checkPart(const Node &part, const Pointer &at, Clause clause, Spelling spelling) {
        const QString typeKey = typeKeyOf(clause, spelling);
        const QString name = vanillaName(part[typeKey]);
        checkType(part, at, typeKey, clause == Clause::Function ? "function" : "condition");
        if (name.contains(u':')) // Another mod's keys mean what that mod likes.
            return;
        for (const Node &member : part.children) {
            if (holdsNumber(member.key))
                checkNumber(member, at / member.key, spelling == Spelling::New);
        }
        if (name == u"set_count" && spelling == Spelling::New)
            checkWhole(part["count"], at / "count");
        if (name == u"entity_properties" && spelling == Spelling::Old)
            checkPredicate(part["predicate"], at / "predicate");
        if (clause == Clause::Function)
            checkParts(part, at, Clause::Condition, spelling);
        if (part["term"].isObject())
            checkPart(part["term"], at / "term", Clause::Condition, spelling);
        for (qsizetype index = 0; const Node &term : part["terms"].children)
            checkPart(term, at / "terms" / index++, Clause::Condition, spelling);
    }

    void checkPredicate(const Node &predicate, const Pointer &at) {
        constexpr int lastFormatWithoutPrefixes = 101;
        const Release &oldest = m_releases.first();
        for (const QString key : {"flags", "equipment"}) {
            const Pointer here = at / ("minecraft:" + key);
            if (oldest.dataFormat > lastFormatWithoutPrefixes || predicate.child(key) ||
                !predicate.child(here.last()))
                continue;
            m_report
                .warning("ignored-key", here,
                         Text::tr("Minecraft %1 ignores “%2”, so this test always passes there.")
                             .arg(oldest.minecraft.isEmpty() ? oldest.name : oldest.minecraft)
                             .arg(here.last()))
                .atKey()
                .fix(Text::tr("Use %1").arg(key), json::RenameKey{here, key});
        }
    }

    void checkNumber(const Node &provider, const Pointer &at, bool needsType) {
        if (!provider.isObject())
            return;
        checkType(provider, at, "type", "number");
        if (needsType && isBareRange(provider)) {
            m_report
                .error("missing-key", at / "type",
                       Text::tr("Minecraft %1 needs the “type” of a range, and loads no data without it.")
                           .arg(versionsOf(Spelling::New)))
                .fix(Text::tr("Add it"), json::Set{at / "type", json::quoted("minecraft:uniform")});
        }
        if (const LootNumber number = LootNumber::of(provider);
            number.shape == LootNumber::Shape::Uniform && number.least > number.most) {
            m_report
                .warning("inverted-range", at,
                         Text::tr("“min” is above “max”, so this is always %1.").arg(number.least))
                .fix(Text::tr("Swap them"), json::Swap{at / "min", at / "max"});
        }
        for (const QString key : {"min", "max", "n", "p"})
            checkNumber(provider[key], at / key, needsType);
    }

    void checkWhole(const Node &provider, const Pointer &at) {
        const LootNumber number = LootNumber::of(provider);
        for (const double bound : {number.least, number.most}) {
            if (!isRead(Spelling::New) || bound == std::trunc(bound))
                continue;
            m_report.warning("truncated", at,
                             Text::tr("Minecraft %1 reads %2 as %3.")
                                 .arg(versionsOf(Spelling::New))
                                 .arg(bound)
                                 .arg(std::trunc(bound)));
            return;
        }
    }

    /// One warning for the whole table, whose fix mends every place that it can.
    void reportLacking(Spelling spelling) {
        const auto first = std::ranges::find(m_lacks, spelling, &Lack::spelling);
        if (first == m_lacks.end())
            return;
        const QString written = keyOf(first->clause, otherThan(spelling));
        auto problem = m_report.warning(
            "loot-spelling", first->at / written,
            Text::tr(
                "Minecraft %1 ignores “%2” and reads “%3”, so these counts and chances do nothing there.")
                .arg(versionsOf(spelling))
                .arg(written)
                .arg(keyOf(first->clause, spelling)));
        for (const Lack &lack : std::as_const(m_lacks)) {
            const QByteArray copy = lack.spelling == spelling
                                        ? respelt(*m_table.document, *lack.owner, lack.clause, spelling)
                                        : QByteArray();
            if (!copy.isEmpty())
                problem.fix(Text::tr("Write both spellings"),
                            json::Set{lack.at / keyOf(lack.clause, spelling), copy});
        }
    }

    /// That may be meant, but more often only one of the two was edited.
    void compareSpellings() {
        const auto valuesOf = [](const LootTable::Drop &drop) {
            const auto rangeOf = [](const std::optional<LootNumber> &number, double absent) {
                return number ? std::tuple(number->least, number->most, number->odds)
                              : std::tuple(absent, absent, 1.0);
            };
            return std::tuple(rangeOf(drop.count, 1), rangeOf(drop.looting, 0), rangeOf(drop.chance, 1),
                              drop.isCooked, drop.needsPlayerKill);
        };
        const LootTable older(*m_table.document, Spelling::Old);
        const LootTable newer(*m_table.document, Spelling::New);
        for (qsizetype index = 0; const LootTable::Drop &drop : older.drops()) {
            if (valuesOf(drop) != valuesOf(newer.drops()[index++]))
                m_report.hint("loot-spellings-differ", drop.entry,
                              Text::tr("This drops differently in Minecraft %1 than in %2.")
                                  .arg(versionsOf(Spelling::New))
                                  .arg(versionsOf(Spelling::Old)));
        }
    }

    const Subject &m_table;
    Report &m_report;
    std::unique_ptr<Vocabulary> m_vocabulary;
    QList<Release> m_releases;
    QList<Lack> m_lacks;
};

} // namespace

const Schema &lootTableSchema() {
    static const Schema schema(resourceBytes(":/schemas/java/loot-table.json"));
    return schema;
}

void checkLootTable(const Subject &table, Report &report) {
    LootChecker(table, report).run();
}

} // namespace bestiary::java
