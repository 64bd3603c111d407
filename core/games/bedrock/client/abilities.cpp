#include "core/games/bedrock/client/abilities.h"

#include "core/games/bedrock/client/outlines.h"
#include "core/games/bedrock/client/saddle.h"
#include "core/games/bedrock/client/state_table.h"
#include "core/games/common/steps.h"
#include "core/json/compose.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

QString stateOf(Ability ability) {
    return ability == Ability::Sit ? "sit" : "attack";
}

/// Plays a clip on top of whatever else does, while `condition` holds.
ChangeSet playingWhile(const ClientFile &client, const QString &name, const QString &condition) {
    if (name.isEmpty() || (client.isOld() && !client.entity.animationControllers.isEmpty()))
        return {};
    return {{}, client.playing(objectOf({{name, json::quoted(condition)}}))};
}

ChangeSet showingState(const Subject &entity, const QString &state) {
    const StateTable table(entity);
    if (table.worksByHand()) {
        const auto rule = std::ranges::find(stateRules(), state, &client::StateRule::state);
        return playingWhile(ClientFile(entity), clipsByName(table.unusedClips()).value(state),
                            rule->condition);
    }
    const StateClips byName = table.filled();
    if (table.clips().contains(state) || !byName.contains(state))
        return {};
    // In a table, the other states stay as the author has them.
    StateClips clips = table.kind() == StateTable::Kind::Table ? table.clips() : byName;
    clips.insert(state, byName[state]);
    return table.writing(clips, StateTable::Endings::OfChanged);
}

ChangeSet showingBaby(const Subject &entity) {
    const ClientFile client(entity);
    const QList<Part> played = playedBy(client);
    for (const QString &name : client.entity.animations.keys()) {
        if (name.startsWith(u"baby") && isOverlay(name) && std::ranges::count(played, name, &Part::name) == 0)
            return playingWhile(client, name, "query.is_baby");
    }
    return {};
}

ChangeSet showingNow(const Subject &entity, Ability ability) {
    const ClientFile client(entity);
    if (!client.isUsable())
        return {};
    if (ability == Ability::Baby)
        return inOwnClientFiles(entity, showingBaby);
    if (ability != Ability::Saddle)
        return inOwnClientFiles(
            entity, [ability](const Subject &now) { return showingState(now, stateOf(ability)); });
    const auto model = client.mainModel();
    const QStringList bones = model ? bonesNamedForSaddle(*model) : QStringList();
    const bool isSeenTo =
        std::ranges::any_of(client.entity.controllers, [&](const client::Entity::Controller &one) {
            const QString file = client.assets.fileOf(client::Kind::RenderController, one.link.target);
            return entity.files.read(file).valueOr({}).contains("is_saddled");
        });
    return bones.isEmpty() || isSeenTo ? ChangeSet() : settingSaddleBones(entity, bones);
}

Text whatItLacks(const Subject &entity, Ability ability) {
    const ClientFile client(entity);
    const auto model = client.mainModel();
    if (!model || ability == Ability::Baby)
        return {};
    if (ability == Ability::Saddle)
        return bonesNamedForSaddle(*model).isEmpty() && saddleBones(client).isEmpty() &&
                       saddlePicture(client).isEmpty()
                   ? Text::tr("Its model has no saddle, so players cannot see one. Choose a bone or a "
                              "picture under Appearance.")
                   : Text();
    const StateTable table(entity);
    if (table.clips().contains(stateOf(ability)) || clipsByName(table.clipNames()).contains(stateOf(ability)))
        return {};
    return ability == Ability::Sit
               ? Text::tr(
                     "It has no clip for sitting, so it sits without moving. Choose one under Animations.")
               : Text::tr("It has no clip for attacking, so it strikes without moving. Choose one under "
                          "Animations.");
}

} // namespace

ChangeSet showing(const Subject &entity, Ability ability) {
    // What cannot be seen to, such as a controller that is not at hand, must not stop the behavior.
    const auto step = [ability](const Subject &now) {
        const ChangeSet changes = showingNow(now, ability);
        return changes.refusal.isEmpty() ? changes : ChangeSet();
    };
    ChangeSet result{{}, {afterwards(entity.creature, step)}};
    if (const Text lack = whatItLacks(entity, ability); !lack.isEmpty())
        result.notes << lack;
    return result;
}

} // namespace bestiary::bedrock
