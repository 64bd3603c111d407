#include "core/games/bedrock/client/import.h"

#include "core/games/bedrock/client/abilities.h"
#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/head_tracking.h"
#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/client/state_table.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/common/steps.h"
#include "core/games/links/free_names.h"

#include "core/games/common/client_entity/sound_keys.h"
#include "core/games/common/origin_records.h"
#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::quoted;

QList<Change> remembering(const Subject &subject, const ModelSource &source) {
    const bool isProject = source.model.endsWith(".bbmodel", Qt::CaseInsensitive);
    return recordingOrigin(subject, originLink(subject), isProject ? source : ModelSource());
}

/// Puts a model that has just been imported to use: its head, its clips, its saddle.
QList<Change> wiring(const Subject &subject, const QStringList &earlierClips) {
    // What cannot be seen to must not stop the import.
    const auto attempting = [&](const EditStep &step) {
        return afterwards(subject.creature, [step](const Subject &now) {
            const ChangeSet changes = inOwnClientFiles(now, step);
            return changes.refusal.isEmpty() ? changes : ChangeSet();
        });
    };
    QList<Change> changes{attempting([](const Subject &now) {
                              return StateTable(now).worksByHand() ? ChangeSet() : trackingByName(now);
                          }),
                          attempting([earlierClips](const Subject &now) {
                              const StateTable table(now);
                              return table.worksByHand() ? ChangeSet()
                                                         : table.writing(table.updated(earlierClips),
                                                                         StateTable::Endings::OfAll);
                          })};
    const json::Node &entity = subject.document->root[entityKey];
    if (mayHave(entity, "is_saddled"))
        changes += showing(subject, Ability::Saddle).changes;
    if (mayHave(entity, "is_baby"))
        changes += showing(subject, Ability::Baby).changes;
    return changes;
}

/// Whether anything that would be made for a look of this id is there already, in a file of any name.
bool isInUse(const Assets &known, const QString &look) {
    const QString stem = identifierStem(look);
    const QString clips = "animation." + stem.toLower() + u'.';
    return !known.textureFile(texturePath(look)).isEmpty() ||
           std::ranges::any_of(known.identifiers(Kind::Animation),
                               [&](const QString &id) { return id.startsWith(clips); }) ||
           std::ranges::any_of(
               QList{Kind::Geometry, Kind::AnimationController, Kind::RenderController},
               [&](Kind kind) { return !known.fileOf(kind, client::prefixOf(kind) + stem).isEmpty(); });
}

/// Puts a new model into a client entity that is there. What other entities use too is left alone.
class Redresser {
public:
    Redresser(const Subject &subject, const QString &file)
        : m_subject(subject),
          m_files(subject.files),
          m_pack(subject.creature.pack),
          m_own(m_files, m_pack),
          m_assets(m_files, m_pack, subpackOf(m_pack, subject.creature.file)),
          m_entity(client::Entity::read(file, *documentAt(m_files, file))) {
        for (const QString &other : Index(m_files, m_pack).ownFilesOf(clientKind(Kind::Entity))) {
            const auto document = documentAt(m_files, other);
            if (const json::Node *id = document->root.find(client::description / "identifier");
                id && id->string == subject.creature.id)
                continue;
            const auto entity = client::Entity::read(other, *document);
            for (const client::Entity::Links &links : {entity.geometry, entity.textures, entity.animations}) {
                for (const client::Link &link : links)
                    m_shared << link.target.toLower();
            }
        }
    }

    Result<QList<Change>> run(const ModelSource &source) {
        const client::Link geometry = mainOf(m_entity.geometry, "geometry");
        const QString oldFile = m_assets.fileOf(Kind::Geometry, geometry.target);
        const bool inPlace =
            isOwn(geometry, oldFile) && geometryIdentifiers(m_files.read(oldFile).valueOr({})).size() <= 1;
        const QString look = freeName(m_subject.creature.id, [&](const QString &candidate) {
            return !m_own.find(Half::Resources, geometryPath(candidate)).isEmpty() ||
                   !m_assets.fileOf(Kind::Geometry, "geometry." + identifierStem(candidate)).isEmpty();
        });
        const QString geometryId = inPlace ? geometry.target : "geometry." + identifierStem(look);
        const auto assets = importedAssets(source, geometryId, {});
        if (!assets)
            return assets.failure();
        m_changes << Change{inPlace ? oldFile : m_own.placeFor(Half::Resources, geometryPath(look)),
                            WriteFile{assets->geometry}};
        if (!inPlace)
            relink(geometry.pointer, geometryId);
        if (!assets->texture.isEmpty())
            replaceTexture(assets->texture);
        mergeAnimations(*assets);
        return m_changes;
    }

    /// The short names of the clips that it did not have before.
    const QStringList &newClips() const { return m_newClips; }

private:
    static client::Link mainOf(const client::Entity::Links &links, const QString &key) {
        return links.isEmpty() ? client::Link{{}, client::description / key / "default"}
                               : links.value("default", links.first());
    }

    bool isOwn(const client::Link &link, const QString &file) const {
        return m_pack.holds(file) && !m_shared.contains(link.target.toLower());
    }

