#include "core/games/common/java/layout.h"
#include "core/games/cobblemon/cobblemon.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/common/java/pack_files.h"
#include "core/json/skim.h"

#include <QFileInfo>

#include "core/games/cobblemon/names.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

bool isInAdditions(const Creature &creature) {
    return creature.file.contains(u"/species_additions/") &&
           creature.pack.relativePath(creature.file).section(u'/', 2, 2) == u"species_additions";
}

/// What the game shows for the species `id`, whose file gives it the name `written`.
QString shownName(const Snapshot &files, const Pack &pack, const java::Id &id, const QString &written) {
    const QString own = written.simplified();
    const QString language = java::PackFiles(files, pack).find(languagePath(id.space));
    const QString shown =
        languageKind().document(files, language)->root[languageKey(id.space, own)].string.simplified();
    return !shown.isEmpty() ? shown : !own.isEmpty() ? own : java::readableName(id.path);
}

/// Empty unless the file spells its `name` as standard JSON does.
QString skimmedName(const Snapshot &snapshot, const QString &file) {
    return *snapshot.remembered<QString>("species name" + file, [&](const Snapshot &files) {
        const QByteArray text = files.read(file).valueOr({});
        QByteArrayView name;
        json::skim(text, 1, [&](const json::Glimpse &member) {
            if (member.keys.front() == QByteArrayView("name"))
                name = member.string;
        });
        return json::unescaped(name);
    });
}

class SpeciesLayout final : public java::ModLayout {
public:
    SpeciesLayout() : ModLayout(modId, {"data/*/species", "data/*/species_additions", "assets/*/bedrock"}) {}

    // Nearly every add-on uses the mod's own namespace, so it is a species that halves must have in common.
    PackPart describe(const Snapshot &files, const QString &root) const override {
        PackPart part = ModLayout::describe(files, root);
        const Pack alone{&game(), {root}};
        if (part.isHalf()) {
            const Index index(files, alone);
            const QStringList ids = part.hasGameplay ? index.definitions(registryOfCreatures(false)).keys() +
                                                           index.definitions(registryOfCreatures(true)).keys()
                                                     : index.definitions(registryOf(Asset::Resolver)).keys();
            part.names = {ids.begin(), ids.end()};
        }
        return part;
    }

    bool recognises(const json::Document &document) const override {
        static const QStringList telling{
            "nationalPokedexNumber", "primaryType", "baseStats", "baseScale", "behaviour", "eggGroups"};
        const auto isThere = [&](const QString &key) {
            return document.error ? document.text.contains(key.toLatin1())
                                  : document.root.child(key) != nullptr;
        };
        return std::ranges::any_of(telling, isThere) ||
               document.root["target"].string.startsWith(modId + u':');
    }

    QList<Creature> creatures(const Snapshot &files, const Pack &pack) const override {
        if (pack.isLoose)
            return {{pack, pack.roots.first(), QFileInfo(pack.roots.first()).completeBaseName()}};
        QList<Creature> result;
        const Index index(files, pack);
        for (const bool isAddition : {false, true}) {
            const Index::Definitions &all = index.definitions(registryOfCreatures(isAddition));
            QStringList ids = all.keys();
            ids.sort();
            for (const QString &id : std::as_const(ids)) {
                for (const Mention &namesake : all[id]) {
                    if (pack.holds(namesake.file))
                        result << Creature{pack, namesake.file, namesake.text};
                }
            }
        }
        return result;
    }

    QString nameOf(const Snapshot &files, const Pack &pack) const override {
        return java::PackMeta(files, pack, releases()).name();
    }

    QString nameOf(const Snapshot &files, const Creature &creature) const override {
        const Subject subject(files, creature);
        const auto id = java::Id::split(speciesIdOf(subject));
        if (isAddition(subject))
            return java::readableName(id.path);
        return shownName(files, creature.pack, id, subject.document->root["name"].string);
    }

    Text captionOf(const Snapshot &files, const Creature &creature) const override {
        const Text name = ModLayout::captionOf(files, creature);
        return isAddition({files, creature}) ? Text::tr("%1 (addition)").arg(name) : name;
    }

    Text quickCaptionOf(const Snapshot &files, const Creature &creature) const override {
        const bool isPlain = !creature.pack.isLoose && !isInAdditions(creature);
        const QString name = isPlain ? skimmedName(files, creature.file) : QString();
        if (name.isEmpty())
            return captionOf(files, creature);
        return Text::verbatim(shownName(files, creature.pack, java::Id::split(creature.id, modId), name));
    }

private:
    // Other mods have a `species` folder too.
    bool isEvidence(const Snapshot &files, const QString &file) const override {
        if (!file.endsWith(u".json"))
            return false;
        return file.contains(u"/bedrock/pokemon/") || file.contains(u"/species_additions/") ||
               file.contains(u'/' + modId + u'/') || recognises(*files.json(file));
    }
};

} // namespace

QString speciesFile(const Snapshot &files, const Pack &pack, const QString &id) {
    return Index(files, pack).fileOf(registryOfCreatures(false), id);
}

bool isAddition(const Subject &subject) {
    return subject.creature.pack.isLoose ? subject.document->root.child("target") != nullptr
                                         : isInAdditions(subject.creature);
}

QString speciesIdOf(const Subject &subject) {
    const QString target =
        isAddition(subject) ? subject.document->root["target"].string.toLower() : QString();
    return java::Id::split(target.isEmpty() ? subject.creature.id : target, modId).toString();
}

Text nameOfSpecies(const Snapshot &files, const Pack &pack, const QString &id) {
    const QString file = speciesFile(files, pack, id);
    return Text::verbatim(file.isEmpty() ? java::readableName(java::Id::split(id).path)
                                         : layout().nameOf(files, Creature{pack, file, id}));
}

const Layout &layout() {
    static const SpeciesLayout instance;
    return instance;
}

} // namespace bestiary::cobblemon
