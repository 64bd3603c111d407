#include "core/games/hytale/npc/links.h"
#include "core/games/hytale/asset_kinds.h"
#include "core/games/hytale/client/sources.h"
#include "core/games/hytale/internal.h"
#include "core/games/hytale/manifest.h"
#include "core/games/hytale/npc/kinds.h"

namespace bestiary::hytale {
namespace {

FileKind definitionKind() {
    FileKind kind = storeKind(Text::tr("Definition"), definitions);
    kind.schema = definitionSchema;
    kind.isCreature = true;
    kind.dialect = json::Dialect::Standard;
    kind.findReferences = nullptr;
    return kind;
}

/// A file's id is its path from Common. The game insists on the top folder, so that stands where a namespace
/// would, and a rename leaves it alone.
FileKind commonKind(const Text &label, const QString &registry, const QString &path) {
    return {.label = label,
            .where = {QString("Common/" + path)},
            .format = path.endsWith(u".png") ? FileKind::Format::Picture : FileKind::Format::Json,
            .pathRegistry = registry,
            .pathId = path};
}

Diagnostics checkManifest(const Snapshot &files, const Pack &pack, const QString &file) {
    return Manifest(files, folderOf(file)).check(*pack.game->vocabulary(files, pack, file));
}

class DefinitionFiles final : public GameFiles {
public:
    DefinitionFiles() {
        for (const FileKind &kind : m_all)
            m_kinds << &kind;
        m_kinds << &sourcesKind() << npcKinds() << &m_other;
    }

    const QList<const FileKind *> &kinds() const override { return m_kinds; }

    QStringList layersOf(const Snapshot &files, const Pack &pack, const FileKind &,
                         const QString &) const override {
        return Assets(files, pack).roots();
    }

    void resolve(Mention &mention) const override {
        // The schema tells these apart because the game takes them from different folders.
        static const QHash<QString, QString> registries{
            {"parent", definitions.registry}, {"appearance", definitions.registry}, {"role-template", "role"},
            {"attachment-model", "model"},    {"attachment-texture", "texture"},    {"icon", "texture"}};
        const bool isSuper = mention.registry == u"parent" && mention.text == u"super";
        mention.registry = registries.value(mention.registry, mention.registry);
        const bool isPath = mention.registry == u"model" || mention.registry == u"texture" ||
                            mention.registry == u"animation";
        mention.id = isSuper ? QString() : isPath ? mention.text : mention.text.toLower();
    }

    Links links(const Subject &creature) const override { return npcLinks(creature) << originLink(creature); }
    QByteArray renamedInText(const Subject &creature, const QString &newId,
                             const QByteArray &text) const override {
        return withRenamedNameKeys(creature, newId, text);
    }
    Copied copied() const override { return Copied::None; }

private:
    std::vector<FileKind> m_all{definitionKind(),
                                commonKind(Text::tr("Model"), "model", "{ns}/{path}.blockymodel"),
                                commonKind(Text::tr("Animation"), "animation", "{ns}/{path}.blockyanim"),
                                commonKind(Text::tr("Icon"), "texture", "Icons/{ns}/{path}.png"),
                                commonKind(Text::tr("Texture"), "texture", "{ns}/{path}.png"),
                                {.label = Text::tr("Manifest"),
                                 .where = {"manifest.json"},
                                 .schema = manifestSchema,
                                 .isListed = true,
                                 .check = checkManifest},
                                storeKind(Text::tr("Sound"), soundEvents),
                                storeKind(Text::tr("Particles"), particleSystems),
                                storeKind(Text::tr("Trail"), trails)};
    /// It takes whatever the rest leave.
    FileKind m_other = assetKind(Text::tr("Other file"), {"Server/{path}.json", "Cosmetics/{path}.json"});
    QList<const FileKind *> m_kinds;
};

} // namespace

const GameFiles &gameFiles() {
    static const DefinitionFiles instance;
    return instance;
}

} // namespace bestiary::hytale