    void relink(const json::Pointer &pointer, const QString &target) {
        m_changes << Change{m_entity.file, json::Set{pointer, quoted(target)}};
    }

    void replaceTexture(const QByteArray &png) {
        const client::Link link = mainOf(m_entity.textures, "textures");
        const QString old = m_assets.textureFile(link.target);
        if (!isOwn(link, old)) {
            const QString file = freePlace(m_files, m_own.root(Half::Resources) + u'/' +
                                                        texturePath(m_subject.creature.id) + ".png");
            m_changes << Change{file, WriteFile{png}};
            relink(link.pointer, Index(m_files, m_pack).pathIdOf(file).value(0).text);
            return;
        }
        m_changes += replacingPicture(old, png);
    }

    /// Animations go in one by one, so that those made elsewhere stay.
    void mergeAnimations(const GeoAssets &assets) {
        const auto fresh = json::Document::parse(assets.animations);
        const QString ownFile = m_own.placeFor(Half::Resources, animationsPath(m_subject.creature.id));
        bool hasOwnFile = m_files.exists(ownFile);
        for (const QString &clip : assets.clipNames) {
            const client::Link link =
                m_entity.animations.value(clip, {{}, client::description / "animations" / clip});
            if (link.target.isEmpty() && !isOverlay(clip))
                m_newClips << clip;
            const QByteArray animation = fresh.source(fresh.root["animations"][clip].span);
            if (const QString file = m_assets.fileOf(Kind::Animation, link.target); isOwn(link, file)) {
                m_changes += client::replacingClip(file, *documentAt(m_files, file), link.target, animation);
                continue;
            }
            if (!std::exchange(hasOwnFile, true))
                m_changes << Change{ownFile,
                                    WriteFile{tidy(objectOf({{"format_version", quoted("1.8.0")}}))}};
            const QString look = freeName(m_subject.creature.id, [&](const QString &candidate) {
                const QString id = "animation." + identifierStem(candidate) + u'.' + clip;
                const QString holder = m_assets.fileOf(Kind::Animation, id);
                return m_shared.contains(id.toLower()) || (!holder.isEmpty() && holder != ownFile);
            });
            const QString name = "animation." + identifierStem(look) + u'.' + clip;
            m_changes << Change{ownFile, json::Set{{"animations", name}, animation}};
            if (!client::isController(link.target))
                relink(link.pointer, name);
        }
    }

    const Subject &m_subject;
    const Snapshot &m_files;
    const Pack &m_pack;
    PackFiles m_own;
    Assets m_assets;
    client::Entity m_entity;
    QSet<QString> m_shared;
    QList<Change> m_changes;
    QStringList m_newClips;
};

} // namespace

Result<QList<Change>> firstAppearance(const Subject &subject, const ModelSource &source) {
    const Pack &pack = subject.creature.pack;
    const QString root = PackFiles(subject.files, pack).root(Half::Resources);
    if (root.isEmpty())
        return Failure{pack.isLoose
                           ? Text::tr("This file is not in a pack, so there is no place for a model.")
                           : Text::tr("A model goes in a resource pack. Pair this behavior pack with one, or "
                                      "with an empty folder and create its manifest.")};
    const Assets known(subject.files, pack);
    const QString look = freeName(subject.creature.id, [&](const QString &candidate) {
        const QStringList paths = clientFiles(candidate, {.clipNames = {"idle"}}).keys();
        return std::ranges::any_of(
                   paths, [&](const QString &path) { return subject.files.exists(root + u'/' + path); }) ||
               isInUse(known, candidate);
    });
    const QString stem = identifierStem(look);
    const auto assets = importedAssets(source, "geometry." + stem, "animation." + stem + u'.');
    if (!assets)
        return assets.failure();
    auto files = clientFiles(look, *assets);
    QByteArray &entity = files[clientEntityPath(look)];
    entity = json::edited(json::Document::parse(entity),
                          json::Set{client::description / "identifier", quoted(subject.creature.id)})
                 .valueOr(entity);
    QList<Change> changes;
    for (const auto &[path, bytes] : files.asKeyValueRange())
        changes << Change{root + u'/' + path, WriteFile{bytes}};
    return changes + wiring(subject, {}) + remembering(subject, source);
}

ChangeSet importModel(const Subject &subject, const ModelSource &source) {
    const Text label = Text::tr("Update from %1").arg(fileNameOf(source.model));
    const QString entity = clientEntityOf(subject);
    if (!subject.creature.pack.holds(entity)) {
        const auto changes = firstAppearance(subject, source);
        return changes ? ChangeSet{label, *changes} : ChangeSet::refused(changes.failure().message);
    }
    Redresser redresser(subject, entity);
    const auto changes = redresser.run(source);
    if (!changes)
        return ChangeSet::refused(changes.failure().message);
    const StateTable before(subject);
    ChangeSet result{label, *changes + wiring(subject, before.clipNames()) + remembering(subject, source)};
    if (before.worksByHand() && !redresser.newClips().isEmpty())
        result.notes << Text::tr(
                            "Its clips are wired by hand, in %1, so nothing plays these new ones yet: %2.")
                            .arg(fileNameOf(before.file()))
                            .arg(redresser.newClips().join(", "));
    return result;
}

} // namespace bestiary::bedrock
