#include "core/games/bedrock/sounds/sound_rules.h"

#include "core/games/bedrock/client/assets.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/games/bedrock/links.h"
#include "core/games/bedrock/sounds/sound_files.h"
#include "core/games/bedrock/vocabulary.h"
#include "core/games/common/client_entity/client_entity.h"
#include "core/games/common/fixes.h"
#include "core/games/common/sound_files.h"
#include "core/report/suggestion.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Node;
using json::Pointer;

/// A file of definitions that does not parse may define anything.
bool hasBrokenDefinitions(const Subject &file, const Index &index) {
    return std::ranges::any_of(index.filesOf(soundDefinitionsKind()), [&](const QString &one) {
        return documentAt(file.files, one)->error.has_value();
    });
}

void checkDefined(const Subject &file, const Index &index, const Node &name, Report &report) {
    const QString &text = name.string;
    if (text.isEmpty() || !index.fileOf(definitionRegistry, text).isEmpty() ||
        gameIds(definitionRegistry).contains(text.toLower()) || report.isFull(Severity::Warning) ||
        hasBrokenDefinitions(file, index))
        return;
    // Many of the game's names are a letter apart, so a slip is looked for only among those of the same mob.
    const QString start = text.section(u'.', 0, text.startsWith(u"mob.") ? 1 : 0) + u'.';
    QStringList alike = sortedGameIds(definitionRegistry);
    alike.removeIf([&](const QString &known) { return !known.startsWith(start); });
    QString meant = nearestSpelling(text, index.ids(definitionRegistry));
    if (meant.isEmpty() && !alike.isEmpty()) {
        const QString ending =
            nearestSpelling(text.mid(start.size()), QStringList(alike).replaceInStrings(start, QString()));
        meant = ending.isEmpty() ? ending : start + ending;
    }
    const Pointer place = report.document().pointerAt(name.span.begin);
    const bool mayBeNewer = !alike.isEmpty() || isAboutTheGamesOwn("geometry." + text.section(u'.', 1));
    if (meant.isEmpty() && mayBeNewer) {
        report.hint(
            "unchecked-id", place,
            Text::tr("“%1” is not in this pack, and is silent unless it is one of the game's newer sounds.")
                .arg(text));
        return;
    }
    offerText(report.warning(
                  "unknown-id", place,
                  withSuggestion(Text::tr("No sound is called “%1”, so this is silent.").arg(text), meant)),
              place, meant);
}

void checkEventName(const Node &event, const Pointer &events, const Node &all, Report &report) {
    if (gameIds("sound").contains(event.key.toLower()) || report.isFull(Severity::Warning))
        return;
    const QString meant = nearestSpelling(event.key, sortedGameIds("sound"));
    auto entry = report.add(
        meant.isEmpty() ? Severity::Hint : Severity::Warning, "unknown-key", events / event.key,
        withSuggestion(Text::tr("The game has no sound event “%1”, so it never plays this.").arg(event.key),
                       meant));
    entry.atKey();
    if (!meant.isEmpty() && !all.child(meant))
        entry.fix(Text::tr("Use %1").arg(meant), json::RenameKey{events / event.key, meant});
}

/// An entry may be for another add-on's entity, so only a likely slip is reported.
void checkOwner(const Index &index, const Node &entry, const Node &all, Report &report) {
    const QString &id = entry.key;
    if (gameIds("entity").contains(id) || !index.fileOf("client_entity", id.toLower()).isEmpty() ||
        report.isFull(Severity::Warning))
        return;
    QStringList silent = index.ids("client_entity");
    silent.removeIf([&](const QString &other) { return isTheGames(other) || all.child(other); });
    const auto bare =
        std::ranges::find_if(silent, [&](const QString &other) { return other.section(u':', 1) == id; });
    const QString meant = bare == silent.end() ? nearestSpelling(id, silent) : *bare;
    const Pointer place{"entity_sounds", "entities", id};
    if (!meant.isEmpty())
        report
            .warning("unknown-id", place,
                     withSuggestion(Text::tr("No entity is called “%1”, so these sounds never play.").arg(id),
                                    meant))
            .atKey()
            .fix(Text::tr("Use %1").arg(meant), json::RenameKey{place, meant});
}

