#include "core/games/bedrock/entity/event_causes.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/entity/components.h"
#include "core/games/bedrock/entity/entity.h"
#include "core/games/bedrock/entity/name_uses.h"
#include "core/games/bedrock/entity/shapes.h"
#include "core/games/bedrock/entity/value_summaries.h"
#include "core/games/bedrock/internal.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/pack_files.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;
using Cause = EventGraph::Cause;
using Whose = NameUse::Whose;

void addTheGame(const Node &events, Causes &causes) {
    const std::pair<QString, Text> moments[] = {{spawnedEvent, Text::tr("It spawns")},
                                                {bornEvent, Text::tr("It is born")},
                                                {transformedEvent, Text::tr("Another mob turns into it")},
                                                {"minecraft:on_prime", Text::tr("Its fuse is lit")}};
    for (const auto &[event, title] : moments) {
        if (events.child(event))
            causes[event] << Cause{title, Text::tr("the game")};
    }
}

/// One cause for each component, however many groups have it.
void addComponents(const Node &file, Causes &causes) {
    const auto gather = [&](const Node &block, const Pointer &at, const QString &group) {
        forEachId(componentsField(), block, at, [&](const Vocabulary::Use &use) {
            if (use.field.registry != u"event" || use.text.isEmpty() || !concernsItself(file, use.pointer))
                return;
            const Text title = componentLabel(use.pointer.tokens().value(at.depth()));
            QList<Cause> &known = causes[use.text];
            auto same = std::ranges::find(known, title, &Cause::title);
            if (same == known.end())
                same = known.insert(known.cend(), Cause{title, {}, use.pointer});
            if (!group.isEmpty() && !same->groups.contains(group))
                same->groups << group;
            same->detail = componentsAt.contains(same->address)
                               ? Text::tr("from the start")
                               : Text::tr("in %1").arg(someNames(same->groups));
        });
    };
    gather(file[entityKey]["components"], componentsAt, {});
    for (const Node &group : file[entityKey]["component_groups"].children)
        gather(group, groupsAt / group.key, group.key);
}

void addOwnCommands(const Subject &entity, const QStringList &events, Causes &causes) {
    if (!entity.document->text.contains("event entity"))
        return;
    for (const QString &event : events) {
        for (const NameUse &use : usesOfName(entity.files, entity.creature.file, "event", event)) {
            const Pointer at = entity.document->pointerAt(use.span.begin);
            if (use.whose == Whose::Carrier && eventsAt.contains(at))
                causes[event] << Cause{Text::tr("A command"),
                                       Text::tr("in %1").arg(shortName(at.tokens().value(2))), at};
        }
    }
}

/// The files that are worth searching, with what to call each.
QList<std::pair<QString, Text>> senders(const Snapshot &files, const Pack &pack, const Node &entity) {
    QList<std::pair<QString, Text>> found;
    const QString root = PackFiles(files, pack).root(Half::Behavior);
    for (const QString &file : root.isEmpty() ? QStringList() : files.files(root)) {
        if (isScriptOrFunction(file))
            found.append(
                {file, file.endsWith(u".mcfunction") ? Text::tr("A function") : Text::tr("A script")});
        else if (pathWithin(file, root).startsWith(u"animation") &&
                 holdsTimelineOf(files.read(file).valueOr({}), entity))
            found.append({file, Text::tr("A timeline")});
    }
    return found;
}

Causes causesInOtherFiles(const Subject &entity, const QStringList &events) {
    const Creature &own = entity.creature;
    const Node &block = entity.document->root[entityKey];
    const QString rules = indexAround(entity).fileOf("spawn_rules", own.id);
    const QString key =
        QStringList{"causes",
                    own.pack.key(),
                    own.id,
                    rules,
                    events.join(u' '),
                    QString::fromUtf8(entity.document->source(block["description"]["animations"].span))}
            .join(u'\n');
    return *entity.files.remembered<Causes>(key, [&](const Snapshot &files) {
        auto searched = senders(files, own.pack, block);
        if (!rules.isEmpty())
            searched.append({rules, Text::tr("Its spawn rules")});
        Causes causes;
        for (const auto &[file, title] : std::as_const(searched)) {
            const QByteArray text = files.read(file).valueOr({});
            for (const QString &event : events) {
                const auto uses = text.contains(event.toUtf8()) ? usesOfName(files, file, "event", event)
                                                                : QList<NameUse>();
                const auto use = std::ranges::find_if(uses, [&](const NameUse &one) {
                    return one.whose == Whose::Named ? one.entity == own.id : one.whose != Whose::Unsure;
                });
                if (use != uses.end())
                    causes[event] << Cause{.title = title,
                                           .detail = Text::verbatim(fileNameOf(file)),
                                           .file = file,
                                           .span = use->span};
            }
        }
        return causes;
    });
}

} // namespace

Causes causesOf(const Subject &entity) {
    const Node &file = entity.document->root;
    QStringList events = memberNames(file[entityKey]["events"]);
    events.removeDuplicates();
    Causes causes;
    addTheGame(file[entityKey]["events"], causes);
    addComponents(file, causes);
    addOwnCommands(entity, events, causes);
    if (!entity.creature.pack.isLoose && !events.isEmpty()) {
        const Causes others = causesInOtherFiles(entity, events);
        for (const auto &[event, more] : others.asKeyValueRange())
            causes[event] += more;
    }
    return causes;
}

} // namespace bestiary::bedrock
