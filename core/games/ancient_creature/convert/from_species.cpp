#include "core/games/ancient_creature/convert/from_species.h"

#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/play/stats.h"
#include "core/games/ancient_creature/species/species.h"
#include "core/games/common/java/game_data.h"
#include "core/games/common/java/pack_files.h"
#include "core/games/common/java/sounds.h"
#include "core/games/ticks.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using Fidelity = Finding::Fidelity;
using Goal = Blueprint::Goal;
using json::Node;
using json::Pointer;

/// An option has one meaning in whichever component has it.
Goal goalOf(const Species &species, const Pointer &address, Goal::Kind kind) {
    enum class Unit { Plain, Ticks, OneIn };
    static const QList<std::tuple<QStringList, double Goal::*, Unit>> numbers{
        {{"speed_modifier", "speed_multiplier", "walk_speed"}, &Goal::speed, Unit::Plain},
        {{"sprint_speed"}, &Goal::sprint, Unit::Plain},
        {{"range", "look_distance", "wander_range", "search_range", "radius"}, &Goal::range, Unit::Plain},
        {{"vertical_range", "height"}, &Goal::height, Unit::Plain},
        {{"stop_distance"}, &Goal::nearest, Unit::Plain},
        {{"probability"}, &Goal::chance, Unit::Plain},
        {{"interval", "random_interval", "chance"}, &Goal::chance, Unit::OneIn},
        {{"duration", "roar_duration"}, &Goal::duration, Unit::Ticks},
        {{"roar_cooldown", "dive_after"}, &Goal::cooldown, Unit::Ticks}};
    using enum Goal::Trait;
    static const QList<std::pair<QString, Goal::Trait>> flags{{"adults_only", AdultsOnly},
                                                              {"requires_hunger", OnlyWhenHungry},
                                                              {"can_scare", Timid},
                                                              {"follow_without_sight", Persistent},
                                                              {"alert_others", AlertsKin},
                                                              {"break_blocks", BreaksBlocks},
                                                              {"from_players", MindsPlayers},
                                                              {"target_players", MindsPlayers},
                                                              {"require_weapon", MindsOnlyArmedPlayers},
                                                              {"from_predators", MindsOtherCreatures},
                                                              {"target_aquatic_life", MindsOtherCreatures},
                                                              {"require_in_water", OnlyInWater}};

    Goal goal{.kind = kind, .priority = int(species.number(address / "priority"))};
    for (const auto &[options, member, unit] : numbers) {
        for (const QString &option : options) {
            if (const Effective value = species.at(address / option);
                !value.field || !value.node().isNumber())
                continue;
            const double number = species.number(address / option);
            goal.*member = unit == Unit::Ticks   ? number / ticksPerSecond
                           : unit == Unit::OneIn ? 1 / std::max(1.0, number)
                                                 : number;
        }
    }
    for (const auto &[option, trait] : flags) {
        if (species.at(address / option).field && species.flag(address / option))
            goal.traits << trait;
    }
    if (kind == Goal::Kind::Graze || kind == Goal::Kind::CircleTarget)
        goal.traits << AdultsOnly;
    return goal;
}

class Describer {
public:
    explicit Describer(const Subject &subject) : m_subject(subject), m_species(subject) {}

    Result<Blueprint> describe() {
        m_result.id = m_subject.creature.id;
        describeNames();
        describeBody();
        describeStats();
        describeGoals();
        describeFoodAndLoot();
        describeLife();
        describeRiding();
        listLosses();
        const auto dressed = describeLook(m_subject, m_result);
        describeRecordings();
        return dressed ? Result<Blueprint>(m_result) : dressed.failure();
    }

private:
    void lose(const Text &topic, const Text &detail) {
        m_result.findings << Finding{Fidelity::Lost, topic, detail};
    }

    void describeNames() {
        const auto id = java::Id::split(m_subject.creature.id);
        m_result.names.insert("en_us", layout().nameOf(m_subject.files, m_subject.creature));
        const auto languages =
            java::PackFiles(m_subject.files, m_subject.creature.pack).jsonFiles("assets", "lang");
        for (const auto &[language, file] : languages.asKeyValueRange()) {
            if (const QString name = m_subject.files.json(file)->root[languageKey(id)].string;
                !name.isEmpty())
                m_result.names.insert(language.section(u':', 1), name);
        }
    }

