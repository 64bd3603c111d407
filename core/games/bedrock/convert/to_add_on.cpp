#include "core/games/bedrock/convert/to_add_on.h"

#include "core/games/bedrock/bedrock.h"
#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/texts.h"
#include "core/games/bedrock/convert/conversion_record.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/common/java/id.h"
#include "core/model/formats/reader.h"

#include <algorithm>
#include <cmath>

namespace bestiary::bedrock {
namespace {

using enum Finding::Fidelity;
using json::quoted;

QString identifierFor(const QString &id) {
    const auto word = [](const QString &text) {
        const QString plain = plainWord(text);
        return !plain.isEmpty() && plain.front().isLetter() ? plain : "mob_" + plain;
    };
    const QString space = word(id.section(u':', 0, 0));
    // An id of the game's own namespace would replace one of its entities, or else be refused.
    return (space == "minecraft" || space == "minecon" ? "custom" : space) + u':' + word(id.section(u':', 1));
}

/// The first creature's skin serves until the author chooses a picture.
QByteArray iconOf(const Blueprint &blueprint) {
    constexpr int side = 256;
    const QByteArray png = blueprint.look ? blueprint.look->textures.value("default") : plainTexture();
    const QImage skin =
        readTexture("skin.png", [&](const QString &) { return Result<QByteArray>(png); }).valueOr({});
    return pngBytes(skin.scaled(side, side, Qt::KeepAspectRatioByExpanding).copy(0, 0, side, side));
}

class AddOnBuilder {
public:
    AddOnBuilder(const Blueprint &blueprint, const Snapshot &files, QString folder)
        : m_blueprint(blueprint),
          m_files(files),
          m_folder(std::move(folder)),
          m_job{blueprint, identifierFor(blueprint.id)} {}

    Converter::Built build() {
        findPacks();
        m_record.emplace(m_files, m_behavior + "/bestiary.json", m_blueprint.id);
        addNames();
        findFood(m_job);
        if (const QByteArray table = builtLoot(m_job); !table.isEmpty())
            write(m_behavior + u'/' + m_job.lootTable, table);
        write(entityFile(), builtEntity(m_job));
        for (const auto &[path, table] : std::as_const(m_job.saddleTables).asKeyValueRange())
            write(m_behavior + u'/' + path, table);
        addSpawnRules();
        addSounds();
        if (m_blueprint.look) {
            const auto look = builtLook(m_job, *m_blueprint.look);
            for (const auto &[path, bytes] : look.asKeyValueRange())
                write(m_resources + u'/' + path, bytes);
        }
        m_changes.changes += m_record->changes();
        return {m_changes, m_job.findings, m_record->conflicts()};
    }

private:
    /// Whether `file`, or its entry `key`, has to be written. The record names it by its place in its half,
    /// since the folders of the halves may be renamed.
    bool claim(const QString &file, const QString &key, const Content &present, const QByteArray &fresh) {
        const QString path = isWithin(file, m_resources) ? "resources/" + pathWithin(file, m_resources)
                                                         : "behavior/" + pathWithin(file, m_behavior);
        return m_record->claim(file, key.isEmpty() ? path : path + u'#' + key, present, fresh);
    }

    void write(const QString &file, const QByteArray &bytes) {
        if (claim(file, {}, m_files.exists(file) ? Content(m_files.read(file).valueOr({})) : Content(),
                  bytes))
            m_changes.changes << Change{file, WriteFile{bytes}};
    }

    void writeTexts(const QString &file, const QMap<QString, QString> &texts) {
        const auto known = Texts::in(m_files, file);
        QMap<QString, QString> needed;
        for (const auto &[key, text] : texts.asKeyValueRange()) {
            const auto line = known->lines.constFind(key);
            const Content present =
                line == known->lines.cend() ? Content() : line->value.simplified().toUtf8();
            if (claim(file, key, present, text.simplified().toUtf8()))
                needed.insert(key, text);
        }
        // Each may add to the list of languages, so each must see what the one before it did.
        m_changes.changes << Change{file, Deferred{[file, needed](const Snapshot &files) {
                                        return ChangeSet{{}, setTexts(files, file, needed)};
                                    }}};
    }

