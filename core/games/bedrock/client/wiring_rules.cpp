#include "core/games/bedrock/client/wiring_rules.h"

#include "core/games/bedrock/client/grammar.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/common/nodes.h"
#include "core/report/suggestion.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;

/// A command or a script can set an entity's variables, with `playanimation`.
QSet<QString> variablesSetByCommands(const Snapshot &snapshot, const Pack &pack) {
    return *snapshot.remembered<QSet<QString>>("commands" + pack.key(), [&](const Snapshot &files) {
        static const QRegularExpression assignment(R"(\b(?:v|variable)\.(\w+)[\w.]*\s*=(?!=))");
        const Index index(files, pack);
        QSet<QString> names;
        for (const FileKind *kind :
             {&otherTextKind(), &behaviorKind(Kind::Animation), &behaviorKind(Kind::AnimationController)}) {
            for (const QString &file : index.ownFilesOf(*kind)) {
                if (file.endsWith(u".lang") || file.contains(u"/node_modules/"))
                    continue;
                const QByteArray text = files.read(file).valueOr({}).toLower();
                if (!text.contains("playanimation"))
                    continue;
                for (const QRegularExpressionMatch &match : assignment.globalMatch(QString::fromLatin1(text)))
                    names << match.captured(1);
            }
        }
        return names;
    });
}

Outline outlineOf(const ClientFile &client) {
    const auto compiled = client::CompiledExpressions::of(client.files, client.entity.file);
    Outline own;
    for (const Node &script : client.description()["scripts"].children) {
        const bool isScript = script.key == u"initialize" || script.key == u"pre_animation";
        if (!isScript) {
            own.noteAll(script, *compiled);
            continue;
        }
        for (const molang::Expression &part : client.script(script.key))
            own.note(part, script.span.begin);
    }
    own.noteAll(client.description()["render_controllers"], *compiled);
    return own;
}

void checkEffects(const ClientFile &client, const Part &part, WiringChecker &checker) {
    for (const client::EffectUse &use : part.outline->effects) {
        const QStringList mapped = memberNames(client.description()[use.group]);
        if (mapped.contains(use.name, Qt::CaseInsensitive))
            continue;
        // The game's own client entities add to those in earlier layers of its pack.
        checker.say(client.isForTheGames() ? Severity::Hint : Severity::Warning, "unmapped-effect", part,
                    documentAt(client.files, part.file)->nearest(use.pointer).span.begin,
                    use.notMappedIn(client.entity.file), nearestSpelling(use.name, mapped));
    }
}

/// Of a script's lines, the first that has this name; else the node itself.
const Node &lineWith(const Node &node, const QString &name) {
    const auto line = std::ranges::find_if(node.children, [&](const Node &one) {
        return one.string.contains(u'.' + name, Qt::CaseInsensitive);
    });
    return line == node.children.end() ? node : *line;
}

} // namespace

void WiringChecker::say(Severity severity, const QString &code, const Part &part, qsizetype offset,
                        const Text &message, const QString &meant) {
    if (!m_pack.holds(part.file)) { // The author can only add what it lacks, or do without it.
        m_reports.on(m_file).hint(code, part.link.pointer,
                                  Text::tr("In “%1”: %2").arg(part.link.target).arg(message));
        return;
    }
    Report &report = m_reports.on(part.file);
    const json::Pointer place = report.document().pointerAt(offset);
    const Node &node = report.document().nearest(place);
    const bool isKey = offset < node.span.begin;
    auto entry = report.add(severity, code, place, withSuggestion(message, meant));
    if (isKey)
        entry.atKey();
    if (!meant.isEmpty())
        entry.fix(Text::tr("Use %1").arg(meant),
                  isKey ? json::Edit(json::RenameKey{place, meant}) : json::Set{place, json::quoted(meant)});
}

void WiringChecker::checkShortNames(const Part &part, const client::Entity::Links &animations) {
    for (const auto &[name, offset] : part.outline->plays.asKeyValueRange()) {
        if (animations.contains(name) ||
            m_reports.on(m_pack.holds(part.file) ? part.file : m_file).isFull(Severity::Warning))
            continue;
        say(Severity::Warning, "missing-animation", part, offset,
            Text::tr("%1 has no animation “%2”, so nothing plays here.").arg(fileNameOf(m_file)).arg(name),
            nearestSpelling(name, animations.keys()));
    }
}

void WiringChecker::checkVariables(const Outline &own, const QList<Part> &running,
                                   const std::function<QList<Part>()> &others) {
    QSet<QString> set = own.sets;
    for (const Part &part : running)
        set += part.outline->sets;
    bool hasLookedFurther = false;
    const auto isUnset = [&](const QString &name) {
        if (set.contains(name) || isSetByGame(name))
            return false;
        if (!std::exchange(hasLookedFurther, true)) {
            for (const Part &part : others())
                set += part.outline->sets;
            set += variablesSetByCommands(m_files, m_pack);
        }
        return !set.contains(name);
    };
    constexpr int mostSaid = 50;
    int said = 0;
    const auto check = [&](const Part &part, const Outline &outline) {
        for (const auto &[name, offset] : outline.reads.asKeyValueRange()) {
            if (!isUnset(name) || ++said > mostSaid)
                continue;
            QStringList candidates = set.values();
            candidates.sort();
            const Text message =
                Text::tr("Nothing sets “variable.%1” for %2, so it counts as 0 and the game logs an error.")
                    .arg(name)
                    .arg(fileNameOf(m_file));
            const auto document = documentAt(m_files, part.file);
            say(Severity::Hint, "unset-variable", part,
                lineWith(document->nearest(document->pointerAt(offset)), name).span.begin,
                withSuggestion(message, nearestSpelling(name, candidates)));
        }
    };
    check({.file = m_file}, own);
    for (const Part &part : running)
        check(part, *part.outline);
}

Diagnostics checkWiring(const ClientFile &client) {
    const auto partFor = [&](Kind kind, const client::Link &link) {
        return partOf(client.files, client.pack, Half::Resources, kind, link,
                      client.assets.fileOf(kind, link.target));
    };
    WiringChecker checker(client.files, client.pack, client.entity.file);
    QList<Part> running = playedBy(client);
    for (const Part &part : std::as_const(running)) {
        checker.checkShortNames(part, client.entity.animations);
        checkEffects(client, part, checker);
    }
    for (const client::Entity::Controller &controller : client.entity.controllers)
        running << partFor(Kind::RenderController, controller.link);
    checker.checkVariables(outlineOf(client), running, [&] {
        QList<Part> listed;
        for (const client::Link &link : client.entity.animations)
            listed << partFor(client::isController(link.target) ? Kind::AnimationController : Kind::Animation,
                              link);
        return listed;
    });
    return checker.reports().finish();
}

} // namespace bestiary::bedrock
