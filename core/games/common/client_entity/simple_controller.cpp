#include "core/games/common/client_entity/simple_controller.h"

#include "core/games/common/client_entity/state_controller.h"
#include "core/games/common/nodes.h"
#include "core/json/compose.h"

namespace bestiary::client {
namespace {

using json::quoted;

/// The clip for a purpose: the first of `words` that a name is, or else contains.
QString clipFor(const QStringList &names, const QStringList &words) {
    for (const QString &word : words) {
        if (QString name = names.contains(word) ? word : names.filter(word).value(0); !name.isEmpty())
            return name;
    }
    return {};
}

} // namespace

QByteArray simpleControllerFile(const QString &id, const QStringList &clips, const QString &gait,
                                const SimpleCues &cues) {
    const QString idle = clipFor(clips, {"idle_ground", "ground_idle", "idle"});
    const QString walk = clipFor(clips, {gait, "walk", "run", "swim", "fly", "move"});
    const QString attack = clipFor(clips, {"attack", "bite"});
    const auto state = [&](const QString &clip, const QList<std::pair<QString, QString>> &exits) {
        QByteArrayList transitions;
        for (const auto &[target, condition] : exits) {
            if (target == "idle" || !(target == "walk" ? walk : attack).isEmpty())
                transitions << objectOf({{target, quoted(condition)}});
        }
        return objectOf({{"animations", '[' + (clip.isEmpty() ? "" : quoted(clip)) + ']'},
                         {"blend_transition", "0.2"},
                         {"transitions", arrayOf(transitions)}});
    };
    Members states{{"idle", state(idle, {{"attack", cues.attacking}, {"walk", cues.moving}})}};
    if (!walk.isEmpty())
        states.append({"walk", state(walk, {{"attack", cues.attacking}, {"idle", cues.still}})});
    if (!attack.isEmpty())
        states.append({"attack", state(attack, {{"idle", cues.notAttacking}})});
    const QByteArray controller = objectOf({{"initial_state", "\"idle\""}, {"states", objectOf(states)}});
    return tidy(objectOf(
        {{"format_version", "\"1.10.0\""}, {"animation_controllers", objectOf({{id, controller}})}}));
}

bool isSimpleController(const json::Node &controller, const SimpleCues &cues) {
    const auto simple =
        json::Document::parse(simpleControllerFile("id", memberNames(controller["states"]), "walk", cues));
    return haveSameTransitions(controller, simple.root["animation_controllers"]["id"]);
}

} // namespace bestiary::client
