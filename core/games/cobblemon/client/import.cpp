#include "core/games/cobblemon/client/import.h"

#include "core/games/cobblemon/client/cries.h"
#include "core/games/cobblemon/client/dressing.h"
#include "core/games/cobblemon/client/menus.h"
#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/client/particles.h"
#include "core/games/cobblemon/client/skins.h"
#include "core/games/cobblemon/client/state_table.h"
#include "core/games/common/client_entity/model_import.h"
#include "core/games/common/steps.h"
#include "core/games/links/free_names.h"
#include "core/json/compose.h"

#include "core/games/common/java/file_kinds.h"
#include "core/games/common/origin_records.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;
using json::quoted;

const Pointer boneList{"minecraft:geometry", "0", "bones"};

struct Skeleton {
    QByteArray geometry;
    QString root;
    QString head;
};

bool movesBone(const QByteArray &animations, const QString &bone) {
    const auto document = json::Document::parse(animations);
    return std::ranges::any_of(document.root["animations"].children,
                               [&](const Node &clip) { return clip["bones"].child(bone) != nullptr; });
}

/// The mod draws one top-level bone, unturned, with its pivot at the feet, and out of reach of clips and of
/// looking about. Any other model gets such a bone.
Skeleton rooted(const GeoAssets &assets, const QString &name) {
    const QByteArray &geometry = assets.geometry;
    const auto document = json::Document::parse(geometry);
    const std::vector<Node> &bones = document.nearest(boneList).children;
    const auto isTop = [](const Node &bone) { return bone["parent"].string.isEmpty(); };
    const auto isZero = [](const Node &vector) {
        return std::ranges::all_of(vector.children, [](const Node &part) { return part.number == 0; });
    };
    QStringList names;
    for (const Node &bone : bones)
        names << bone["name"].string;
    Skeleton skeleton{geometry, names.value(0), headAmong(names)};
    if (bones.empty() || (std::ranges::count_if(bones, isTop) == 1 && isTop(bones[0]) &&
                          isZero(bones[0]["pivot"]) && isZero(bones[0]["rotation"]) &&
                          skeleton.root != skeleton.head && !movesBone(assets.animations, skeleton.root)))
        return skeleton;
    for (skeleton.root = name; names.contains(skeleton.root, Qt::CaseInsensitive);)
        skeleton.root += "_root";
    QList<json::Splice> splices{{{bones[0].span.begin, bones[0].span.begin},
                                 objectOf({{"name", quoted(skeleton.root)}, {"pivot", "[0, 0, 0]"}}) + ','}};
    for (const Node &bone : bones) {
        if (const Node *parent = bone.child("parent"); isTop(bone) && parent)
            splices << json::Splice{parent->span, quoted(skeleton.root)};
        else if (const qsizetype end = bone["name"].span.end; isTop(bone))
            splices << json::Splice{{end, end}, ", \"parent\": " + quoted(skeleton.root)};
    }
    skeleton.geometry = tidy(json::spliced(geometry, splices));
    return skeleton;
}

QString textureOf(const java::Id &id) {
    return id.space + ":textures/pokemon/" + id.path + u'/' + id.path + ".png";
}

QString shinyTextureOf(const java::Id &id) {
    return textureOf(id).chopped(4) + "_shiny.png";
}

QString glowTextureOf(const java::Id &id) {
    return textureOf(id).chopped(4) + "_glow.png";
}

QByteArray shinyVariation(const java::Id &id) {
    return objectOf({{"aspects", stringsOf({"shiny"})}, {"texture", quoted(shinyTextureOf(id))}});
}

class Importer {
public:
    explicit Importer(const Subject &subject)
        : m_subject(subject),
          m_files(subject.files),
          m_pack(subject.creature.pack),
          m_species(speciesIdOf(subject)),
          m_aspects(Outfit(Species(subject), {}).aspects),
          m_old(Resolved::of(m_files, m_pack, m_species, m_aspects)) {}

