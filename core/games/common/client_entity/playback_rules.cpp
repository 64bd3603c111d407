#include "core/games/common/client_entity/playback_rules.h"

#include "core/games/common/fixes.h"
#include "core/games/common/nodes.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::client {

using json::Pointer;
using Play = Playback::Play;

void checkShortNames(const Playback &playback, const std::function<bool(const QString &)> &mayBeElsewhere,
                     Reports &reports) {
    const Entity &entity = playback.entity;
    for (const Play &play : playback.plays()) {
        const QString &name = play.entry.name;
        // A short name that leads nowhere is reported where it is defined.
        if (play.clip || entity.animations.contains(name.toLower()) || mayBeElsewhere(name) ||
            (play.isController && (play.isFound || play.file != entity.file)) ||
            reports.on(play.file).isFull(Severity::Warning))
            continue;
        const QString meant = likeliestMeaning(name, entity.animations.keys());
        auto entry = reports.on(play.file).warning(
            "missing-animation", play.entry.pointer,
            withSuggestion(Text::tr("%1 has no animation “%2”, so nothing plays here.")
                               .arg(fileNameOf(entity.file))
                               .arg(name),
                           meant));
        entry.atKey();
        if (meant.isEmpty())
            entry.fix(Text::tr("Remove it"), play.entry.removal());
        else
            entry.fix(Text::tr("Use %1").arg(meant), play.entry.renaming(meant));
    }
}

void checkNesting(const Playback &playback, Reports &reports) {
    for (const Play &play : playback.plays().mid(playback.direct.size())) {
        if (!play.isController)
            continue;
        ChangeSet fix{Text::tr("Run it from the client entity"), {{play.file, play.entry.removal()}}};
        const auto isIt = [&](const Play &other) { return other.target == play.target; };
        if (std::ranges::none_of(playback.direct, isIt))
            fix.changes << Change{playback.entity.file, json::Set{description / "scripts" / "animate" / "-",
                                                                  json::quoted(play.entry.name)}};
        reports.on(play.file)
            .warning("nested-controller", play.entry.pointer,
                     Text::tr("“%1” is a controller, and a state plays only clips, so nothing plays here.")
                         .arg(play.entry.name))
            .fix(fix);
    }
}

void checkEffectNames(const Playback &playback, Reports &reports) {
    const auto check = [&](const QString &file, const QList<EffectUse> &uses) {
        for (const EffectUse &use : uses) {
            const QStringList mapped = memberNames(descriptionIn(playback.document->root)[use.group]);
            if (mapped.contains(use.name, Qt::CaseInsensitive) || reports.on(file).isFull(Severity::Warning))
                continue;
            const QString meant = nearestSpelling(use.name, mapped);
            auto entry = reports.on(file).warning(
                "unmapped-effect", use.pointer, withSuggestion(use.notMappedIn(playback.entity.file), meant));
            if (meant.isEmpty())
                entry.fix(Text::tr("Remove it"), json::Remove{use.pointer.parent(), true});
            offerText(entry, use.pointer, meant);
        }
    };
    QSet<QString> seen;
    for (const Play &play : playback.plays()) {
        if (play.clip && play.isReached && !seen.contains(play.clip->id)) {
            seen << play.clip->id;
            check(play.clip->file, play.clip->effects);
        }
    }
    for (const auto &[controller, states] : playback.controllers) {
        for (const Playback::State &state : states)
            check(controller.file, EffectUse::allIn(*state.node, controller.placeOf(*state.node)));
    }
}

void checkBones(const ClipOutline &clip, const QString &model, const QStringList &bones, Reports &reports) {
    for (const QString &bone : clip.bones) {
        if (bones.contains(bone, Qt::CaseInsensitive) || reports.on(clip.file).isFull(Severity::Warning))
            continue;
        const Pointer place = clip.pointer() / "bones" / bone;
        const QString meant = nearestSpelling(bone, bones);
        auto entry = reports.on(clip.file).warning(
            "unknown-bone", place,
            withSuggestion(Text::tr("%1 has no bone “%2”, so this does nothing.").arg(model).arg(bone),
                           meant));
        if (!meant.isEmpty() && !clip.bones.contains(meant))
            entry.fix(Text::tr("Use %1").arg(meant), json::RenameKey{place, meant});
    }
}

} // namespace bestiary::client
