#include "core/games/cobblemon/dex/dex_rules.h"

#include "core/games/cobblemon/dex/pokedex.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/species/evolutions.h"
#include "core/games/cobblemon/species/species_ids.h"
#include "core/games/common/fixes.h"
#include "core/games/common/java/pack_files.h"
#include "core/report/suggestion.h"

#include "core/games/cobblemon/names.h"
#include "core/games/common/java/english_texts.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

/// Judges the ids of entries and dexes that a file names.
class References {
public:
    References(const Subject &file, Report &report)
        : m_file(file),
          m_pack(file.creature.pack),
          m_report(report),
          m_pokedex(Pokedex::withLibraries(file.files, m_pack)) {}

    const Pokedex &pokedex() const { return *m_pokedex; }

    /// `effect` is what a player sees if there is no such entry.
    void checkEntry(const Node &id, const Pointer &at, const QString &code, const Text &effect) {
        const QString full = dexIdIn(id);
        // The mod's entries are named after their species, as in `vulpix-alola`.
        if (!id.isString() || m_pokedex->entryFiles.contains(full) ||
            comesWithMod(m_file.files, m_pack, full.section(u'-', 0, 0)))
            return;
        report(full, m_pokedex->entryFiles.keys(), at, code,
               Text::joined({Text::tr("No Pokédex entry has the id “%1”.").arg(full), effect}, " "));
    }

    void checkDex(const Node &id, const Pointer &at, const QString &code, const Text &effect) {
        if (const QString full = dexIdIn(id); id.isString() && !m_pokedex->dexes.contains(full))
            report(full, m_pokedex->dexes.keys(), at, code,
                   Text::joined({Text::tr("No Pokédex has the id “%1”.").arg(full), effect}, " "));
    }

private:
    void report(const QString &id, const QStringList &known, const Pointer &at, const QString &code,
                const Text &message) {
        if (m_report.isFull(Severity::Warning) || m_report.isFull(Severity::Hint))
            return;
        const java::Id parts = java::Id::split(id);
        const auto namesake =
            std::ranges::find_if(known, [&](const QString &one) { return one.endsWith(u':' + parts.path); });
        const QString meant = namesake != known.end() ? *namesake : nearestSpelling(id, known);
        const bool isComplete =
            parts.space == modId
                ? hasMod(m_file.files, m_pack) || !speciesFile(m_file.files, m_pack, id).isEmpty()
                : parts.space == u"minecraft" || java::PackFiles::withLibraries(m_file.files, m_pack)
                                                     .namespaces("data")
                                                     .contains(parts.space);
        if (isComplete || !meant.isEmpty())
            offerText(m_report.warning(code, at, withSuggestion(message, meant)), at, meant);
        else
            m_report.hint("unchecked-id", at, Text::tr("“%1” must come from another add-on.").arg(id));
    }

    const Subject &m_file;
    const Pack &m_pack;
    Report &m_report;
    std::shared_ptr<const Pokedex> m_pokedex;
};

/// Calls `use` with each element of a list and its place.
void forEach(const Node &root, const QString &key,
             const std::function<void(const Node &, const Pointer &)> &use) {
    const Node &list = root[key];
    for (size_t index = 0; list.isArray() && index < list.children.size(); ++index)
        use(list.children[index], {key, QString::number(index)});
}

/// The names of the forms of a species, with those that the pack's additions bring. None if it is not at
/// hand.
QStringList formsOf(const Subject &file, const QString &species) {
    const Pack &pack = file.creature.pack;
    const QString own = speciesFile(file.files, pack, species);
    if (own.isEmpty() || pack.document(file.files, own)->error)
        return {};
    QStringList names{"Normal"};
    for (const QString &one : QStringList{own} + additionsTo(file.files, pack, species)) {
        const auto document = pack.document(file.files, one);
        for (const Node &form : document->root["forms"].children)
            names << form["name"].string;
    }
    return names;
}

/// The Pokédex labels a form by a language key that all species share. Only that of 1.6 is known.
void checkFormLabel(const Subject &file, const QString &species, const QString &form, const Pointer &at,
                    Report &report) {
    static const QStringList modsOwn{"alola", "galar", "hisui", "paldea", "mega", "mega-x", "mega-y", "gmax"};
    const Pack &pack = file.creature.pack;
    if (modSpecies().contains(species) || modsOwn.contains(form.toLower()) ||
        versionOf(file.files, pack) != u"1.6")
        return;
    checkNamedInEnglish(file, java::Id::split(species).space,
                        "cobblemon.ui.pokedex.info.form." + form.toLower(), form, at, report);
}

