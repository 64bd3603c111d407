#include "core/games/ancient_creature/client/look_rules.h"
#include "core/games/ancient_creature/internal.h"
#include "core/games/ancient_creature/sounds/sounds.h"
#include "core/games/ancient_creature/species/behavior_rules.h"
#include "core/games/ancient_creature/species/play_advice.h"
#include "core/games/common/java/pack_files.h"
#include "core/schema/schema_check.h"

#include "core/games/common/java/paths.h"
#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;

/// The rules that compare fields. They run after defaults are filled in, so the field at fault may be absent.
class SpeciesChecker {
public:
    SpeciesChecker(const Species &species, const Vocabulary &vocabulary, Report &report)
        : m_species(species), m_vocabulary(vocabulary), m_report(report) {}

    void run() {
        checkEye();
        checkHunger();
        checkHerd();
        checkAttributes();
        checkBreathing();
        checkVariants();
        checkParents();
        checkBehavior(m_species, m_report);
        adviseOnPlay(m_species, m_report);
    }

private:
    /// Whether `high` is above `low`. Values that are already refused are not compared as well.
    bool exceeds(const Pointer &high, const Pointer &low) const {
        return m_species.number(high) > m_species.number(low) && !m_report.hasErrorAt(high) &&
               !m_report.hasErrorAt(low);
    }

    /// Reports `culprit` with both numbers, and offers to make it equal to `other`.
    void conflict(Severity severity, const QString &code, const Pointer &culprit, const Pointer &other,
                  const Text &message) {
        const Effective value = m_species.at(culprit);
        const double wanted = m_species.number(other);
        const Text shown = value.isWritten() ? Text::verbatim(formatNumber(value.node().number))
                                             : Text::tr("%1 by default").arg(value.node().number);
        m_report.add(severity, code, culprit, message.arg(shown).arg(wanted))
            .fix(Text::tr("Use %1").arg(wanted),
                 json::Set{culprit, value.field->spelled(m_species.at(other).node().number)});
    }

    void checkEye() {
        const Pointer eye{"physical", "eye_height"};
        const Pointer height{"physical", "height"};
        if (m_species.at(eye).isWritten() && exceeds(eye, height))
            conflict(Severity::Warning, "eye-above-hitbox", eye, height,
                     Text::tr("The eye (%1) is above the top of the hitbox (%2)."));
    }

    void checkHunger() {
        const Pointer max{"hunger", "max"};
        const Pointer hunt{"hunger", "hunt_threshold"};
        const Pointer full{"hunger", "full_threshold"};
        if (exceeds(hunt, full)) {
            conflict(Severity::Error, "inverted-range", full, hunt,
                     Text::tr("The sated level (%1) must not be below the hungry level (%2)."));
        } else if (exceeds(full, max)) {
            conflict(Severity::Warning, "never-sated", full, max,
                     Text::tr("The sated level (%1) is above the full meter (%2), so it is never sated."));
        }
        if (exceeds(hunt, max)) {
            conflict(Severity::Error, "inverted-range", hunt, max,
                     Text::tr("The hungry level (%1) must not be above the full meter (%2)."));
        }
    }

    void checkHerd() {
        const Pointer smallest{"care", "group_min"};
        const Pointer largest{"care", "group_max"};
        if (exceeds(smallest, largest)) {
            conflict(Severity::Error, "inverted-range", largest, smallest,
                     Text::tr("The largest herd (%1) must not be below the smallest (%2)."));
        }
    }

    void checkAttributes() {
        const Pointer attributes{"attributes"};
        const Pack &pack = m_species.subject().creature.pack;
        const bool forOldest =
            !pack.isLoose &&
            java::PackMeta(m_species.subject().files, pack, releases()).versions().contains("26.1");
        static const QStringList newIn262{"air_drag_modifier", "friction_modifier", "bounciness",
                                          "name_tag_distance", "below_name_distance"};
        const Effective map = m_species.at(attributes);
        for (const json::Node &entry : map.node().children) {
            const Pointer here = attributes / entry.key;
            const auto id = java::Id::split(entry.key);
            if (id.space != "minecraft" || m_report.isFull(Severity::Error) || m_report.hasErrorAt(here))
                continue;
            if (!map.field->named(id.path)) {
                m_report
                    .warning("ignored-attribute", here,
                             Text::tr("Creatures do not have “%1”, so the game ignores it.").arg(entry.key))
                    .atKey()
                    .fix(Text::tr("Remove it"), json::Remove{here, true});
            } else if (forOldest && newIn262.contains(id.path)) {
                m_report
                    .warning("needs-newer-version", here,
                             Text::tr("“%1” is believed to be new in Minecraft 26.2, so 26.1 would refuse "
                                      "this species. "
                                      "Remove it, or leave 26.1 out of the pack's settings.")
                                 .arg(entry.key))
                    .atKey()
                    .fix(Text::tr("Remove it"), json::Remove{here, true});
            } else if (forOldest && id.path == "knockback_resistance" && entry.number < 0) {
                m_report.warning(
                    "needs-newer-version", here,
                    Text::tr("Minecraft 26.1 probably raises a negative knockback resistance to 0."));
            }
        }
    }