    void writeEntry(const FileKind &kind, const QString &file, const json::Pointer &place,
                    const QByteArray &value) {
        // An entry is laid out to suit the file that it lands in.
        const auto withoutLayout = [](const QByteArray &text) { return text.simplified().replace(' ', ""); };
        const auto document = documentAt(m_files, file);
        const json::Node *before = document->root.find(place);
        const bool isSame = before && !json::firstDifference(*before, json::Document::parse(value).root);
        const Content present =
            before ? withoutLayout(isSame ? value : document->source(before->span)) : Content();
        if (claim(file, place.last(), present, withoutLayout(value)))
            m_changes.changes << kind.settingEntry(file, place, value);
    }

    /// An add-on that is there already may call its halves anything.
    void findPacks() {
        QMap<Half, QStringList> found;
        for (const QString &root : layout().rootsUnder(m_files, m_folder)) {
            // One that lies any deeper is somebody else's.
            const QString above = folderOf(root);
            const bool isNear =
                above == m_folder || (folderOf(above) == m_folder && above.endsWith("_packs"));
            for (const Half half : {Half::Behavior, Half::Resources}) {
                if (isNear && Manifest::in(m_files, root)->holds(half))
                    found[half] << root;
            }
        }
        if (found[Half::Behavior].size() == 1 && found[Half::Resources].size() == 1) {
            m_behavior = found[Half::Behavior].first();
            m_resources = found[Half::Resources].first();
            return;
        }
        if (m_files.exists(Manifest::fileIn(m_folder)))
            m_changes.refusal =
                Text::tr(
                    "%1 is one half of an add-on. Choose the folder that holds both halves, or a new one.")
                    .arg(fileNameOf(m_folder));
        m_behavior = folderFor(m_folder, Half::Behavior);
        m_resources = folderFor(m_folder, Half::Resources);
        const QString name = java::readableName(m_job.id.section(u':', 0, 0));
        m_changes.changes +=
            newAddOn(m_files, m_folder,
                     {.name = name, .description = "Creatures of " + name, .icon = iconOf(m_blueprint)});
    }

    /// Where an earlier conversion put the entity, or else a place that no other entity has.
    QString entityFile() const {
        for (const Creature &creature : layout().creatures(m_files, {&game(), {m_behavior}})) {
            if (creature.id == m_job.id)
                return creature.file;
        }
        const QString usual = m_behavior + u'/' + entityPath(m_job.id);
        return documentAt(m_files, usual)->error ? usual
                                                 : m_behavior + "/entities/" + fileStem(m_job.id) + ".json";
    }

    void addNames() {
        int count = 0;
        for (const json::Node &language : fromJava()["languages"].children) {
            const QString name = m_blueprint.names.value(language.string.toLower());
            if (name.isEmpty())
                continue;
            ++count;
            const QString file = m_resources + u'/' + languagePath(language.string);
            writeTexts(file, {{nameKey(m_job.id), name},
                              {spawnEggKey(m_job.id),
                               language.string.startsWith("en_") ? spawnEggName(name) : name}});
        }
        if (m_job.id == m_blueprint.id)
            m_job.note(Exact, Text::tr("Identifier"), Text::verbatim(m_job.id));
        else
            m_job.note(
                Approximate, Text::tr("Identifier"),
                Text::tr("It is %1, since Bedrock does not take %2.").arg(m_job.id).arg(m_blueprint.id));
        m_job.note(Exact, Text::tr("Name"),
                   Text::tr("%1, in %n language(s).", nullptr, count).arg(m_blueprint.names.value("en_us")));
        if (count < m_blueprint.names.size())
            m_job.note(
                Lost, Text::tr("Name"),
                Text::tr("Bedrock lacks %n of its language(s).", nullptr, m_blueprint.names.size() - count));
    }

    /// The editions share few biome tags, so this goes by the words in the names.
    QStringList biomeTags(const QStringList &biomes) const {
        QStringList tags;
        for (const QString &biome : biomes) {
            const QString words = u'_' + plainWord(biome.section(u':', -1)) + u'_';
            const auto &known = fromJava()["biomes"].children;
            const auto match = std::ranges::find_if(
                known, [&](const json::Node &word) { return words.contains(u'_' + word.key + u'_'); });
            if (match != known.end())
                tags << match->string;
        }
        tags.removeDuplicates();
        if (tags.isEmpty() || tags.contains("overworld"))
            return m_job.swims() ? QStringList{"ocean"} : QStringList{"overworld"};
        return tags;
    }

