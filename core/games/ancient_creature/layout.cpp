#include "core/games/common/java/layout.h"
#include "core/games/ancient_creature/internal.h"
#include "core/games/common/java/pack_files.h"

#include <QFileInfo>

namespace bestiary::ancient_creature {
namespace {

class SpeciesLayout final : public java::ModLayout {
public:
    SpeciesLayout() : ModLayout("ancient-creature", {"data/*/" + modId, "assets/*/" + modId}) {}

    bool recognises(const json::Document &document) const override {
        if (document.error)
            return document.text.contains("\"physical\"") || document.text.contains("\"entity_category\"");
        const json::Node &root = document.root;
        return root.child("physical") || root.child("entity_category") || root["behavior"].child("profile") ||
               root["behavior"].child("components");
    }

    QList<Creature> creatures(const Snapshot &files, const Pack &pack) const override {
        if (pack.isLoose)
            return {{pack, pack.roots.first(), QFileInfo(pack.roots.first()).completeBaseName()}};
        QList<Creature> result;
        const auto species = java::PackFiles(files, pack).jsonFiles("data", modId + "/species");
        for (const auto &[id, file] : species.asKeyValueRange())
            result << Creature{pack, file, id};
        return result;
    }

    QString nameOf(const Snapshot &files, const Pack &pack) const override {
        return java::PackMeta(files, pack, releases()).name();
    }

    QString nameOf(const Snapshot &files, const Creature &creature) const override {
        const QString name = englishName(files, creature).value_or(QString());
        return name.isEmpty() ? java::readableName(java::Id::split(creature.id).path) : name;
    }
};

} // namespace

QString speciesPath(const QString &top, const java::Id &id) {
    return top + u'/' + id.space + u'/' + modId + "/species/" + id.path + ".json";
}

QString languagePath(const java::Id &id, const QString &language) {
    return "assets/" + id.space + "/lang/" + language + ".json";
}

QList<Change> naming(const Snapshot &files, const Pack &pack, const java::Id &id, const QString &name,
                     const QString &language) {
    return java::setKey(files, java::PackFiles(files, pack).placeFor(languagePath(id, language)),
                        {languageKey(id)}, json::quoted(name));
}

QString languageKey(const java::Id &id) {
    return "species." + id.space + u'.' + id.path;
}

std::optional<QString> englishName(const Snapshot &files, const Creature &species) {
    const auto id = java::Id::split(species.id);
    const auto everywhere = java::PackFiles::withLibraries(files, species.pack);
    const auto nameIn = [&](const QString &file) {
        const auto language = files.json(file);
        const json::Node *name = language->root.child(languageKey(id));
        return name ? std::optional(name->string.simplified()) : std::nullopt;
    };
    if (auto name = nameIn(everywhere.find(languagePath(id))))
        return name;
    // The game pools the language files of all namespaces.
    const auto languages = everywhere.jsonFiles("assets", "lang");
    for (const auto &[language, file] : languages.asKeyValueRange()) {
        if (auto name = language.endsWith(u":en_us") ? nameIn(file) : std::nullopt)
            return name;
    }
    return std::nullopt;
}

const Layout &layout() {
    static const SpeciesLayout instance;
    return instance;
}

} // namespace bestiary::ancient_creature
