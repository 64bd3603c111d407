#include "core/games/hytale/npc/ids.h"

#include "core/games/common/fixes.h"
#include "core/games/links/free_names.h"
#include "core/report/suggestion.h"
#include "core/schema/schema.h"

#include <QMutex>
#include <QRegularExpression>
#include <QSet>

#include "core/games/common/id_lists.h"
#include <algorithm>
#include <array>
#include <utility>

namespace bestiary::hytale {
namespace {

struct IdList {
    const Store *store;
    Text unknown;
    QMutex mutex;
    bool isLoaded = false;
    QStringList ids;
    QSet<QString> lowerCase;
};

std::array<IdList, 10> &idLists() {
    static std::array<IdList, 10> lists{{{&definitions, Text::tr("There is no model definition “%1”.")},
                                         {&roles, Text::tr("There is no role “%1”.")},
                                         {&worldSpawns, Text::tr("There is no world spawn “%1”.")},
                                         {&dropLists, Text::tr("There is no drop list “%1”.")},
                                         {&flocks, Text::tr("There is no flock “%1”.")},
                                         {&npcGroups, Text::tr("There is no NPC group “%1”.")},
                                         {&attitudeGroups, Text::tr("There is no attitude group “%1”.")},
                                         {&environments, Text::tr("There is no environment “%1”.")},
                                         {&blockSets, Text::tr("There is no block set “%1”.")},
                                         {&itemAssets, Text::tr("There is no item “%1”.")}}};
    return lists;
}

const IdList &listOf(const Store &store) {
    IdList &list = *std::ranges::find(idLists(), &store, &IdList::store);
    const QMutexLocker lock(&list.mutex);
    if (!std::exchange(list.isLoaded, true)) {
        list.ids = idList("hytale/" + QString(store.registry));
        for (const QString &id : std::as_const(list.ids))
            list.lowerCase << id.toLower();
    }
    return list;
}

/// Whether the base game's own assets of this kind are at hand, so that the list is not needed.
bool isComplete(const Assets &assets, const Store &store) {
    if (!assets.hasBaseGame())
        return false;
    const QString folder = assets.roots().last() + u'/' + store.folder;
    return *assets.files().remembered<bool>(
        "hytale filled\n" + folder, [&](const Snapshot &files) { return !files.files(folder).isEmpty(); });
}

} // namespace

const Store *npcStoreOf(const QString &registry) {
    if (registry == u"appearance")
        return &definitions;
    for (const IdList &list : idLists()) {
        if (list.store != &definitions && registry == QLatin1String(list.store->registry))
            return list.store;
    }
    return nullptr;
}

bool isBuiltIn(const Store &store, const QString &id) {
    return listOf(store).lowerCase.contains(id.toLower());
}

bool isKnown(const Assets &assets, const Store &store, const QString &id) {
    return !assets.find(store, id).isEmpty() || (!isComplete(assets, store) && isBuiltIn(store, id));
}

QStringList knownIds(const Assets &assets, const Store &store) {
    QStringList ids = assets.ids(store) + (isComplete(assets, store) ? QStringList() : listOf(store).ids);
    ids.removeDuplicates();
    if (&store == &environments) { // Most creatures live under the open sky of a zone.
        std::ranges::stable_partition(
            ids, [](const QString &id) { return id.startsWith(u"Env_Zone") && !id.contains(u"Caves"); });
    }
    return ids;
}

void checkKnown(const Assets &assets, const Store &store, const QString &id, const json::Pointer &at,
                Report &report) {
    const bool isNoId = id.isEmpty() || id.contains(u':') || id.contains(u'/');
    const Severity severity = isNoId || isComplete(assets, store) ? Severity::Error : Severity::Warning;
    if (isKnown(assets, store, id) || report.isFull(severity))
        return;
    const QString meant = nearestSpelling(stemOf(id.section(u':', -1) + u'.'), knownIds(assets, store));
    const Text doubt =
        severity == Severity::Error
            ? Text()
            : Text::tr("Unless another pack or a newer game has it, the game refuses this file.");
    auto entry = report.add(severity, "unknown-id", at,
                            withSuggestion(Text::joined({listOf(store).unknown.arg(id), doubt}, " "), meant));
    if (report.document().nearest(at).string == id)
        offerText(entry, at, meant);
}

QString freeFileFor(const Assets &assets, const Store &store, const QString &wanted) {
    const QString id = freeName(wanted, [&](const QString &candidate) {
        return isBuiltIn(store, candidate) || !assets.find(store, candidate).isEmpty();
    });
    return assets.pack().roots.first() + u'/' + store.folder + u'/' + id + store.suffix;
}

QString inWords(const QString &id) {
    static const QRegularExpression joint("_|(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])");
    static const QRegularExpression family(R"(\A(Env|Food|Ingredient|Template)_(?=.))");
    QStringList words = QString(id).remove(family).split(joint, Qt::SkipEmptyParts);
    for (qsizetype index = 1; index < words.size(); ++index) {
        if (words[index] != words[index].toUpper())
            words[index] = words[index].toLower();
    }
    return words.join(u' ');
}

} // namespace bestiary::hytale
