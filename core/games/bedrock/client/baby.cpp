#include "core/games/bedrock/client/baby.h"

#include "core/games/bedrock/client/client_files.h"
#include "core/games/bedrock/client/grammar.h"
#include "core/games/bedrock/client/outfit.h"
#include "core/games/bedrock/entity/state.h"
#include "core/games/common/steps.h"
#include "core/games/links/free_names.h"

#include <QRegularExpression>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using json::Pointer;
using json::quoted;

const QString baby = "baby";

QString forBabies(const QString &yes, const QString &otherwise) {
    return "query.is_baby ? " + yes + " : " + enclosed(otherwise);
}

/// What forBabies() was given as `otherwise`; empty when the Molang is of another shape.
QString forAdults(const QString &molang) {
    static const QRegularExpression shape(
        R"(^\s*q(?:uery)?\.is_baby\s*\?\s*[\w.]+\s*:\s*(?:\((.*)\)|([^()]*?))\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shape.match(molang);
    const QString rest = match.captured(match.hasCaptured(1) ? 1 : 2);
    // In `(a) * (b)`, the outer brackets are no pair.
    return molang::Expression::compile(rest) ? rest : QString();
}

/// Has the controller take `name` for babies at `slot`, unless it does so already.
ChangeSet choosing(const MainController &main, const Pointer &slot, const QString &name) {
    const Node *old = main.node->find(slot);
    if (!old || !old->isString())
        return chosenByHand(main);
    if (old->string.contains(name, Qt::CaseInsensitive))
        return {};
    if (old->string.contains(u"is_baby", Qt::CaseInsensitive))
        return chosenByHand(main);
    return {{}, {main.setting(slot, quoted(forBabies(name, old->string)))}};
}

ChangeSet withoutChoice(const MainController &main, const Pointer &slot) {
    const Node *old = main.node->find(slot);
    const QString rest = old ? forAdults(old->string) : QString();
    return rest.isEmpty() ? chosenByHand(main) : ChangeSet{{}, {main.setting(slot, quoted(rest))}};
}

/// Undoes for the model what the baby's group does to it. The box stays small.
QList<Change> atItsOwnSize(const Subject &subject, const ClientFile &client) {
    const Node &old = client.description()["scripts"]["scale"];
    const double shrunk = State(*subject.document, {{"age", baby}}).scale();
    const double factor = shrunk > 0 ? State(*subject.document, {}).scale() / shrunk : 1;
    if (old.string.contains(u"is_baby", Qt::CaseInsensitive) || formatNumber(factor) == u"1")
        return {};
    bool isPlain = !old.isString();
    const double usual = old.isString() ? old.string.toDouble(&isPlain) : old.isNumber() ? old.number : 1;
    const QString scale = isPlain ? forBabies(formatNumber(factor * usual), formatNumber(usual))
                                  : u'(' + forBabies(formatNumber(factor), "1") + ") * (" + old.string + u')';
    return {client.setting({"scripts", "scale"}, quoted(scale))};
}

ChangeSet dressing(const Subject &subject, const ClientFile &client, const MainController &main,
                   const QByteArray &png) {
    ChangeSet result{{}, settingTexture(subject, client, baby, png)};
    append(result, choosing(main, {"textures", "0"}, "Texture." + baby));
    return result;
}

ChangeSet undressing(const Subject &subject, const ClientFile &client, const MainController &main) {
    if (!client.entity.textures.contains(baby))
        return {};
    ChangeSet result{{}, removingAsset(subject, client, "textures", baby)};
    append(result, withoutChoice(main, {"textures", "0"}));
    return result;
}

} // namespace

QString babyModel(const ClientFile &client) {
    return client.assets.fileOf(Kind::Geometry, client.entity.geometry.value(baby).target);
}

QString babySkin(const ClientFile &client) {
    const QString path = client.entity.textures.value(baby).target;
    return path.isEmpty() ? path : client.assets.textureFile(path);
}

ChangeSet settingBabyModel(const Subject &subject, const ModelSource &source) {
    return changingOutfit(subject, [source](const Subject &now, const ClientFile &client,
                                            const MainController &main) {
        const QString old = babyModel(client);
        const bool inPlace =
            client.pack.holds(old) && whyShared(now, old).isEmpty() &&
            geometryIdentifiers(now.files.read(old).valueOr({})).size() == 1 &&
            old != client.assets.fileOf(Kind::Geometry, client.entity.geometry.value("default").target);
        const QString id = inPlace ? client.entity.geometry[baby].target
                                   : freeName("geometry." + identifierStem(now.creature.id) + u'.' + baby,
                                              [&](const QString &one) {
                                                  return !client.assets.fileOf(Kind::Geometry, one).isEmpty();
                                              });
        const auto assets = importedAssets(source, id, {});
        if (!assets)
            return ChangeSet::refused(assets.failure().message);
        ChangeSet result{Text::tr("Import the baby's model"),
                         {{inPlace ? old : freeResource(client, geometryPath(now.creature.id + u'_' + baby)),
                           WriteFile{assets->geometry}}}};
        if (!inPlace)
            result.changes << client.setting({"geometry", baby}, quoted(id));
        result.changes += atItsOwnSize(now, client);
        append(result, choosing(main, {"geometry"}, "Geometry." + baby));
        if (!assets->texture.isEmpty())
            append(result, dressing(now, client, main, assets->texture));
        return result;
    });
}

ChangeSet settingBabySkin(const Subject &subject, const QByteArray &png) {
    return changingOutfit(subject,
                          [png](const Subject &now, const ClientFile &client, const MainController &main) {
                              return dressing(now, client, main, png);
                          });
}

ChangeSet removingBabyModel(const Subject &subject) {
    return changingOutfit(
        subject, [](const Subject &now, const ClientFile &client, const MainController &main) {
            if (!client.entity.geometry.contains(baby))
                return ChangeSet();
            ChangeSet result{{}, removingAsset(now, client, "geometry", baby)};
            append(result, withoutChoice(main, {"geometry"}));
            append(result, undressing(now, client, main));
            static const QRegularExpression factor(R"(^\(query\.is_baby \? [\d.]+ : 1\) \* \((.*)\)$)");
            const QString scale = client.description()["scripts"]["scale"].string;
            const QString rest = scale.contains(factor) ? factor.match(scale).captured(1) : forAdults(scale);
            if (rest.toDouble() == 1)
                result.changes << Change{client.entity.file,
                                         json::Remove{client::description / "scripts" / "scale", true}};
            else if (!rest.isEmpty())
                result.changes << client.setting({"scripts", "scale"}, quoted(rest));
            return result;
        });
}

ChangeSet removingBabySkin(const Subject &subject) {
    return changingOutfit(subject, undressing);
}

} // namespace bestiary::bedrock
