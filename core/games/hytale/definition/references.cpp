#include "core/games/hytale/definition/references.h"

#include "core/games/common/fixes.h"
#include "core/games/hytale/client/states.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/role.h"
#include "core/report/suggestion.h"

#include <QRegularExpression>

#include "core/games/hytale/npc/id_names.h"
#include <algorithm>

namespace bestiary::hytale {

/// What the loader demands of a path.
struct References::PathRule {
    QString suffix;
    QStringList roots;
    QString missingCode;

    bool hasRoot(const QString &path) const {
        return std::ranges::any_of(roots, [&](const QString &root) { return path.startsWith(root); });
    }
    bool allows(const QString &path) const { return path.endsWith(suffix) && hasRoot(path); }
};

namespace {

const QStringList modelRoots{"NPC/", "Characters/", "Items/", "VFX/"};

const Store *storeOf(const QString &registry) {
    static const QHash<QString, Store> stores{{"parent", definitions},
                                              {"definition", definitions},
                                              {"sound", soundEvents},
                                              {"particles", particleSystems},
                                              {"trail", trails}};
    const auto found = stores.constFind(registry);
    return found == stores.cend() ? nullptr : &*found;
}

/// `path` with the folder that the loader wants in front: Mod/NPC/a and Mod/a both give NPC/Mod/a.
QString rerooted(const QString &path, const QStringList &roots) {
    for (const QString &root : roots) {
        if (const qsizetype at = path.indexOf(u'/' + root); at >= 0)
            return root + path.left(at + 1) + path.mid(at + 1 + root.size());
    }
    return roots.first() + path;
}

/// Whether two paths are the same once one of them has lost some leading folders.
bool endAlike(const QString &a, const QString &b) {
    return a.endsWith(u'/' + b, Qt::CaseInsensitive) || b.endsWith(u'/' + a, Qt::CaseInsensitive);
}

void checkColor(const Vocabulary::Use &use, Report &report) {
    static const QRegularExpression color(R"(\A#([[:xdigit:]]{3}){1,2}\z)");
    if (use.text.contains(color))
        return;
    auto entry = report.error("unknown-value", use.pointer,
                              Text::tr("A colour is written #rgb or #rrggbb, such as #f80."));
    if (const QString mended = u'#' + use.text.trimmed(); mended.contains(color))
        offerText(entry, use.pointer, mended);
}

} // namespace

const References::PathRule *References::pathRuleOf(const QString &registry) {
    static const QStringList worn{"NPC/", "Characters/", "Items/", "Cosmetics/", "Resources/"};
    static const QHash<QString, PathRule> rules{
        {"model", {".blockymodel", modelRoots, "missing-model"}},
        {"texture", {".png", modelRoots, "missing-texture"}},
        {"attachment-model", {".blockymodel", worn, "missing-model"}},
        {"attachment-texture", {".png", worn, "missing-texture"}},
        {"animation",
         {".blockyanim", {"NPC/", "Characters/", "Equipment/", "VFX/", "Items/"}, "missing-animation"}},
        {"icon", {".png", {"Icons/Models/", "Icons/ModelsGenerated/"}, "missing-texture"}}};
    const auto found = rules.constFind(registry);
    return found == rules.cend() ? nullptr : &*found;
}

bool isModelPath(const QString &path) {
    return modelRoots.contains(path.section(u'/', 0, 0) + u'/');
}

QStringList References::completions(const Field &field) const {
    const QString &registry = field.registry;
    if (const PathRule *rule = pathRuleOf(registry)) {
        QStringList paths = m_assets.paths(rule->suffix);
        paths.removeIf([&](const QString &path) { return !rule->hasRoot(path); });
        return paths;
    }
    if (const Store *store = storeOf(registry))
        return m_assets.ids(*store) + (registry == "parent" ? QStringList{"super"} : QStringList());
    if (const Store *store = npcStoreOf(registry))
        return knownIds(m_assets, *store);
    if (registry == "role-template")
        return templateIds(m_assets);
    if (registry.endsWith("gradient-set"))
        return gradientSets();
    if (registry == "animation-folder")
        return animationFolders(m_assets);
    QStringList names = field.choiceValues() + namesInPack(registry);
    if (registry == "zone")
        names << "Head" << "Body" << "Tail";
    if (registry == "gradient") {
        const auto gradients = m_assets.gradients();
        for (const auto &set : *gradients)
            names += set.keys();
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

QString References::nameOf(const Field &field, const QString &id) const {
    return nameOfId(m_assets, field.registry, id);
}

QStringList References::namesInPack(const QString &registry) const {
    static const QHash<QString, QString> maps{
        {"state", "AnimationSets"}, {"slot", "RandomAttachmentSets"}, {"zone", "DetailBoxes"}};
    QStringList names;
    for (const QString &file :
         m_assets.files().files(m_assets.pack().roots.first() + u'/' + definitions.folder)) {
        const auto document = m_assets.files().json(file);
        if (maps.contains(registry)) {
            for (const json::Node &entry : document->root[maps[registry]].children)
                names << entry.key;
        } else if (registry == "gradient") {
            names << document->root["GradientId"].string;
        } else if (registry == "node") {
            const auto model = modelIn(m_assets.files(), m_assets.file(document->root["Model"].string));
            for (const Bone &bone : model ? (*model)->bones : QList<Bone>())
                names << bone.name;
        }
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

QStringList References::gradientSets() const {
    const QStringList listed = m_assets.gradients()->keys();
    return !listed.isEmpty() ? listed : QStringList{"Colored_Cotton",
                                                    "Eyes_Gradient",
                                                    "Faded_Leather",
                                                    "Fantasy_Cotton",
                                                    "Fantasy_Cotton_Dark",
                                                    "Flashy_Synthetic",
                                                    "Hair",
                                                    "Jean_Generic",
                                                    "Ornamented_Metal",
                                                    "Pastel_Cotton",
                                                    "Rotten_Fabric",
                                                    "Shiny_Fabric",
                                                    "Skin"};
}

void References::check(const Use &use, Report &report) const {
    const QString &registry = use.field.registry;
    if (const PathRule *rule = pathRuleOf(registry))
        checkPath(use, *rule, report);
    else if (const Store *store =
                 registry == "parent" ? nullptr : storeOf(registry)) // The rules follow parents.
        checkId(use, *store, report);
    else if (npcStoreOf(registry))
        checkNpcId(use, report);
    else if (registry.contains("gradient"))
        checkGradient(use, report);
    else if (registry == "color")
        checkColor(use, report);
}

void References::leaveUnchecked(const Use &use) const {
    if (m_unchecked && !m_assets.pack().isLoose)
        *m_unchecked << Unchecked{use.pointer, use.text};
}

void References::checkPath(const Use &use, const PathRule &rule, Report &report) const {
    const QString &path = use.text;
    const QString file = m_assets.file(path);
    if (rule.allows(path) && !file.isEmpty())
        return checkContent(use, file, report);

    QString tidied = path.trimmed().replace(u'\\', u'/');
    if (!tidied.endsWith(rule.suffix, Qt::CaseInsensitive))
        tidied = tidied.left(tidied.lastIndexOf(u'/') + 1) + stemOf(tidied) + rule.suffix;
    QStringList near = m_assets.namesakes(tidied);
    const auto isSame = [&](const QString &other) { return other.compare(tidied, Qt::CaseInsensitive) == 0; };
    near.removeIf([&](const QString &other) {
        return !rule.allows(other) ||
               !(isSame(other) || endAlike(other, tidied) || other == rerooted(tidied, rule.roots));
    });
    const auto same = std::ranges::find_if(near, isSame);
    const QString meant = same != near.end() ? *same : near.value(0);

    Severity severity = Severity::Error;
    Text message = Text::tr("There is no file Common/%1.").arg(path);
    if (path.isEmpty())
        message = Text::tr("Choose a %1 file.").arg(rule.suffix);
    else if (!meant.isEmpty() && meant.compare(path, Qt::CaseInsensitive) == 0)
        message = Text::tr("The game tells capitals from small letters in a path.");
    else if (path.contains(u'\\'))
        message = Text::tr("A path is written with “/”, not with “\\”.");
    else if (!path.endsWith(rule.suffix))
        message = Text::tr("The game takes only a %1 file here.").arg(rule.suffix);
    else if (!rule.hasRoot(path))
        message = Text::tr("The game takes this file only from one of these folders of Common: %1.")
                      .arg(rule.roots.join(", "));
    else if (!m_assets.hasBaseGame() && meant.isEmpty())
        return leaveUnchecked(use);
    else if (!m_assets.hasBaseGame()) // It could still be the base game's.
        severity = Severity::Warning;

    const bool isWellFormed = rule.allows(path) && !path.contains(u'\\');
    auto entry = report.add(severity, isWellFormed ? rule.missingCode : "bad-path", use.pointer,
                            withSuggestion(message, meant));
    if (!meant.isEmpty())
        entry.fix(Text::tr("Use that file"), json::Set{use.pointer, json::quoted(meant)});
    else
        offerMove(use, rule, entry);
}

void References::offerMove(const Use &use, const PathRule &rule, Report::Entry entry) const {
    // The file is there, but in a folder that the game takes no such file from.
    for (const QString &stray : m_assets.namesakes(use.text)) {
        const QString target = rule.allows(use.text) ? use.text : rerooted(stray, rule.roots);
        const QString file = m_assets.placeFor(stray);
        if ((stray != use.text && !endAlike(stray, use.text)) || rule.hasRoot(stray) ||
            !rule.allows(target) || !m_assets.files().exists(file) || !m_assets.file(target).isEmpty())
            continue;
        entry.fix({{}, {{file, MoveFile{m_assets.placeFor(target)}}}})
            .fix(Text::tr("Move the file to %1").arg(target), json::Set{use.pointer, json::quoted(target)});
        return;
    }
}

void References::checkContent(const Use &use, const QString &file, Report &report) const {
    const bool isAnimation = use.field.registry == "animation";
    if (!m_assets.pack().holds(file) || !(isAnimation || use.field.registry == "attachment-model"))
        return;
    // The verdict outlasts what was read for it.
    const auto fault = m_assets.files().remembered<Text>("hytale fault\n" + file, [&](const Snapshot &files) {
        const auto faultOf = [](const auto &result) { return result ? Text() : result.failure().message; };
        return isAnimation ? faultOf(animationIn(files, file)) : faultOf(modelIn(files, file));
    });
    if (!fault->isEmpty())
        report.add(isAnimation ? Severity::Warning : Severity::Error,
                   isAnimation ? "bad-animation" : "bad-model", use.pointer, *fault);
}

void References::checkId(const Use &use, const Store &store, Report &report) const {
    if (use.text.isEmpty()) {
        if (use.field.required)
            report.error("unknown-id", use.pointer,
                         Text::tr("Give the id of an asset in %1.").arg(store.folder));
        return;
    }
    if (!m_assets.find(store, use.text).isEmpty() || report.isFull(Severity::Error))
        return;
    const bool isPath = use.text.contains(u'/');
    const QStringList ids = m_assets.hasBaseGame() ? m_assets.ids(store) : QStringList();
    if (ids.isEmpty() && !isPath)
        return m_assets.hasBaseGame() ? void() : leaveUnchecked(use);
    const QString meant = isPath ? stemOf(use.text) : nearestSpelling(use.text, ids);
    auto entry = report.error(
        "unknown-id", use.pointer,
        withSuggestion(Text::tr("There is no “%1” in %2.").arg(use.text).arg(store.folder), meant));
    offerText(entry, use.pointer, meant);
}

void References::checkNpcId(const Use &use, Report &report) const {
    const Store &store = *npcStoreOf(use.field.registry);
    const json::Pointer fluid = use.pointer.parent() / "SpawnFluidTag";
    if (&store == &blockSets && use.text == u"Water" && use.pointer.last() == u"SpawnBlockSet" &&
        !isKnown(m_assets, store, use.text)) {
        report
            .error("unknown-id", use.pointer,
                   Text::tr("There is no block set “Water”. A swimmer names it as its fluid."))
            .fix({}, json::Remove{use.pointer})
            .fix(Text::tr("Make it the fluid"), json::Set{fluid, json::quoted(use.text)});
    } else if (!use.text.isEmpty() || use.field.required || use.field.key.isEmpty()) {
        checkKnown(m_assets, store, use.text, use.pointer, report);
    }
}

void References::checkGradient(const Use &use, Report &report) const {
    const auto gradients = m_assets.gradients();
    const bool isSet = use.field.registry != "gradient";
    const QString set = report.document().nearest(use.pointer.parent())["GradientSet"].string;
    const QStringList known = isSet ? gradientSets() : gradients->value(set).keys();
    if (use.text.isEmpty() || known.isEmpty() || known.contains(use.text))
        return;
    // The loader checks only an attachment's set, and a later game may have more sets than are known here.
    const bool refused = use.field.registry == "attachment-gradient-set" && !gradients->isEmpty();
    const Text message = isSet ? Text::tr("The base game has no gradient set “%1”.")
                               : Text::tr("The set “%2” has no gradient “%1”.");
    const QString meant = nearestSpelling(use.text, known);
    auto entry = report.add(refused ? Severity::Error : Severity::Warning, "unknown-id", use.pointer,
                            withSuggestion(message.arg(use.text).arg(set), meant));
    offerText(entry, use.pointer, meant);
}

} // namespace bestiary::hytale
