#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/cobblemon/species/field_rules.h"
#include "core/games/cobblemon/species/riding.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/java/pack_files.h"
#include "core/schema/schema_check.h"

#include "core/games/cobblemon/names.h"
#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/common/java/english_texts.h"
#include "core/games/common/java/paths.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

/// The rules that involve several fields or files.
class SpeciesChecker {
public:
    SpeciesChecker(const Species &species, Report &report)
        : m_species(species), m_subject(species.subject()), m_report(report) {}

    void run() {
        checkIdentity();
        checkName();
        checkImplemented();
        checkOwner({});
        const Node &forms = m_subject.document->root["forms"];
        for (qsizetype index = 0; forms.isArray() && index < qsizetype(forms.children.size()); ++index)
            checkOwner(Pointer{"forms"} / index);
    }

private:
    void checkIdentity() {
        const Pack &pack = m_subject.creature.pack;
        const Pointer target{"target"};
        const Node &written = m_subject.document->root["target"];
        if (m_species.isAddition() && written.kind == json::Kind::Null) {
            m_report
                .error("missing-key", target,
                       Text::tr("An addition must name the species that it changes: add “target”."))
                .fix(Text::tr("Add it"), json::Set{target, json::quoted(speciesIdOf(m_subject))});
        } else if (m_species.isAddition() && !java::Id::split(speciesIdOf(m_subject)).isValid()) {
            m_report.error("malformed-id", target, Text::tr("“%1” is not a valid id.").arg(written.string))
                .fix(Text::tr("Mend it"),
                     json::Set{target,
                               json::quoted(java::Id::split(speciesIdOf(m_subject)).tidied().toString())});
        } else if (m_species.isAddition()) {
            if (const auto missing = MissingSpecies::named(m_subject, speciesIdOf(m_subject)))
                missing->report(missing->isSure ? Severity::Warning : Severity::Hint,
                                Text::tr("The mod skips this addition."), target, m_report);
        } else if (written.isString()) {
            const QString inside = pack.relativePath(m_subject.creature.file);
            const QString place =
                java::PackFiles(m_subject.files, pack)
                    .placeFor(inside.section(u'/', 0, 1) + "/species_additions/" + inside.section(u'/', 3));
            m_report
                .warning("ignored-key", target,
                         Text::tr("Only an addition has a target. Here, this file is a whole species."))
                .atKey()
                .fix(
                    {Text::tr("Move it to species_additions"), {{m_subject.creature.file, MoveFile{place}}}});
        }
        if (m_subject.creature.id.startsWith(u"pixelmon:"))
            m_report.warning("skipped-file", {},
                             Text::tr("The mod skips everything in the namespace “pixelmon”."));
        checkNameable();
        checkNamesakes();
    }

    void checkNameable() {
        const Creature &creature = m_subject.creature;
        const auto id = java::Id::split(creature.id);
        const QString better = nameable(id).toString();
        if (m_species.isAddition() || creature.pack.isLoose || !id.isValid() || better == creature.id)
            return;
        m_report
            .warning("unnameable-id", {},
                     Text::tr("Spawn pools, evolutions and commands cannot name “%1”, because the mod drops "
                              "“-” and “.” from an id there. “%2” would do.")
                         .arg(creature.id)
                         .arg(better))
            .fix(renamingAsFix(m_subject, nameable(id)));
    }

    void checkNamesakes() {
        const Pack &pack = m_subject.creature.pack;
        const Index index(m_subject.files, pack);
        QStringList others;
        for (const Mention &namesake :
             index.definitions(registryOfCreatures(m_species.isAddition())).value(m_subject.creature.id))
            others << namesake.file;
        others.removeAll(m_subject.creature.file);
        if (others.isEmpty())
            return;
        const QString theirs = pack.relativePath(others.first());
        auto entry =
            m_report.warning("duplicate-id", {},
                             Text::tr("%1 has the same id, “%2”, and the mod keeps only one of the two. "
                                      "An id is the file's name, whatever its subfolder.")
                                 .arg(theirs)
                                 .arg(m_subject.creature.id));
        if (!pack.holds(others.first()))
            entry.fix({Text::tr("Move it there, to replace that"),
                       {{m_subject.creature.file, MoveFile{pack.roots.first() + u'/' + theirs}}}});
    }

