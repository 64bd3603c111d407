#include "core/games/cobblemon/species/forms.h"

#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/client/resolvers.h"
#include "core/games/cobblemon/internal.h"
#include "core/games/cobblemon/spawning/pools.h"
#include "core/games/links/free_names.h"
#include "core/json/compose.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Node;
using json::Pointer;

const Pointer forms{"forms"};

/// Whether any form but `except` has this for its name or for an aspect.
bool isTaken(const Species &species, const QString &word, const Pointer &except = {}) {
    const auto isIt = [&](const Node &text) { return text.string.compare(word, Qt::CaseInsensitive) == 0; };
    return std::ranges::any_of(species.items(forms), [&](const Item &item) {
        const Node &form = species.at(forms / item.token).node();
        return forms / item.token != except &&
               (isIt(form["name"]) || std::ranges::any_of(form["aspects"].children, isIt));
    });
}

QList<Change> renamingInResolvers(const Subject &subject, const QString &from, const QString &to) {
    const Pack &pack = subject.creature.pack;
    QList<Change> changes;
    for (const QString &file : resolversOf(subject.files, pack, speciesIdOf(subject))) {
        const auto resolver = clientDocument(subject.files, file);
        for (const Node &variation : resolver->root["variations"].children) {
            for (const Node &aspect : variation["aspects"].children) {
                if (aspect.string == from && pack.holds(file))
                    changes << Change{file,
                                      json::Set{resolver->pointerAt(aspect.span.begin), json::quoted(to)},
                                      &resolverSchema().root()};
            }
        }
    }
    return changes;
}

QList<Change> renamingInSpawns(const Subject &subject, const QString &from, const QString &to) {
    QList<Change> changes;
    for (const Place &spawn : ownSpawnsOf(subject.files, subject.creature.pack, speciesIdOf(subject))) {
        const QString old =
            poolKind().document(subject.files, spawn.file)->nearest(spawn.within)["pokemon"].string;
        QStringList words = old.split(u' ');
        for (qsizetype index = 1; index < words.size(); ++index) {
            if (words[index] == from || words[index] == "aspect=" + from)
                words[index] = words[index].chopped(from.size()) + to;
        }
        if (const QString fresh = words.join(u' '); fresh != old)
            changes << Change{spawn.file, json::Set{spawn.within / "pokemon", json::quoted(fresh)},
                              &poolKind().root()};
    }
    return changes;
}

} // namespace

QByteArray newForm(const Species &species) {
    const QString name = freeName("New", [&](const QString &word) { return isTaken(species, word); });
    return objectOf({{"name", json::quoted(name)}, {"aspects", stringsOf({name.toLower()})}});
}

QList<Change> namingAspect(const Species &species, const Pointer &form, const QString &name) {
    static const QRegularExpression standIn(R"(\Anew(_\d+)?\z)");
    const Subject &subject = species.subject();
    const Node &written = species.at(form).node();
    const QString old = written["aspects"]["0"].string;
    const QString wanted = java::slug(name);
    if (!old.contains(standIn) || old != written["name"].string.toLower() || wanted.isEmpty())
        return {};
    const QString aspect =
        freeName(wanted, [&](const QString &word) { return isTaken(species, word, form); });
    QList<Change> changes{{subject.creature.file, json::Set{form / "aspects" / "0", json::quoted(aspect)},
                           &speciesSchema().root()}};
    if (!subject.creature.pack.isLoose)
        changes << renamingInResolvers(subject, old, aspect) << renamingInSpawns(subject, old, aspect);
    return changes;
}

} // namespace bestiary::cobblemon