    void addSpawnRules() {
        if (!m_blueprint.spawning)
            return;
        const bool swims = m_job.swims();
        const QStringList tags = biomeTags(m_blueprint.spawning->biomes);
        QByteArrayList filters;
        for (const QString &tag : tags)
            filters << objectOf(
                {{"test", quoted("has_biome_tag")}, {"operator", quoted("==")}, {"value", quoted(tag)}});
        Members condition{{"minecraft:spawns_on_surface", "{}"}};
        if (swims)
            condition.emplaceBack("minecraft:spawns_underwater", "{}");
        else if (!tags.contains("nether") && !tags.contains("the_end"))
            condition.emplaceBack("minecraft:brightness_filter",
                                  R"({"min": 7, "max": 15, "adjust_for_weather": false})");
        const Blueprint::Range &group = m_blueprint.spawning->group;
        condition +=
            Members{{"minecraft:weight", R"({"default": 2})"},
                    {"minecraft:herd",
                     objectOf({{"min_size", numberOf(group.least)}, {"max_size", numberOf(group.most)}})},
                    {"minecraft:biome_filter", objectOf({{"any_of", arrayOf(filters)}})}};
        const QByteArray description =
            objectOf({{"identifier", quoted(m_job.id)},
                      {"population_control", quoted(swims ? "water_animal" : "animal")}});
        write(m_behavior + "/spawn_rules/" + fileStem(m_job.id) + ".json",
              tidy(objectOf(
                  {{"format_version", quoted("1.8.0")},
                   {"minecraft:spawn_rules", objectOf({{"description", description},
                                                       {"conditions", arrayOf({objectOf(condition)})}})}})));
        m_job.note(Approximate, Text::tr("Spawning"),
                   Text::tr("It spawns wild, rarely, in biomes tagged %1.").arg(tags.join(", ")));
    }

    void addSounds() {
        const BuiltSounds sounds = builtSounds(m_job);
        if (!sounds.entry.isEmpty())
            writeEntry(soundsKind(), m_resources + "/sounds.json", soundsPointer(m_job.id), sounds.entry);
        const QString file = m_resources + u'/' + definitionsPath;
        for (const auto &[name, definition] : sounds.definitions.asKeyValueRange())
            writeEntry(soundDefinitionsKind(), file, definitionPointer(documentAt(m_files, file)->root, name),
                       definition);
        for (const auto &[path, bytes] : sounds.files.asKeyValueRange())
            write(m_resources + u'/' + path, bytes);
    }

    const Blueprint &m_blueprint;
    const Snapshot &m_files;
    QString m_folder;
    Job m_job;
    QString m_behavior;
    QString m_resources;
    std::optional<ConversionRecord> m_record; ///< Once the halves are known.
    ChangeSet m_changes;
};

class AddOnConverter final : public Converter {
public:
    bool builds() const override { return true; }
    Built build(const Blueprint &blueprint, const Snapshot &files, const QString &folder) const override {
        return AddOnBuilder(blueprint, files, folder).build();
    }
};

} // namespace

const Converter &converter() {
    static const AddOnConverter instance;
    return instance;
}

const json::Node &fromJava() {
    static const auto document = json::Document::parse(resourceBytes(":/games/bedrock/from-java.json"));
    return document.root;
}

QString Job::named(const QString &name) const {
    return id.section(u':', 0, 0) + u':' + name;
}

QString Job::family() const {
    return plainWord(id);
}

bool Job::has(Blueprint::Goal::Kind kind) const {
    return std::ranges::count(blueprint.goals, kind, &Blueprint::Goal::kind) > 0;
}

QByteArray numberOf(double number) {
    // Seven digits in all, which is what a game's floats hold. More would show their noise.
    const auto wholeDigits = int(std::log10(std::clamp(std::abs(number), 1.0, 1e6))) + 1;
    return formatNumber(number, 7 - wholeDigits).toLatin1();
}

} // namespace bestiary::bedrock