    /// The language key is made from the name, so changing that in the text leaves the old entry behind.
    void checkName() {
        const Pack &pack = m_subject.creature.pack;
        const QString space = java::Id::split(m_subject.creature.id).space;
        const QString &name = m_subject.document->root["name"].string;
        if (m_species.isAddition() || name.isEmpty() || (space == modId && !hasMod(m_subject.files, pack)) ||
            java::PackFiles(m_subject.files, pack).find(languagePath(space)).isEmpty())
            return;
        checkNamedInEnglish(m_subject, space, languageKey(space, name), name, {"name"}, m_report);
    }

    void checkImplemented() {
        const Creature &creature = m_subject.creature;
        const Pointer implemented{"implemented"};
        const Effective value = m_species.at(implemented);
        const bool isOff = value.node().kind == json::Kind::Bool && !value.node().boolean;
        if (isOff && !m_species.isAddition() && !modSpecies().contains(creature.id) &&
            !ownSpawnsOf(m_subject.files, creature.pack, creature.id).isEmpty())
            m_report
                .hint("not-implemented", implemented,
                      Text::tr(
                          "It spawns, but the game treats it as unfinished and leaves it out of its lists."))
                .fix(Text::tr("Mark it as implemented"), json::Set{implemented, "true"});
    }

    void checkOwner(const Pointer &owner) {
        const Node &written = m_subject.document->nearest(owner);
        if (!written.isObject())
            return;
        checkSize(owner);
        checkEvolutions(written["evolutions"], owner / "evolutions");
        checkSleep(owner / "behaviour" / "resting");
        for (const char *key : {"baseStats", "evYield"})
            checkStats(written[key], owner / key);
        if (owner.isRoot() && !m_species.isAddition())
            return;
        for (const char *key : {"drops", "lightingData"})
            checkReset(owner / key);
        if (owner.isRoot()) {
            checkReset({"behaviour"});
            return;
        }
        checkReset(owner / "baseStats");
        for (const Node &section : written["behaviour"].children)
            checkReset(owner / "behaviour" / section.key);
        if (written["aspects"].children.empty())
            m_report.hint(
                "form-always-matches", owner,
                Text::tr("A form without aspects always matches, so it hides the species' own values."));
    }

    void checkEvolutions(const Node &evolutions, const Pointer &list) {
        const auto asksForItem = [](const Node &requirement) {
            return requirement["variant"].string.contains(u"held_item", Qt::CaseInsensitive);
        };
        for (qsizetype index = 0; const Node &evolution : evolutions.children) {
            const Pointer at = list / index++;
            if (!evolutions.isArray() || !evolution.child("variant"))
                continue;
            checkEvolution(m_subject, at, m_report);
            if (!evolution.child("id"))
                m_report
                    .hint("missing-key", at / "id",
                          Text::tr("Without an id, the mod cannot tell this evolution from another."))
                    .fix(Text::tr("Add it"), json::Set{at / "id", json::quoted(m_species.freeEvolutionId())});
            if (const Pointer consumes = at / "consumeHeldItem";
                !evolution.child("consumeHeldItem") &&
                std::ranges::none_of(evolution["requirements"].children, asksForItem))
                m_report
                    .hint("destroys-held-item", consumes,
                          Text::tr("This evolution needs no held item, yet destroys whatever is held."))
                    .fix(Text::tr("Keep the item"), json::Set{consumes, "false"});
        }
    }