    ChangeSet run(const ModelSource &source) const {
        const QString oldModel = assetFile(m_files, m_pack, Asset::Model, m_old.model);
        const bool replaces = m_files.isWritable(oldModel) && !isShared(m_old.model);
        const java::Id id =
            replaces ? java::Id::split(m_old.poser.isEmpty() ? m_species : m_old.poser) : freeId();
        const auto isDefined = [&](const QString &effect) { return hasParticle(m_files, m_pack, effect); };
        const auto assets = importedAssets(source, "geometry." + id.path, "animation." + id.path + u'.',
                                           {.wantsOtherTextures = true, .hasParticle = isDefined});
        if (!assets)
            return ChangeSet::refused(assets.failure().message);
        const Skeleton skeleton = rooted(*assets, id.path);
        const Skins skins = skinsOf(*assets);

        ChangeSet result{.notes = skins.notes};
        if (!assets->omittedParticles.isEmpty())
            result.notes << Text::tr("These particle effects were left out, because neither the pack nor its "
                                     "libraries define them: %1. To keep the mod's own, add its jar as a "
                                     "library and update from the model.")
                                .arg(assets->omittedParticles.join(", "));
        result.changes << Change{replaces ? oldModel : place(Asset::Model, id), WriteFile{skeleton.geometry}};
        result.changes += animations(id, *assets);
        if (replaces) {
            result.changes += rerooting(id, skeleton) + repainting(m_old.texture(), skins.normal) +
                              replacingShiny(id, skins.shiny) + replacingGlow(skins.glow);
            result.changes << updatingStates();
            return result;
        }
        const QByteArray poser =
            newPoser({id.path, skeleton.root, skeleton.head}, rowsByName(assets->clipNames));
        result.changes << Change{place(Asset::Poser, id), WriteFile{tidy(poser, &poserSchema().root())}}
                       << Change{place(Asset::Resolver, id), WriteFile{resolverFor(id, skins)}}
                       << Change{placeOfTexture(textureOf(id)),
                                 WriteFile{skins.normal.isEmpty() ? plainTexture() : skins.normal}};
        if (!skins.shiny.isEmpty())
            result.changes << Change{placeOfTexture(shinyTextureOf(id)), WriteFile{skins.shiny}};
        if (!skins.glow.isEmpty())
            result.changes << Change{placeOfTexture(glowTextureOf(id)), WriteFile{skins.glow}};
        const auto setEndings = [](const Subject &now) {
            const StateTable table(now);
            return table.writing(table.clips(), StateTable::Endings::OfAll);
        };
        result.changes << afterwards(m_subject.creature, setEndings)
                       << afterwards(m_subject.creature, framingInAllMenus);
        return result;
    }

private:
    /// Brings the poser up to date with the clips as the changes before this one leave them.
    Change updatingStates() const {
        const auto step = [earlier = StateTable(m_subject).clipNames()](const Subject &now) {
            const StateTable table(now);
            if (table.kind() != StateTable::Kind::ByHand)
                return table.writing(table.updated(earlier), StateTable::Endings::OfAll);
            return ChangeSet();
        };
        return afterwards(m_subject.creature, [step](const Subject &now) { return inOwnLooks(now, step); });
    }

    QList<Change> replacingGlow(const QByteArray &png) const {
        if (png.isEmpty())
            return {};
        return {afterwards(m_subject.creature, [png, aspects = m_aspects](const Subject &now) {
            return Dressing(now, {}, aspects, Dressing::Part::Glow).giving(png);
        })};
    }

    QList<Change> rerooting(const java::Id &id, const Skeleton &skeleton) const {
        const QString file = assetFile(m_files, m_pack, Asset::Poser, id.toString());
        const auto poser = clientDocument(m_files, file);
        if (!m_files.isWritable(file) || poser->error || poser->root["rootBone"].string == skeleton.root)
            return {};
        return {{file, json::Set{{"rootBone"}, quoted(skeleton.root)}, &poserSchema().root()}};
    }

    QList<Change> repainting(const QString &texture, const QByteArray &png) const {
        if (png.isEmpty() || !java::Id::split(texture).path.endsWith(".png") || isShared(texture))
            return {};
        return {{placeOfTexture(texture), WriteFile{png}}};
    }

    /// A species with several looks does not gain a shiny variation, which would cover all of them.
    QList<Change> replacingShiny(const java::Id &id, const QByteArray &png) const {
        if (const QString old =
                Resolved::of(m_files, m_pack, m_species, m_aspects + QSet<QString>{"shiny"}).texture();
            old != m_old.texture())
            return repainting(old, png);
        const QString resolver = m_old.resolvers.value(0);
        if (png.isEmpty() || m_old.resolvers.size() != 1 || !m_files.isWritable(resolver) ||
            clientDocument(m_files, resolver)->root["variations"].children.size() != 1 ||
            !textureFile(m_files, m_pack, shinyTextureOf(id)).isEmpty())
            return {};
        return {{placeOfTexture(shinyTextureOf(id)), WriteFile{png}},
                {resolver, json::Set{{"variations", "-"}, shinyVariation(id)}, &resolverSchema().root()}};
    }

