#include "core/games/bedrock/client/look_rules.h"

#include "core/games/bedrock/client/drawing_rules.h"
#include "core/games/bedrock/client/wiring_rules.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/internal.h"
#include "core/report/report.h"
#include "core/report/suggestion.h"

namespace bestiary::bedrock {
namespace {

using client::Kind;
using client::Link;
using json::Pointer;

class LinkChecker {
public:
    explicit LinkChecker(const ClientFile &client)
        : m_client(client),
          m_assets(client.assets),
          m_entity(client.entity),
          m_report(m_entity.file, *client.document) {}

    Diagnostics check() {
        for (const Link &link : m_entity.geometry) {
            checkDefined(Kind::Geometry, link, "missing-model", Text::tr("No geometry is called “%1”."));
            checkAncestors(link);
        }
        for (const Link &link : m_entity.textures)
            checkTexture(link);
        for (const Link &link : m_entity.animations.values() + m_entity.animationControllers) {
            if (client::isController(link.target))
                checkDefined(Kind::AnimationController, link, "missing-controller",
                             Text::tr("No animation controller is called “%1”."));
            else
                checkDefined(Kind::Animation, link, "missing-animation",
                             Text::tr("No animation is called “%1”."));
        }
        for (const Link &link : m_entity.animate) {
            if (!m_entity.animations.contains(link.target.toLower()))
                reportMissing(link, "missing-animation",
                              Text::tr("“%1” is not among this file's animations."),
                              m_entity.animations.keys());
        }
        for (const auto &[link, condition] : m_entity.controllers)
            checkDefined(Kind::RenderController, link, "missing-controller",
                         Text::tr("No render controller is called “%1”."));
        if (m_client.isUsable())
            checkDrawing(m_client, m_report);
        return m_report.finish();
    }

private:
    void checkDefined(Kind kind, const Link &link, const QString &code, const Text &message) {
        if (m_assets.fileOf(kind, link.target).isEmpty())
            reportMissing(link, code, message, m_assets.identifiers(kind));
    }

    void checkAncestors(const Link &link) {
        const auto broken = m_assets.brokenDescent(link.target);
        if (!broken)
            return;
        if (broken->isLoop) {
            m_report.error("bad-model", link.pointer,
                           Text::tr("In %1, “%2” extends itself: its parents form a loop.")
                               .arg(fileNameOf(broken->file))
                               .arg(broken->parent));
        } else {
            reportMissing({broken->parent, link.pointer}, "missing-model",
                          Text::tr("This geometry extends “%1”, which does not exist."), {});
        }
    }

    void checkTexture(const Link &link) {
        if (link.target.startsWith("atlas.") || link.target.isEmpty())
            return;
        const QString file = m_assets.textureFile(link.target);
        if (file.isEmpty()) {
            reportMissing(link, "missing-texture", Text::tr("There is no texture “%1”."),
                          m_assets.texturePaths());
        } else if (const QString spelt = file.left(file.lastIndexOf(u'.')).right(link.target.size());
                   spelt != link.target && spelt.compare(link.target, Qt::CaseInsensitive) == 0) {
            m_report
                .warning("missing-texture", link.pointer,
                         Text::tr("The file is spelt “%1”. Devices that tell upper from lower case will not "
                                  "find it.")
                             .arg(spelt))
                .fix(Text::tr("Use %1").arg(spelt), json::Set{link.pointer, json::quoted(spelt)});
        }
    }

    void reportMissing(const Link &link, const QString &code, const Text &message,
                       const QStringList &candidates) {
        if (m_assets.mayComeWithGame(link.target)) {
            m_report.hint("unchecked-id", link.pointer,
                          Text::tr("“%1” is not in this pack, but may be the game's own. Add the vanilla "
                                   "resource pack as a library to check it.")
                              .arg(link.target));
            return;
        }
        const QString meant =
            m_report.isFull(Severity::Warning) ? QString() : nearestAsset(link.target, candidates);
        auto entry = m_report.warning(code, link.pointer, withSuggestion(message.arg(link.target), meant));
        if (!meant.isEmpty() && m_client.document->nearest(link.pointer).isString())
            entry.fix(Text::tr("Use %1").arg(meant), json::Set{link.pointer, json::quoted(meant)});
    }

    const ClientFile &m_client;
    const Assets &m_assets;
    const client::Entity &m_entity;
    Report m_report;
};

Diagnostics checkLinks(const Snapshot &files, const Pack &pack, const QString &subpack, const QString &file) {
    if (!pack.holds(file))
        return {};
    return *files.remembered<Diagnostics>("links" + pack.key() + subpack + file,
                                          [&](const Snapshot &current) {
                                              const ClientFile client(current, pack, subpack, file);
                                              return LinkChecker(client).check() + checkWiring(client);
                                          });
}

} // namespace

Diagnostics checkLook(const Subject &subject) {
    const Pack &pack = subject.creature.pack;
    const QString &id = subject.creature.id;
    if (pack.isLoose)
        return {};
    const QString subpack = previewedSubpack(subject, {});
    const Assets assets(subject.files, pack, subpack);
    if (const QString file = assets.fileOf(Kind::Entity, id); !file.isEmpty())
        return checkLinks(subject.files, pack, subpack, file);
    const Pointer identifier{entityKey, "description", "identifier"};
    if (isTheGames(id) || !subject.document->root.find(identifier))
        return {};

    // Many entities are meant to be invisible, so only a likely slip is a warning.
    const QString meant = nearestSpelling(id.toLower(), assets.identifiers(Kind::Entity));
    const auto taken = [&] {
        return subject.files.remembered<QSet<QString>>(
            "entity ids\n" + pack.key(), [&](const Snapshot &files) {
                QSet<QString> ids;
                for (const Creature &other : layout().creatures(files, pack))
                    ids << other.id.toLower();
                return ids;
            });
    };
    const bool isSlip = !meant.isEmpty() && pack.holds(assets.fileOf(Kind::Entity, meant)) &&
                        !taken()->contains(meant.toLower());
    Report report(subject.creature.file, *subject.document);
    const Text message =
        Text::tr("No client entity here has the identifier “%1”. Without one the creature is invisible.")
            .arg(id);
    if (isSlip) {
        const QString file = assets.fileOf(Kind::Entity, meant);
        report
            .warning("no-appearance", identifier,
                     Text::joined({message, Text::tr("%1 has “%2”.").arg(fileNameOf(file)).arg(meant)}, " "))
            .fix({Text::tr("Use %1 there too").arg(id),
                  {{file, json::Set{client::description / "identifier", json::quoted(id)}}}});
    } else {
        report.hint("no-appearance", identifier, message);
    }
    return report.finish();
}

Diagnostics checkClientEntities(const Snapshot &files, const Pack &pack) {
    const Assets assets(files, pack);
    Diagnostics all;
    for (const QString &id : assets.identifiers(Kind::Entity))
        all += checkLinks(files, pack, {}, assets.fileOf(Kind::Entity, id));
    return all;
}

} // namespace bestiary::bedrock