    void checkSize(const Pointer &owner) {
        const Pointer fixed = owner / "hitbox" / "fixed";
        if (const Node *node = m_subject.document->root.find(fixed); node && node->boolean)
            m_report
                .warning("ignored-key", fixed,
                         Text::tr("The mod never reads “fixed”: a hitbox always scales."))
                .fix(Text::tr("Remove it"), json::Remove{fixed});
        for (const char *key : {"standingEyeHeight", "swimmingEyeHeight", "flyingEyeHeight"}) {
            const Pointer eye = owner / key;
            if (!m_subject.document->root.find(eye))
                continue;
            const double fraction = m_species.at(eye).node().number;
            const Species::Size size = m_species.sizeOf(owner);
            const double height = size.height * size.scale;
            if (fraction <= 1 || height <= 0)
                continue;
            const double meant = std::min(1.0, fraction / height);
            m_report
                .warning("eye-above-hitbox", eye,
                         Text::tr("“%3” is a fraction of the hitbox's height, so the eye is at %1 blocks, "
                                  "above a box of %2.")
                             .arg(fraction * height, 2)
                             .arg(height, 2)
                             .arg(m_species.at(eye).field->label))
                .fix(Text::tr("Use %1").arg(meant, 2), json::Set{eye, formatNumber(meant, 2).toLatin1()});
        }
    }

    void checkSleep(const Pointer &resting) {
        const Node *written = m_subject.document->root.find(resting);
        if (!written || !written->isObject())
            return;
        if (m_species.flag(resting / "canSleep")) {
            if ((*written)["depth"].string == u"comatose" && m_species.version() == u"1.6")
                m_report
                    .warning("wakes-at-once", resting / "depth",
                             Text::tr("A fault in the mod wakes a comatose Pokémon at once."))
                    .fix(Text::tr("Use %1").arg(QString("normal")),
                         json::Set{resting / "depth", json::quoted("normal")});
            return;
        }
        for (const Node &member : written->children) {
            const Pointer filter = resting / member.key;
            if (const Text why = summaries().whyInert(m_species, filter);
                !why.isEmpty() && !m_report.hasErrorAt(filter))
                m_report.warning("filter-without-sleep", filter, why)
                    .fix(Text::tr("Let it sleep"), json::Set{resting / "canSleep", "true"});
        }
    }

    void checkStats(const Node &stats, const Pointer &at) {
        for (const Node &stat : stats.children) {
            if (stats.isObject() && stat.kind == json::Kind::Null)
                m_report
                    .error("null-value", at / stat.key,
                           Text::tr("The stat “%1” cannot be null.").arg(stat.key))
                    .fix(Text::tr("Remove it"), json::Remove{at / stat.key});
        }
    }

    /// Gathers what `block` would inherit, but now has at the default because the file leaves it out.
    void gatherLost(const Effective &before, const Pointer &at,
                    QList<std::pair<Pointer, Effective>> &lost) const {
        for (const Field *field : before.field->fields) {
            const Node *old = before.node().child(field->key);
            if (!old || field->hidden || !m_species.reads(*field))
                continue;
            const Effective inner{before.origin, field, before.document, old};
            const Node &fallback = m_species.at(at / field->key).node();
            const bool isDefault = !json::firstDifference(*old, fallback) ||
                                   (fallback.isNumber() && json::javaNumber(old->string) == fallback.number);
            if (field->type == Field::Type::Object)
                gatherLost(inner, at / field->key, lost);
            else if (!m_subject.document->root.find(at / field->key) && !isDefault)
                lost.append({at / field->key, inner});
        }
    }