    void describeBody() {
        using Habitat = Blueprint::Habitat;
        const QString category = m_species.category();
        m_result.habitat = category == "aquatic"  ? Habitat::Water
                           : category == "flying" ? Habitat::Air
                                                  : Habitat::Land;
        m_result.breathesAir = m_species.string({"respiration"}) != "water";
        m_result.breathesWater = m_species.string({"respiration"}) != "air";
        m_result.width = m_species.number({"physical", "width"});
        m_result.height = m_species.number({"physical", "height"});
        m_result.adultScale = m_species.scale({});
        m_result.babyScale = m_species.scale({{"age", "baby"}});
        m_result.growingTime = m_species.number({"growth", "adult_age"}) / ticksPerSecond;
    }

    void describeStats() {
        QStringList used{"scale"};
        const auto attribute = [&](const QString &name) {
            used << name;
            return m_species.attribute(name);
        };
        const bool flies = m_result.habitat == Blueprint::Habitat::Air;
        m_result.stats = {.health = attribute("max_health"),
                          .speed = attribute(flies ? "flying_speed" : "movement_speed"),
                          .attackDamage = attribute("attack_damage"),
                          .attackKnockback = attribute("attack_knockback"),
                          .followRange = attribute("follow_range"),
                          .temptRange = attribute("tempt_range"),
                          .knockbackResistance = attribute("knockback_resistance"),
                          .stepHeight = attribute("step_height"),
                          .jumpStrength = attribute("jump_strength"),
                          .armor = attribute("armor"),
                          .fallDamage = flies ? 0 : attribute("fall_damage_multiplier"),
                          .gravity = attribute("gravity") / 0.08,
                          .breath = 15 * (1 + attribute("oxygen_bonus"))};
        std::vector<Text> others;
        for (const Node &written : m_subject.document->root["attributes"].children) {
            const auto id = java::Id::split(written.key);
            const Field *field = m_species.at({"attributes", id.path}).field;
            if (id.space != "minecraft" || !used.contains(id.path))
                others.push_back(id.space == "minecraft" && field && !field->label.isEmpty()
                                     ? field->label
                                     : Text::verbatim(written.key));
        }
        if (!others.empty())
            lose(Text::tr("Attributes"), Text::tr("These are left out: %1.").arg(Text::joined(others, ", ")));
    }

    void describeGoals() {
        for (const Species::Component &component : m_species.components()) {
            const auto kind = kindNamed(component.name);
            if (component.isSuperseded || !m_species.whySkipped(component).isEmpty())
                continue;
            if (!kind) {
                lose(Text::verbatim(component.name), Text::tr("This behaviour comes from another mod."));
            } else if (*kind != Goal::Kind::Breed || !m_species.isHybrid()) {
                m_result.goals << goalOf(m_species, component.address, *kind);
                m_result.goals.last().name = nameOf(component);
            }
        }
    }

    Text nameOf(const Species::Component &component) const {
        const Effective value = m_species.at(component.address);
        return value.field->resolved(value.node()).label;
    }

    void describeFoodAndLoot() {
        const java::GameData data(m_subject.files, m_subject.creature.pack);
        const Node &items = m_species.at({"diet", "items"}).node();
        for (const Node &item : items.children)
            m_result.food << java::Id::split(item.string).toString();
        if (items.isString()) {
            QStringList unknown;
            for (const QString &member : data.membersOf("item", items.string))
                (member.startsWith(u'#') ? unknown : m_result.food) << member;
            if (!m_result.food.isEmpty())
                m_result.findings << Finding{
                    Fidelity::Approximate, Text::tr("Food tag"),
                    Text::tr("%1 became a list of %n item(s), which other packs cannot add to.", nullptr,
                             m_result.food.size())
                        .arg(items.string)};
            if (!unknown.isEmpty())
                lose(Text::tr("Food tag"),
                     Text::tr("What %1 holds is not known. Add the game's or the mod's jar as a library.")
                         .arg(unknown.join(", ")));
        }
        if (const QString table = m_species.string({"loot_table"}); !table.isEmpty())
            m_result.loot = data.loot(java::Id::split(table, modId), m_result.findings);
    }

