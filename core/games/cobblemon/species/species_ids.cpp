#include "core/games/cobblemon/species/species_ids.h"

#include "core/games/cobblemon/internal.h"
#include "core/games/common/fixes.h"
#include "core/games/common/java/vocabulary.h"
#include "core/report/suggestion.h"

#include "core/games/cobblemon/species/descriptions.h"
#include "core/games/links/link.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

bool exists(const Subject &file, const QString &id) {
    const Pack &pack = file.creature.pack;
    return pack.isLoose || !speciesFile(file.files, pack, id).isEmpty() || comesWithMod(file.files, pack, id);
}

} // namespace

const QSet<QString> &modSpecies() {
    static const QSet<QString> all = [] {
        java::Catalogue catalogue;
        catalogue.addList(modId, "species", modId);
        return catalogue.ids;
    }();
    return all;
}

QStringList knownSpecies(const Snapshot &files, const Pack &pack) {
    QStringList ids = Index(files, pack).definitions(registryOfCreatures(false)).keys();
    if (!hasMod(files, pack))
        ids += modSpecies().values();
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

bool comesWithMod(const Snapshot &files, const Pack &pack, const QString &species) {
    return modSpecies().contains(species) && !hasMod(files, pack);
}

bool isFromElsewhere(const Snapshot &files, const Pack &pack, const QString &id) {
    if (modSpecies().contains(id))
        return true;
    const Index index(files, pack);
    const auto isTheirs = [&](const Mention &one) {
        return isInLibrary(files, pack, pack.relativePath(one.file));
    };
    return !pack.libraries.isEmpty() &&
           std::ranges::any_of(index.definitions(registryOfCreatures(false)).value(id), isTheirs);
}

QString shortId(const QString &id) {
    return id.startsWith(modId + u':') ? id.mid(modId.size() + 1) : id;
}

std::optional<MissingSpecies> MissingSpecies::named(const Subject &file, const QString &id) {
    if (exists(file, id))
        return std::nullopt;
    const Pack &pack = file.creature.pack;
    const QStringList known = knownSpecies(file.files, pack);
    const java::Id parts = java::Id::split(id);
    // Most often the namespace is what was forgotten.
    const auto namesake =
        std::ranges::find_if(known, [&](const QString &one) { return one.endsWith(u':' + parts.path); });
    const bool isForeign =
        parts.space != modId && parts.space != u"minecraft" &&
        std::ranges::none_of(known, [&](const QString &one) { return one.startsWith(parts.space + u':'); });
    if (isForeign)
        return MissingSpecies{id};
    if (namesake != known.end())
        return MissingSpecies{id, true, *namesake};
    return MissingSpecies{id, parts.space != modId || hasMod(file.files, pack), nearestSpelling(id, known)};
}

std::optional<MissingSpecies> MissingSpecies::describedAs(const Subject &file, const QString &description) {
    const QString id = speciesIn(description);
    if (id.isEmpty() || exists(file, id))
        return std::nullopt;
    // The species need not be the first word.
    const auto namesOne = [&](const QString &word) { return exists(file, speciesIn(word)); };
    return std::ranges::any_of(description.split(u' ', Qt::SkipEmptyParts), namesOne) ? std::nullopt
                                                                                      : named(file, id);
}

void MissingSpecies::report(Severity severity, const Text &effect, const json::Pointer &at,
                            Report &report) const {
    QString text = report.document().nearest(at).string;
    const QString word = speciesWordIn(text);
    const QString better = at.last() == u"speciesId" ? meant : shortId(meant);
    const Text cause = severity != Severity::Hint
                           ? Text::joined({Text::tr("No species is called “%1”.").arg(id), effect}, " ")
                       : id.startsWith(modId + u':')
                           ? Text::tr("The mod has no species “%1”, unless a later version or another "
                                      "add-on brings it.")
                                 .arg(id)
                           : Text::tr("“%1” must come from another add-on.").arg(id);
    auto entry = report.add(severity, severity == Severity::Hint ? "unchecked-id" : "unknown-id", at,
                            withSuggestion(cause, better));
    if (!meant.isEmpty() && !word.isEmpty())
        offerText(entry, at, text.replace(text.indexOf(word), word.size(), better));
    else if (at.last() == u"preEvolution" && severity != Severity::Hint)
        entry.fix(Text::tr("Remove it"), json::Remove{at});
}

} // namespace bestiary::cobblemon