void checkForms(const Subject &file, const QString &species, Report &report) {
    std::optional<QStringList>
        names; // Most entries have only the normal form, and need not read the species.
    forEach(file.document->root, "forms", [&](const Node &form, const Pointer &at) {
        const QString &shown = form["displayForm"].string;
        if (shown.isEmpty() || shown.compare(u"Normal", Qt::CaseInsensitive) == 0)
            return;
        if (!names)
            names = formsOf(file, species);
        if (names->isEmpty())
            return;
        if (names->contains(shown, Qt::CaseInsensitive)) {
            checkFormLabel(file, species, shown, at / "displayForm", report);
            return;
        }
        const QString meant = nearestSpelling(shown, *names);
        const Text message =
            Text::tr("The species has no form “%1”, so the Pokédex can never show it.").arg(shown);
        offerText(report.warning("unknown-form", at / "displayForm", withSuggestion(message, meant)),
                  at / "displayForm", meant);
    });
}

} // namespace

void checkDexEntry(const Subject &file, Report &report) {
    const Pack &pack = file.creature.pack;
    const Node &root = file.document->root;
    const QString id = dexIdIn(root["id"]);
    const QString species = dexIdIn(root["speciesId"]);
    if (id.isEmpty() || species.isEmpty())
        return;
    if (const auto missing = MissingSpecies::named(file, species)) {
        missing->report(missing->isSure || !missing->meant.isEmpty() ? Severity::Warning : Severity::Hint,
                        Text::tr("Its entry can never be filled."), {"speciesId"}, report);
        return;
    }
    checkForms(file, species, report);
    const auto own = Pokedex::own(file.files, pack);
    if (QStringList others = own->entryFiles.value(id); others.size() > 1) {
        others.removeOne(file.creature.file);
        report.warning("duplicate-identifier", {"id"},
                       Text::tr("%1 defines “%2” too, and the game uses only one of them.")
                           .arg(pack.relativePath(others.first()))
                           .arg(id));
    }
    if (own->listings.contains(id) || modSpecies().contains(species) ||
        Pokedex::withLibraries(file.files, pack)->listings.contains(id))
        return;
    report
        .warning("unlisted-entry", {"id"}, Text::tr("No Pokédex lists this entry, so players never see it."))
        .fix({Text::tr("List it"), {listingEntry(file.files, pack, species, id, usualDex)}});
}

void checkDex(const Subject &file, Report &report) {
    const Node &root = file.document->root;
    References references(file, report);
    const Text effect = Text::tr("The Pokédex goes without it.");
    forEach(root, "entries",
            [&](const Node &id, const Pointer &at) { references.checkEntry(id, at, "unknown-id", effect); });
    forEach(root, "subDexIds",
            [&](const Node &id, const Pointer &at) { references.checkDex(id, at, "unknown-id", effect); });
    const QString id = dexIdIn(root["id"]);
    const auto parts = java::Id::split(id);
    if (!id.isEmpty() && !isModsDex(id))
        checkNamedInEnglish(file, parts.space, titleKeyOf(id), java::readableName(parts.path), {"id"},
                            report);
}

void checkDexListing(const Subject &file, Report &report) {
    const Node &root = file.document->root;
    References references(file, report);
    const Text effect = Text::tr("The mod skips this file, so none of its entries is listed.");
    references.checkDex(root["dexId"], {"dexId"}, "skipped-file", effect);
    const QString dex = dexIdIn(root["dexId"]);
    const bool takesDexes = references.pokedex().dexes.value(dex).isAggregate;
    forEach(root, "entries", [&](const Node &id, const Pointer &at) {
        if (!takesDexes)
            references.checkEntry(id, at, "skipped-file", effect);
        else if (!references.pokedex().entryFiles.contains(dexIdIn(id)) ||
                 references.pokedex().dexes.contains(dexIdIn(id)))
            references.checkDex(id, at, "unknown-id", Text::tr("The Pokédex goes without it."));
        else
            report
                .warning("unlisted-entry", at,
                         Text::tr("“%1” lists regions, not entries, so players never see this one.").arg(dex))
                .fix(Text::tr("Use %1").arg(usualDex), json::Set{{"dexId"}, json::quoted(usualDex)});
    });
}

void checkDexEntryAddition(const Subject &file, Report &report) {
    References(file, report)
        .checkEntry(file.document->root["entryId"], {"entryId"}, "skipped-file",
                    Text::tr("The mod skips this file, so its forms are not shown."));
}

} // namespace bestiary::cobblemon