    /// Whether a resolver of another species names this id.
    bool isShared(const QString &id) const {
        const Index index(m_files, m_pack);
        for (const Mentions &resolvers : index.definitions(registryOf(Asset::Resolver))) {
            for (const Mention &resolver : resolvers) {
                if (resolver.id != m_species &&
                    std::ranges::count(index.referencesIn(resolver.file), java::Id::split(id).toString(),
                                       &Mention::id) > 0)
                    return true;
            }
        }
        return false;
    }

    /// Animation groups have no namespace, so the name must be free in all.
    java::Id freeId() const {
        const auto species = java::Id::split(m_species);
        const auto isTaken = [&](const QString &name) {
            const java::Id id{species.space, name};
            const QString files = assetFile(m_files, m_pack, Asset::Model, id.toString() + ".geo") +
                                  assetFile(m_files, m_pack, Asset::Poser, id.toString()) +
                                  assetFile(m_files, m_pack, Asset::Animation, name) +
                                  textureFile(m_files, m_pack, textureOf(id)) +
                                  textureFile(m_files, m_pack, shinyTextureOf(id)) +
                                  textureFile(m_files, m_pack, glowTextureOf(id));
            return !files.isEmpty() || modHasGroup(name) || modHasPoser(id.toString()) ||
                   m_files.exists(place(Asset::Resolver, id));
        };
        return {species.space, freeName(species.path, isTaken)};
    }

    QString place(Asset kind, const java::Id &id) const { return placeOfAsset(m_files, m_pack, kind, id); }
    QString placeOfTexture(const QString &texture) const {
        return cobblemon::placeOfTexture(m_files, m_pack, texture);
    }

    /// Into an existing file they go one by one, so that those made elsewhere stay.
    QList<Change> animations(const java::Id &id, const GeoAssets &assets) const {
        const QString file = assetFile(m_files, m_pack, Asset::Animation, id.path);
        if (assets.clipNames.isEmpty())
            return {};
        if (!m_files.isWritable(file))
            return {{place(Asset::Animation, id), WriteFile{assets.animations}}};
        QList<Change> changes;
        const auto fresh = json::Document::parse(assets.animations);
        const auto old = json::Document::parse(m_files.read(file).valueOr({}), json::Dialect::Gson);
        for (const Node &clip : fresh.root["animations"].children) {
            const QByteArray text =
                keepingSounds(old, old.root["animations"][clip.key], fresh.source(clip.span));
            changes << Change{file, json::Set{{"animations", clip.key}, text}};
        }
        return changes;
    }

    QByteArray resolverFor(const java::Id &id, const Skins &skins) const {
        const double order =
            m_old.resolvers.isEmpty() ? 0 : orderOf(*clientDocument(m_files, m_old.resolvers.last())) + 1;
        QByteArrayList variations{objectOf(
            {{"aspects", "[]"},
             {"poser", quoted(id.toString())},
             {"model", quoted(id.toString() + ".geo")},
             {"texture", quoted(textureOf(id))},
             {"layers", skins.glow.isEmpty() ? "[]" : arrayOf({glowLayer("glow", glowTextureOf(id))})}})};
        if (!skins.shiny.isEmpty())
            variations << shinyVariation(id);
        return tidy(objectOf({{"species", quoted(m_species)},
                              {"order", formatNumber(order, 0).toLatin1()},
                              {"variations", arrayOf(variations)}}));
    }

    const Subject &m_subject;
    const Snapshot &m_files;
    const Pack &m_pack;
    QString m_species;
    QSet<QString> m_aspects;
    Resolved m_old;
};

} // namespace

ChangeSet importModel(const Subject &subject, const ModelSource &source) {
    if (subject.creature.pack.isLoose)
        return ChangeSet::refused(Text::tr("This file is not in a pack, so there is no place for a model."));
    ChangeSet result = Importer(subject).run(source);
    result.label = Text::tr("Update from %1").arg(fileNameOf(source.model));
    result.changes += recordingOrigin(subject, java::originLink(subject), source);
    return result;
}

} // namespace bestiary::cobblemon