    void checkReset(const Pointer &block) {
        const Effective own = m_species.at(block);
        if (!own.isWritten() || !own.field || own.field->type != Field::Type::Object ||
            !own.node().isObject())
            return;
        if (block == Pointer{"behaviour"} && !m_species.hasTarget()) {
            m_report.hint("resets-inherited", block,
                          Text::tr("This replaces the target's whole behaviour. Add the mod's jar as a "
                                   "library to see what is lost."));
            return;
        }
        QList<std::pair<Pointer, Effective>> lost;
        gatherLost(m_species.inherited(block), block, lost);
        if (lost.isEmpty())
            return;
        std::vector<Text> labels;
        for (const auto &[pointer, value] : lost)
            labels.push_back(value.field->label);
        auto entry =
            m_report.warning("resets-inherited", block,
                             Text::tr("This replaces the whole inherited block, so these fall back to their "
                                      "defaults: %1. If that is meant, write the defaults out.")
                                 .arg(Text::joined(labels, ", ")));
        for (const auto &[pointer, value] : lost)
            entry.fix(Text::tr("Keep the inherited values"), json::Set{pointer, value.source()});
    }

    const Species &m_species;
    const Subject &m_subject;
    Report &m_report;
};

/// Makes errors of what other readers forgive and this one does not, and says what an error costs.
Diagnostics asTheLoaderHasIt(Diagnostics problems) {
    for (Diagnostic &problem : problems) {
        const QString block = problem.pointer.isRoot() ? QString() : problem.pointer.parent().last();
        const bool isStat = block == u"baseStats" || block == u"evYield";
        if (problem.code == u"trailing-text") {
            problem.severity = Severity::Error;
            problem.message = Text::tr("Nothing may follow the closing brace, not even a comment.");
        } else if (isStat && problem.code == u"duplicate-key") {
            problem.severity = Severity::Error;
            problem.message = Text::tr("“%1” is given twice.").arg(problem.pointer.last());
        } else if (isStat && problem.code == u"unknown-key" && !problem.pointer.last().contains(u':')) {
            problem.severity = Severity::Error;
            problem.message =
                Text::tr(
                    "No stat is called “%1”. The mod spells it “defence”, with underscores between words.")
                    .arg(problem.pointer.last());
        }
        if (problem.severity == Severity::Error && problem.code != u"bad-file-name")
            problem.message = Text::tr("%1 This stops all species from loading.").arg(problem.message);
    }
    return problems;
}

class SpeciesRules final : public Rules {
public:
    Diagnostics check(const Subject &subject) const override {
        Report report(subject.creature.file, *subject.document, &speciesSchema().root());
        java::checkCreaturePath(subject, report);
        if (report.checkSyntax(Report::Comments::Allowed)) {
            const Species species(subject);
            checkAgainstSchema(speciesSchema().root(), *makeVocabulary(subject.files, subject.creature.pack),
                               report, {.coerces = true});
            checkFields(species, report);
            checkRiding(species, report);
            if (subject.document->root.isObject())
                SpeciesChecker(species, report).run();
        }
        return asTheLoaderHasIt(report.finish()) + checkSounds(subject);
    }

    Diagnostics checkPack(const Snapshot &files, const Pack &pack) const override {
        QSet<QString> creatures;
        for (const Creature &creature : layout().creatures(files, pack))
            creatures << creature.file;
        QStringList folders;
        for (const char *name :
             {"species", "species_additions", "species_features", "species_feature_assignments",
              "spawn_pool_world", "spawn_detail_presets", "spawn_rules", "global_species_features", "dexes",
              "dex_entries", "dex_additions", "dex_entry_additions"})
            folders << QString("data/*/") + name;
        for (const Asset kind : {Asset::Resolver, Asset::Model, Asset::Poser, Asset::Animation}) {
            for (const QString &folder : foldersOf(kind))
                folders << "assets/*/" + folder;
        }
        return java::PackMeta(files, pack, releases()).check() +
               java::checkPaths(files, pack, folders, creatures) +
               java::checkSyntax(files, pack, json::Dialect::Gson);
    }
};

} // namespace

const Rules &rules() {
    static const SpeciesRules instance;
    return instance;
}

} // namespace bestiary::cobblemon
