#include "core/games/hytale/asset_kinds.h"
#include "core/games/hytale/definition/references.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/hytale/npc/language.h"
#include "core/games/hytale/npc/role_parts.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

using json::Node;
using json::Pointer;

const Pointer reference{"Reference"};

/// The rules about a role as a whole, and about the values that it ends up with.
class RoleVerdict {
public:
    RoleVerdict(const Assets &assets, const Role &role, Report &report)
        : m_assets(assets), m_role(role), m_report(report) {}

    void check() {
        const Node &own = m_role.own();
        checkParameters(own, m_report);
        checkExpressions(own, m_report);
        checkComponents(m_assets, own, m_report);
        if (m_role.isVariant()) {
            checkTarget();
            checkStrayKeys();
        } else if (own["Type"].string != u"Component") {
            checkStates(own, m_report);
        }
        if (!m_role.isSpawnable())
            return;
        checkIds();
        checkNumbers();
        checkName();
        if (!m_role.isVariant() && own["Instructions"].children.empty())
            m_report
                .hint("stands-still", {"Instructions"},
                      Text::tr("It has no instructions, so it stands still."))
                .fix(
                    Text::tr("Let it wander"),
                    json::Set{
                        {"Instructions"},
                        R"([{"BodyMotion": {"Type": "WanderInCircle", "Radius": 10, "RelativeSpeed": 0.5}}])"});
    }

private:
    /// Where a problem with the value of `key` shows.
    Pointer blamed(const Pointer &key) const {
        const auto place = m_role.placeOf(key);
        return place ? m_role.through(*place) : reference;
    }

    /// Whether the value is this file's doing, and is not written out where the schema has seen it.
    bool isComputedHere(const Pointer &key) const {
        const auto place = m_role.placeOf(key);
        const Node *written = place ? m_role.own().find(*place) : nullptr;
        return written && (m_role.isVariant() || written->child("Compute"));
    }

    void checkTarget() {
        const QString &lost = m_role.chain.last().id;
        if (m_role.end == Role::End::Cycle) {
            QStringList ids;
            for (const Role::Step &step : m_role.chain.mid(0, 10))
                ids << step.id;
            m_report.error(
                "parent-cycle", reference,
                Text::tr("The references go round in a circle, or on without end: %1.").arg(ids.join(" → ")));
        } else if (m_role.end == Role::End::Unusable) {
            m_report.error(
                "bad-parent", reference,
                Text::tr("It is a variant of “%1”, which is no role or cannot be read.").arg(lost));
        } else if (m_role.end == Role::End::Missing && m_role.chain.size() > 2) {
            checkKnown(m_assets, roles, lost, reference, m_report);
        } else if (m_role.own()["Reference"].isString()) {
            checkKnown(m_assets, roles, m_role.chain[1].id, reference, m_report);
        }
        const Node *target = m_role.target();
        if (!target)
            return;
        const Role::Step &step = m_role.chain[1];
        checkModifications(m_role.own(), {"Modify"}, {step.id, *target, !step.file.isEmpty()}, m_report);
        const Node &flock = (*target)["Parameters"]["FlockArray"]["Value"];
        if (const Pointer place{"Modify", "FlockArray"}; flock["0"].string == step.id &&
                                                         (*target)["Type"].string == u"Abstract" &&
                                                         !m_role.own().find(place))
            m_report
                .warning("flock-of-template", place,
                         Text::tr("Its flock is made of “%1”, which cannot be spawned.").arg(step.id))
                .fix(Text::tr("Use %1").arg(m_role.id()),
                     json::Set{place, '[' + json::quoted(m_role.id()) + ']'});
    }

    void checkStrayKeys() {
        const Field &variant = *roleSchema().root().named("Variant");
        for (const Node &member : m_role.own().children) {
            if (variant.named(member.key))
                continue;
            const Pointer at{member.key};
            const Pointer inside{"Modify", member.key};
            const Node *target = m_role.target();
            const bool canMove = target && (*target)["Parameters"][member.key]["Value"].kind == member.kind &&
                                 !m_role.own().find(inside);
            auto entry =
                m_report
                    .warning("unknown-key", at,
                             Text::tr("The game ignores “%1” here. A variant changes its template only "
                                      "through “Modify”.")
                                 .arg(member.key))
                    .atKey();
            if (canMove)
                entry.fix({}, json::Set{inside, m_role.document().source(member.span)});
            entry.fix(canMove ? Text::tr("Move it there") : Text::tr("Remove it"), json::Remove{at});
        }
    }

