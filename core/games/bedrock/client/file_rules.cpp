#include "core/games/bedrock/client/file_rules.h"

#include "core/games/bedrock/client/client_file.h"
#include "core/games/bedrock/client/grammar.h"
#include "core/games/bedrock/file_kinds.h"
#include "core/games/common/client_entity/client_entity.h"
#include "core/games/common/client_entity/controller_rules.h"
#include "core/games/common/client_entity/render_controller_rules.h"
#include "core/games/common/client_entity/script_rules.h"
#include "core/games/common/reports.h"
#include "core/games/links/kind_checks.h"
#include "core/json/footprint.h"

#include <QColor>

#include <algorithm>
#include <array>

namespace bestiary::bedrock {
namespace {

using client::Kind;
using json::Node;
using json::Pointer;
using json::quoted;

void checkHasFormat(const QString &usual, Report &report) {
    const Node &root = report.document().root;
    if (root.isObject() && !root.child("format_version"))
        report
            .warning("missing-key", {"format_version"},
                     Text::tr("The game does not load a file without “format_version”."))
            .fix(Text::tr("Use %1").arg(usual), json::Set{{"format_version"}, quoted(usual)});
}

void checkEggColors(const Node &egg, Report &report) {
    for (const Node &color : egg.children) {
        if (color.key.endsWith(u"_color") && color.isString() &&
            !(color.string.startsWith(u'#') && QColor::isValidColorName(color.string)))
            report.warning("unknown-value", client::description / "spawn_egg" / color.key,
                           Text::tr("A colour is written as “#” and six digits, such as #50a060."));
    }
}

/// One of the three things that a render controller chooses.
struct Slot {
    QString key;
    QString scope;  ///< Of the names that it takes.
    QString arrays; ///< The key of its arrays.
    QString example;
    QByteArray usual;
};

const std::array<Slot, 3> &slotsOfController() {
    static const std::array<Slot, 3> all{
        {{"geometry", "geometry.", "geometries", "Geometry.default", R"("Geometry.default")"},
         {"textures", "texture.", "textures", "Texture.default", R"(["Texture.default"])"},
         {"materials", "material.", "materials", "Material.default", R"([{"*": "Material.default"}])"}}};
    return all;
}

/// What the shared rules cannot know: this game draws nothing unless all three choices come out right.
class RenderControllerChecker {
public:
    RenderControllerChecker(const Node &controller, const client::CompiledExpressions &compiled,
                            Report &report, QSet<const Node *> &reported)
        : m_controller(controller), m_compiled(compiled), m_report(report), m_reported(reported) {}

    void run() {
        for (const Slot &slot : slotsOfController()) {
            const Node &choice = m_controller[slot.key];
            const bool isEmpty =
                choice.kind == json::Kind::Null || (!choice.isScalar() && choice.children.empty());
            // The game's own add to a controller of the same name in an earlier layer of its pack.
            if (isEmpty && !isAboutTheGamesOwn(m_controller.key)) {
                const Pointer place{"render_controllers", m_controller.key, slot.key};
                m_report
                    .warning("missing-key", place,
                             Text::tr("Without “%1”, this render controller draws nothing.").arg(slot.key))
                    .fix(Text::tr("Use %1").arg(slot.example), json::Set{place, slot.usual});
            }
            checkChoices(choice, slot);
            for (const Node &array : m_controller["arrays"][slot.arrays].children) {
                if (array.isArray() && array.children.empty())
                    say(array, "wrong-count", Text::tr("This array is empty, so nothing is drawn from it."));
                checkChoices(array, slot);
            }
        }
    }

private:
    void say(const Node &node, const QString &code, const Text &message) {
        m_reported << &node;
        m_report.warning(code, m_report.document().pointerAt(node.span.begin), message);
    }

    /// The key of the arrays that hold this one; empty when there is no such array.
    QString groupOf(const QString &array) const {
        for (const Node &group : m_controller["arrays"].children) {
            const auto isIt = [&](const Node &one) {
                return one.key.compare(array, Qt::CaseInsensitive) == 0;
            };
            if (std::ranges::any_of(group.children, isIt))
                return group.key;
        }
        return {};
    }

    void checkChoices(const Node &node, const Slot &slot) {
        for (const Node &child : node.children)
            checkChoices(child, slot);
        const auto expression = node.isString() ? m_compiled.at(node) : Result<molang::Expression>(Failure());
        if (!expression)
            return;
        bool namesOne = false;
        for (const molang::Use &use : expression->uses()) {
            const bool isArray = use.name.startsWith(u"array.");
            if (const QString group = isArray ? groupOf(use.name) : QString();
                !group.isEmpty() && group != slot.arrays) {
                say(node, "unknown-name",
                    Text::tr("“%1” is among the arrays of %2, not of %3, so this draws nothing.")
                        .arg(client::spellingIn(node.string, use.name))
                        .arg(group)
                        .arg(slot.arrays));
                return;
            }
            namesOne |= isArray || use.name.startsWith(slot.scope) || use.name.startsWith(u"variable.");
        }
        if (!namesOne)
            say(node, "bad-expression",
                Text::tr("This draws nothing. Use a short name from the client entity, such as %1.")
                    .arg(slot.example));
    }