/// What the author meant by the path of a file that is not there; empty when that is not clear.
QString fileMeantBy(const Index &index, const QString &written) {
    const QString path = QString(written).replace(u'\\', u'/');
    const QStringList known = index.ids(soundFileRegistry);
    for (const QString &candidate : {path, QString("sounds/" + path)}) {
        const auto found = std::ranges::find_if(
            known, [&](const QString &one) { return one.compare(candidate, Qt::CaseInsensitive) == 0; });
        if (found != known.end())
            return *found;
    }
    return nearestSpelling(path, known);
}

} // namespace

void checkSoundsFile(const Subject &file, Report &report) {
    const Index index = indexAround(file);
    const Node &entities = report.document().root["entity_sounds"]["entities"];
    for (const Node &entry : entities.children) {
        checkOwner(index, entry, entities, report);
        const Node &events = entry["events"];
        for (const Node &event : events.children) {
            if (events.isObject())
                checkEventName(event, {"entity_sounds", "entities", entry.key, "events"}, events, report);
            checkDefined(file, index, soundNamedBy(event), report);
        }
    }
}

void checkDefinitionsFile(const Subject &file, Report &report) {
    const Index index = indexAround(file);
    for (const Mention &sound : index.referencesIn(file.creature.file)) {
        const QString folder = sound.id.section(u'/', 0, -2);
        const bool mayBeTheGames =
            gameIds("sound_folder").contains(folder) ||
            (folder.startsWith(u"sounds/mob/") && isAboutTheGamesOwn("geometry." + folder.section(u'/', 2)));
        if (sound.text.isEmpty() || !index.fileOf(sound.registry, sound.id).isEmpty() || mayBeTheGames ||
            report.isFull(Severity::Warning))
            continue;
        const Pointer place = report.document().pointerAt(sound.span.begin);
        const QString meant = fileMeantBy(index, sound.id);
        offerText(report.warning(
                      "missing-sound", place,
                      withSuggestion(
                          Text::tr("There is no file %1, so this is silent.").arg(sound.id + ".ogg"), meant)),
                  place, meant);
    }
}

void checkSoundEffects(const Subject &file, Report &report) {
    const Node &effects = client::descriptionIn(report.document().root)["sound_effects"];
    for (const Node &effect : effects.children)
        checkDefined(file, indexAround(file), effect.isObject() ? effect["effect"] : effect, report);
}

Diagnostics checkSoundFormats(const Subject &entity) {
    const Pack &pack = entity.creature.pack;
    Diagnostics problems;
    for (const Link &link : *linksOf(entity)) {
        if (link.kind != &soundFileKind() || !pack.holds(link.file) || !link.file.endsWith(u".ogg"))
            continue;
        problems += *entity.files.remembered<Diagnostics>("format" + link.file, [&](const Snapshot &files) {
            // The game goes by what is in a file, so it plays a WAV under any name.
            return files.read(link.file).valueOr({}).startsWith("RIFF")
                       ? Diagnostics()
                       : checkIsVorbis(files, pack, link.file);
        });
    }
    return problems;
}

Diagnostics checkSoundPlaces(const Snapshot &files, const Pack &pack) {
    const QString root = PackFiles(files, pack).root(Half::Resources) + u'/';
    Diagnostics problems;
    for (const auto &[wrong, right] :
         {std::pair(fileNameOf(definitionsPath), definitionsPath), {"sounds/sounds.json", "sounds.json"}}) {
        if (root.size() > 1 && files.exists(root + wrong) && !files.exists(root + right))
            problems << aboutFile(
                root + wrong, Severity::Warning, "misplaced-file",
                Text::tr("The game reads this only as %1, so none of its sounds play.").arg(right),
                {Text::tr("Move it"), {{root + wrong, MoveFile{root + right}}}});
    }
    return problems;
}

} // namespace bestiary::bedrock