    void checkIds() {
        for (const auto &[name, store] : {std::pair("Appearance", &definitions),
                                          {"DropList", &dropLists},
                                          {"AttitudeGroup", &attitudeGroups},
                                          {"FlockAllowedNPC", &roles},
                                          {"FlockSpawnTypes", &roles}}) {
            const Pointer key{name};
            const Node value = isComputedHere(key) ? m_role.value(key) : Node();
            const Pointer at = blamed(key);
            if (m_checked.contains(at))
                continue;
            m_checked << at;
            if (value.isString() && (!value.string.isEmpty() || store == &definitions))
                checkKnown(m_assets, *store, value.string, at, m_report);
            for (qsizetype index = 0; const Node &element : value.children) {
                if (element.isString())
                    checkKnown(m_assets, *store, element.string, at / index, m_report);
                ++index;
            }
        }
    }

    void checkNumbers() {
        for (const Pointer &key : {Role::healthKey, m_role.speedKey()}) {
            const Node value = isComputedHere(key) ? m_role.value(key) : Node();
            const bool isHealth = key == Role::healthKey;
            if (value.kind == json::Kind::Null || m_report.hasErrorAt(blamed(key)) ||
                (value.isNumber() && (isHealth ? value.number >= 1 : value.number > 0)))
                continue;
            const bool isCertain = m_role.end == Role::End::Whole || (isHealth && value.isNumber());
            if (value.isNumber() || isCertain)
                m_report.add(isCertain ? Severity::Error : Severity::Warning, "out-of-range", blamed(key),
                             isHealth ? Text::tr("Its health must be a whole number above 0.")
                                      : Text::tr("Its speed must be a number above 0."));
        }
    }

    void checkName() {
        const Snapshot &files = m_assets.files();
        const Pack &pack = m_assets.pack();
        const Node value = m_role.value(Role::nameKey);
        const QString &key = value.string;
        if (!value.isString() || mayBeBuiltIn(m_assets, key) ||
            (!isTemplateKey(key) && !englishFor(files, pack, key).isEmpty()))
            return;
        const Place doubled =
            placesOfText(files, pack, key.section(u'.', 0, 0) + u'.' + key).value(defaultLanguage);
        const QString misplaced = textAt(files, doubled);
        const Text message =
            key.isEmpty()        ? Text::tr("The key of its name may not be empty.")
            : isTemplateKey(key) ? Text::tr("Players see it called “Template”.")
            : misplaced.isEmpty()
                ? Text::tr("No English text has the key “%1”, so players see no name for it.").arg(key)
                : Text::tr(
                      "Players see no name for it. The game puts the name of %1 before each key, so leave "
                      "“%2” out there.")
                      .arg(fileNameOf(doubled.file))
                      .arg(key.section(u'.', 0, 0) + u'.');
        auto entry = m_report.add(key.isEmpty() ? Severity::Error : Severity::Warning, "missing-name",
                                  blamed(Role::nameKey), message);
        if (!m_role.placeOf(Role::nameKey))
            return;
        const QString name = misplaced.isEmpty() ? nameFromId(m_role.id()) : misplaced;
        const auto step = [pack, name, file = m_role.file()](const Snapshot &now) {
            return naming(now, pack, *Role::in(now, pack, file), name);
        };
        if (!misplaced.isEmpty())
            entry.fix({{}, {languageKind().settingEntry(doubled.file, doubled.within, std::nullopt)}});
        entry.fix({Text::tr("Name it “%1”").arg(name), {{m_role.file(), Deferred{step}}}});
    }

    const Assets &m_assets;
    const Role &m_role;
    Report &m_report;
    QList<Pointer> m_checked;
};

/// Whether the schema cannot judge what is at `pointer`, as an expression or a component stands for it.
bool isStoodFor(const Node &root, const Pointer &pointer) {
    for (qsizetype depth = 1; depth <= pointer.depth(); ++depth) {
        if (const Node *node = root.find(pointer.first(depth));
            node && (node->child("Compute") || node->child("Reference")))
            return true;
    }
    return false;
}

} // namespace

Diagnostics checkRole(const Snapshot &files, const Pack &pack, const QString &file) {
    if (fileNameOf(file).startsWith(u'!')) // The game skips it.
        return {};
    const Assets assets(files, pack);
    const auto role = Role::in(files, pack, file);
    const Field &root = roleSchema().root();
    Report report(file, role->document(), &root);
    if (!report.checkSyntax(Report::Comments::Allowed))
        return report.finish();
    Report bySchema(file, role->document(), &root);
    checkAgainstSchema(root, References(assets), bySchema);
    Diagnostics all = bySchema.finish();
    all.removeIf([&](const Diagnostic &problem) {
        return isStoodFor(role->own(), problem.pointer) ||
               (role->isVariant() && problem.code == u"unknown-id");
    });
    if (root.named(role->own()["Type"].string))
        RoleVerdict(assets, *role, report).check();
    return withoutNoteKeys(all + report.finish());
}

} // namespace bestiary::hytale
