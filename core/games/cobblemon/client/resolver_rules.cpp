#include "core/games/cobblemon/client/resolver_rules.h"

#include "core/games/cobblemon/client/molang_rules.h"
#include "core/games/cobblemon/client/rig.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/fixes.h"
#include "core/games/common/java/pack_files.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

class ResolverChecker {
public:
    ResolverChecker(const Snapshot &files, const Pack &pack, Report &report)
        : m_files(files), m_pack(pack), m_report(report), m_index(files, pack) {}

    void run() {
        const Node &root = m_report.document().root;
        checkSpecies(root.child("species") || !root.child("name") ? "species" : "name");
        for (qsizetype index = 0; const Node &variation : root["variations"].children) {
            const Pointer here = Pointer{"variations"} / index++;
            if (variation["model"].isString())
                checkModel(variation["model"].string, here / "model");
            if (variation["poser"].isString())
                checkPoser(variation["poser"].string, here / "poser");
            if (variation["condition"].isString())
                checkMolang(variation["condition"].string, {here / "condition"},
                            Text::tr("The condition never holds."), m_report);
            checkTexture(variation["texture"], here / "texture");
            for (const Node &sprite : variation["sprites"].children)
                checkTexture(sprite, here / "sprites" / sprite.key);
            checkLayers(variation["layers"], here / "layers");
        }
        checkOrder(root["variations"]);
    }

private:
    /// The id in another namespace that has the same name, or else one that is spelt much like it.
    QString meantBy(const QString &id, const QString &registry) const {
        const QStringList known = m_index.ids(registry);
        const auto pathOf = [](const QString &one) { return java::Id::split(one).path.section(u'.', 0, 0); };
        const auto same = std::ranges::find(known, pathOf(id).toLower(), pathOf);
        return same == known.end() ? nearestSpelling(id, known) : *same;
    }

    void checkSpecies(const QString &key) {
        const Node &written = m_report.document().root[key];
        if (written.kind == json::Kind::Null)
            m_report.error("missing-key", {key},
                           Text::tr("A resolver must name its species: add “species”."));
        const auto id = java::Id::split(written.string);
        const bool isMods = modSpecies().contains(id.toString()) || written.string == modId + ":substitute";
        if (!written.isString() || isMods || !speciesFile(m_files, m_pack, id.toString()).isEmpty())
            return;
        const QString meant = meantBy(written.string, registryOfCreatures(false));
        if (!written.string.contains(u':')) {
            offerText(m_report.error(
                          "substitute-doll", {key},
                          Text::tr("Without a namespace this means “%1”, which is no species. The one that "
                                   "was meant is drawn as a substitute doll.")
                              .arg(id.toString())),
                      {key}, meant.isEmpty() ? modId + u':' + id.path : meant);
        } else if (java::PackFiles(m_files, m_pack).namespaces("data").contains(id.space)) {
            offerText(
                m_report.warning(
                    "unknown-id", {key},
                    withSuggestion(
                        Text::tr("There is no species “%1”, so nothing wears this.").arg(written.string),
                        meant)),
                {key}, meant);
        }
    }

    void checkPoser(const QString &id, const Pointer &at) {
        if (modHasPoser(id) || !assetFile(m_files, m_pack, Asset::Poser, id).isEmpty())
            return;
        const QString inMod = modId + u':' + java::Id::split(id).path;
        QString meant = meantBy(id, registryOf(Asset::Poser));
        if (meant.isEmpty() && modHasPoser(inMod))
            meant = inMod;
        // A later version of the mod may have it.
        const bool isModsSpace = java::Id::split(id).space == modId;
        if (isModsSpace && meant.isEmpty() && versionOf(m_files, m_pack) != u"1.6") {
            m_report.hint("unchecked-id", at,
                          Text::tr("“%1” is not in this pack, so it must come with the mod.").arg(id));
            return;
        }
        const Text message = Text::tr("There is no poser “%1”, so the mod draws a substitute doll.").arg(id);
        offerText(m_report.add(isModsSpace ? Severity::Warning : Severity::Error, "missing-poser", at,
                               withSuggestion(message, meant)),
                  at, meant);
    }