    void describeLife() {
        for (qsizetype index = 0; index < std::ssize(m_species.at({"variants"}).node().children); ++index) {
            const Pointer variant = Pointer{"variants"} / index;
            m_result.variants << Blueprint::Variant{m_species.string(variant / "id"),
                                                    m_species.number(variant / "weight")};
        }
        for (const QString occasion : {"ambient", "hurt", "death", "step", "attack", "alert"}) {
            if (const QString sound = m_species.string({"sounds", occasion}); !sound.isEmpty())
                m_result.sounds.insert(occasion, java::Id::split(sound).toString());
        }
        m_result.ambientInterval = m_species.number({"sounds", "ambient_interval"}) / ticksPerSecond;
        if (m_species.isHybrid())
            return;
        const QString social = m_species.string({"care", "social"});
        const double company = social == "pair" ? 2 : 1;
        m_result.spawning =
            Blueprint::Spawning{java::GameData(m_subject.files, m_subject.creature.pack)
                                    .membersOf("worldgen/biome", m_species.string({"spawn", "biomes"})),
                                social == "herd" ? Blueprint::Range{m_species.number({"care", "group_min"}),
                                                                    m_species.number({"care", "group_max"})}
                                                 : Blueprint::Range{company, company}};
    }

    void describeRecordings() {
        const QStringList cued = m_result.look ? m_result.look->sounds.values() : QStringList();
        for (const QString &sound : m_result.sounds.values() + cued) {
            // Minecraft's own are not ours to copy, should its jar be a library.
            if (sound.startsWith(u"minecraft:") || m_result.recordings.contains(sound))
                continue;
            for (const QString &file : java::filesOfSound(m_subject.files, m_subject.creature.pack, sound)) {
                if (const auto bytes = m_subject.files.read(file))
                    m_result.recordings[sound] << *bytes;
            }
        }
    }

    void describeRiding() {
        if (!m_species.flag({"riding", "rideable"}))
            return;
        const QString ability = m_species.string({"riding", "ability"});
        const bool lunges = ability == "charge" || ability == "pounce";
        m_result.riding = Blueprint::Riding{{0, float(m_result.height), 0},
                                            lunges ? m_species.number({"riding", "power"}) : 0,
                                            m_species.number({"riding", "cooldown"}) / ticksPerSecond};
        if (!lunges && ability != "none")
            lose(Text::tr("Riding ability"),
                 Text::tr("%1 is the mod's own move.").arg(m_species.choiceLabel({"riding", "ability"})));
    }

    void listLosses() {
        lose(Text::tr("Eye height"), Text::tr("It was %1. The game will work one out from the hitbox.")
                                         .arg(m_species.number({"physical", "eye_height"})));
        lose(Text::tr("Hunger"),
             Text::tr("The hunger meter is the mod's own. The creature never hungers or starves."));
        lose(Text::tr("Care"),
             Text::tr("Comfort, with its climate, company and pen space, is the mod's own."));
        lose(Text::tr("Owners"),
             Text::tr("It has no owner, and takes no commands to stay, follow or go home."));
        if (m_species.isHybrid())
            lose(Text::tr("Hybrid"),
                 Text::tr(
                     "Its parents cannot be spliced. It stays sterile, and comes only from its spawn egg."));
        else
            lose(Text::tr("Fossils and eggs"),
                 Text::tr("There are no fossils to find, and no eggs to incubate."));
    }

    const Subject &m_subject;
    Species m_species;
    Blueprint m_result;
};

class SpeciesConverter final : public Converter {
public:
    bool describes() const override { return true; }
    Result<Blueprint> describe(const Subject &subject) const override {
        return Describer(subject).describe();
    }
};

} // namespace

const Converter &converter() {
    static const SpeciesConverter instance;
    return instance;
}

} // namespace bestiary::ancient_creature