    void checkBreathing() {
        const Pointer respiration{"respiration"};
        const bool aquatic = m_species.category() == "aquatic";
        if (m_species.string(respiration) != (aquatic ? "air" : "water") ||
            m_report.hasErrorAt({"entity_category"}))
            return;
        m_report
            .warning("cannot-breathe", respiration,
                     aquatic ? Text::tr("It lives in water but breathes only air, and does not surface by "
                                        "itself, so it drowns.")
                             : Text::tr("It breathes only water but does not live there, so it dries out."))
            .fix(Text::tr("Let it breathe both"), json::Set{respiration, "\"amphibious\""});
    }

    void checkVariants() {
        const Pointer variants{"variants"};
        const json::Node &list = m_species.at(variants).node();
        if (!list.isArray() || list.children.empty() || m_report.hasErrorAt(variants))
            return;
        QSet<QString> seen;
        double total = 0;
        for (qsizetype index = 0; const json::Node &variant : list.children) {
            const Pointer here = variants / index++;
            const QString &id = variant["id"].string;
            if (seen.contains(id)) {
                m_report.warning(
                    "repeated-variant", here / "id",
                    Text::tr("“%1” is listed twice. Skins chosen by position only ever see the first.")
                        .arg(id));
            }
            seen << id;
            total += m_species.number(here / "weight");
        }
        if (total == 0)
            m_report.warning("zero-weights", variants,
                             Text::tr("Every weight is 0, so every creature is the first variant."));
    }

    void checkParents() {
        const Pointer parents{"hybrid", "parents"};
        const Effective list = m_species.at(parents);
        if (!list.isWritten() || m_report.hasErrorAt(parents))
            return;
        const auto idOf = [&](const QString &index) {
            return m_vocabulary.normalised(*list.field->item, list.node()[index].string);
        };
        if (idOf("0") == idOf("1"))
            m_report.error(
                "same-parents", parents,
                Text::tr("A hybrid needs two different parents, but both are “%1”.").arg(idOf("0")));
    }

    const Species &m_species;
    const Vocabulary &m_vocabulary;
    Report &m_report;
};

class SpeciesRules final : public Rules {
public:
    Diagnostics check(const Subject &subject) const override {
        Report report(subject.creature.file, *subject.document, &speciesSchema().root());
        java::checkCreaturePath(subject, report);
        if (report.checkSyntax(Report::Comments::Refused)) {
            const auto vocabulary = makeVocabulary(subject.files, subject.creature.pack);
            checkAgainstSchema(speciesSchema().root(), *vocabulary, report);
            if (subject.document->root.isObject())
                SpeciesChecker(Species(subject), *vocabulary, report).run();
        }
        return withSoundChecks(subject, report.finish()) + checkLook(subject);
    }

    Diagnostics checkPack(const Snapshot &files, const Pack &pack) const override {
        // The advice rests on every species. The rest need not be done again when one is edited.
        return *files.remembered<Diagnostics>("layout" + pack.key(), [&](const Snapshot &current) {
            return checkLayout(current, pack);
        }) + adviceOnHunts(files, pack);
    }

private:
    static Diagnostics checkLayout(const Snapshot &files, const Pack &pack) {
        const java::PackFiles packFiles(files, pack);
        const QStringList species = packFiles.jsonFiles("data", modId + "/species").values();
        QStringList folders{"data/*/" + modId + "/species"};
        for (const char *name :
             {"species", "entity", "geo", "animations", "animation_controllers", "render_controllers"})
            folders << "assets/*/" + modId + u'/' + name;
        Diagnostics all = java::PackMeta(files, pack, releases()).check();
        all += java::checkPaths(files, pack, folders, {species.begin(), species.end()});
        return all + java::checkSyntax(files, pack);
    }
};

} // namespace

const Rules &rules() {
    static const SpeciesRules instance;
    return instance;
}

} // namespace bestiary::ancient_creature