    void checkLayers(const Node &layers, const Pointer &list) {
        QStringList names;
        for (const Node &layer : layers.children)
            names << layer["name"].string;
        for (qsizetype place = 0; place < names.size(); ++place) {
            checkTexture(layers.children[size_t(place)]["texture"], list / place / "texture");
            if (names.lastIndexOf(names[place]) == place || !layers.children[size_t(place)].isObject())
                continue;
            m_report
                .warning(
                    "hidden-variation", list / place,
                    Text::tr(
                        "A later layer has the same name, or lacks one too, so this one is never drawn."))
                .fix(Text::tr("Give it a name of its own"),
                     json::Set{list / place / "name", json::quoted("layer_" + QString::number(place + 1))});
        }
    }

    /// The last variation that matches wins, so a plain one hides the special ones before it.
    void checkOrder(const Node &list) {
        constexpr size_t mostCompared = 200;
        const std::vector<Node> &variations = list.children;
        std::vector<QSet<QString>> aspects;
        for (size_t index = 0; list.isArray() && index < std::min(variations.size(), mostCompared); ++index)
            aspects.push_back(aspectsOf(variations[index]));
        for (size_t early = 0; early < aspects.size(); ++early) {
            for (size_t late = early + 1; variations[early].child("texture") && late < aspects.size();
                 ++late) {
                if (aspects[early].size() <= aspects[late].size() ||
                    !aspects[early].contains(aspects[late]) || !variations[late].child("texture") ||
                    variations[late].child("condition"))
                    continue;
                const Pointer at = Pointer{"variations"} / qsizetype(early);
                m_report
                    .warning("hidden-variation", at / "texture",
                             Text::tr("Nobody sees this skin: variation %1 comes later, and matches whenever "
                                      "this one does.")
                                 .arg(double(late + 1)))
                    .fix(Text::tr("Swap the two"), json::Swap{at, Pointer{"variations"} / qsizetype(late)});
                break;
            }
        }
    }

    bool mayComeWithMod(const QString &id) const {
        return java::Id::split(id).space == modId && !hasMod(m_files, m_pack);
    }

    void report(Severity severity, const QString &code, const Pointer &at, const Text &message,
                const QString &id, const QString &meant) {
        auto entry =
            mayComeWithMod(id)
                ? m_report.hint(
                      "unchecked-id", at,
                      withSuggestion(
                          Text::tr("“%1” is not in this pack, so it must come with the mod.").arg(id), meant))
                : m_report.add(severity, code, at, withSuggestion(message.arg(id), meant));
        offerText(entry, at, meant);
    }

    void checkModel(const QString &id, const Pointer &at) {
        if (!assetFile(m_files, m_pack, Asset::Model, id).isEmpty())
            return;
        report(Severity::Error, "missing-model", at,
               Text::tr("There is no model “%1”, so the mod's assets fail to load."), id,
               meantBy(id, registryOf(Asset::Model)));
    }

    void checkTexture(const Node &texture, const Pointer &at) {
        for (qsizetype index = 0; const Node &frame : texture["frames"].children)
            checkTexture(frame, at / "frames" / index++);
        if (!texture.isString() || texture.string == u"variable" ||
            !textureFile(m_files, m_pack, texture.string).isEmpty())
            return;
        const auto id = java::Id::split(texture.string);
        const QString name = fileNameOf(id.path).section(u'.', 0, 0) + ".png";
        QString meant;
        for (const QString &file : m_files.files(m_pack.roots.last() + "/assets")) {
            if (QStringView(file).sliced(file.lastIndexOf(u'/') + 1).compare(name, Qt::CaseInsensitive) != 0)
                continue;
            const QString inside = m_pack.relativePath(file);
            meant = inside.section(u'/', 1, 1) + u':' + inside.section(u'/', 2);
        }
        report(Severity::Warning, "missing-texture", at,
               Text::tr("There is no texture “%1”, so it shows as magenta and black."), texture.string,
               meant);
    }

    const Snapshot &m_files;
    const Pack &m_pack;
    Report &m_report;
    Index m_index;
};

} // namespace

void checkResolver(const Snapshot &files, const Pack &pack, Report &report) {
    ResolverChecker(files, pack, report).run();
}

} // namespace bestiary::cobblemon