    const Node &m_controller;
    const client::CompiledExpressions &m_compiled;
    Report &m_report;
    QSet<const Node *> &m_reported;
};

/// Copies of a controller or a clip that are all alike do no harm.
bool areAlike(const Snapshot &files, const Mention &one, const Mention &other) {
    const auto first = documentAt(files, one.file);
    const auto second = documentAt(files, other.file);
    return !json::firstDifference(first->nearest(first->pointerAt(one.span.begin)),
                                  second->nearest(second->pointerAt(other.span.begin)));
}

} // namespace

void checkClientEntityFile(const Subject &file, Report &report) {
    const Pack &pack = file.creature.pack;
    client::checkScripts(file, grammarOf(file.files, pack, Half::Resources), report);
    checkHasFormat("1.10.0", report);
    const Node &root = report.document().root;
    const Node &description = client::descriptionIn(root);
    checkEggColors(description["spawn_egg"], report);
    if (root["format_version"].string == u"1.8.0" && !description["scripts"]["animate"].children.empty()) {
        auto entry = report.warning("needs-newer-version", client::description / "scripts" / "animate",
                                    Text::tr("Format 1.8.0 has no “animate”, so none of these play."));
        if (!description.child("animation_controllers"))
            entry.fix(Text::tr("Use %1").arg("1.10.0"), json::Set{{"format_version"}, quoted("1.10.0")});
    }
}

void checkControllerFile(const Subject &file, Half half, Report &report) {
    if (!report.document().root["animation_controllers"].isObject())
        return;
    checkHasFormat("1.10.0", report);
    const client::Grammar &grammar = grammarOf(file.files, file.creature.pack, half);
    for (client::ControllerOutline controller :
         client::ControllerOutline::allIn(file.files, file.creature.file, json::Dialect::TrailingCommas)) {
        controller.startsInFirst = true;
        client::checkController(controller, grammar, client::OnMistake::SkipsThatPart, report);
    }
}

void checkRenderControllerFile(const Subject &file, Report &report) {
    checkHasFormat("1.8.0", report);
    const auto compiled = client::CompiledExpressions::of(file.files, file.creature.file);
    QSet<const Node *> reported;
    for (const Node &controller : report.document().root["render_controllers"].children) {
        if (controller.isObject())
            RenderControllerChecker(controller, *compiled, report, reported).run();
    }
    client::checkRenderControllers(file, grammarOf(file.files, file.creature.pack, Half::Resources), report,
                                   reported);
}

Diagnostics checkGeometryFile(const Snapshot &files, const Pack &, const QString &file) {
    const auto bytes = files.read(file);
    if (!bytes)
        return {aboutFile(file, Severity::Error, "unreadable", bytes.failure().message)};
    // Parsed apart from Snapshot::json(), which would keep the tree alive.
    const auto document = json::parseForMistakes(*bytes, json::Dialect::TrailingCommas);
    Report report(file, document);
    const Node &root = document.root;
    const auto format = QVersionNumber::fromString(root["format_version"].string);
    if (report.checkSyntax(Report::Comments::Allowed) && root.child("minecraft:geometry") &&
        !format.isNull() && format < QVersionNumber(1, 12))
        report
            .warning(
                "needs-newer-version", {"format_version"},
                Text::tr("“minecraft:geometry” needs format 1.12.0. The game finds no model here, so what "
                         "wears it is invisible."))
            .fix(Text::tr("Use %1").arg("1.12.0"), json::Set{{"format_version"}, quoted("1.12.0")});
    return withAffordableFixes(files, file, report.finish());
}

Diagnostics checkRepeatedIdentifiers(const Snapshot &files, const Pack &pack) {
    const Index index(files, pack);
    Reports reports(files, json::Dialect::TrailingCommas);
    for (const Kind kind : {Kind::Geometry, Kind::Animation, Kind::RenderController}) {
        for (const Mentions &all : index.definitions(client::registryOf(kind))) {
            if (all.size() < 2)
                continue;
            // A sub-pack is there to replace things, and so is a file of its own beside the old `mobs.json`.
            const Mention &winner = all.last();
            const Mention &loser = all[all.size() - 2];
            if (!pack.holds(loser.file) || !pack.holds(winner.file) ||
                loser.file.endsWith(u"/models/mobs.json") ||
                subpackOf(pack, loser.file) != subpackOf(pack, winner.file) ||
                (kind != Kind::Geometry && (loser.file == winner.file || areAlike(files, loser, winner))))
                continue;
            for (const auto &[own, other] : {std::pair(&winner, &loser), {&loser, &winner}}) {
                Report &report = reports.on(own->file);
                report.warning("duplicate-identifier", report.document().pointerAt(own->span.begin),
                               Text::tr("%1 defines “%2” too, and the game uses only one of them.")
                                   .arg(pack.relativePath(other->file))
                                   .arg(own->text));
            }
        }
    }
    return reports.finish();
}

} // namespace bestiary::bedrock
