#include "app/commands/output.h"
#include "app/commands/playing.h"
#include "core/operations/trial/narration.h"
#include "core/operations/trial/recording.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace bestiary {
namespace {

struct Request {
    TrialSetup setup;
    int ticks = 20 * ticksPerMinute;
    quint64 seed = 1;
};

Result<> readPen(const QString &text, TrialSetup &setup) {
    const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
    setup.width = sides.first().toInt();
    setup.length = sides.last().toInt();
    const auto fits = [](int side) { return side >= 1 && side <= TrialSetup::longestSide; };
    if (sides.size() != 2 || !fits(setup.width) || !fits(setup.length))
        return Failure{
            Text::tr("--pen takes a width and a length in whole blocks, each from 1 to %1, such as "
                     "20x30.")
                .arg(TrialSetup::longestSide)};
    return {};
}

Result<Request> requestIn(const QCommandLineParser &options) {
    Request request;
    if (options.isSet("pen")) {
        if (const Result<> read = readPen(options.value("pen"), request.setup); !read)
            return read.failure();
    }
    if (options.isSet("temperature")) {
        const std::optional<double> temperature = numberIn(options.value("temperature"));
        if (!temperature || std::abs(*temperature) > 100)
            return Failure{
                Text::tr("--temperature takes a biome's base temperature, such as 0.8 for plains.")};
        request.setup.temperature = *temperature;
    }
    if (options.isSet("minutes")) {
        const std::optional<double> minutes = numberIn(options.value("minutes"));
        if (!minutes || *minutes < 0 || *minutes > TrialSetup::mostMinutes)
            return Failure{Text::tr("--minutes takes a number from 0 to %1.").arg(TrialSetup::mostMinutes)};
        request.ticks = int(std::lround(*minutes * ticksPerMinute));
    }
    if (options.isSet("seed")) {
        bool isWhole = false;
        request.seed = quint64(options.value("seed").trimmed().toLongLong(&isWhole));
        if (!isWhole)
            return Failure{Text::tr("--seed takes a whole number of at most 18 digits.")};
    }
    return request;
}

void printJson(const Recording &recording, const QList<Subject> &subjects) {
    const std::unique_ptr<Trial> end = recording.at(recording.ticks());
    QJsonArray creatures;
    for (int index = 0; const Subject &subject : subjects) {
        const TrialActor actor = end->actor(index++);
        creatures << QJsonObject{{"species", subject.creature.id},
                                 {"alive", actor.isAlive()},
                                 {"health", tidyNumber(actor.health)},
                                 {"hunger", tidyNumber(actor.hunger)},
                                 {"comfort", tidyNumber(actor.comfort)}};
    }
    QJsonArray events;
    for (const TrialEvent &event : recording.events()) {
        QJsonObject entry{{"tick", event.tick}, {"what", idOf(event.what)}, {"who", event.who}};
        entry.insert("whom", event.whom < 0 ? QJsonValue() : QJsonValue(event.whom));
        events << entry;
    }
    print(QJsonObject{{"creatures", creatures}, {"events", events}});
}

void printText(const Recording &recording, const QList<Subject> &subjects) {
    const Arena &arena = recording.arena();
    QStringList groupNames;
    for (const Subject &subject : subjects)
        groupNames << subject.game().layout().captionOf(subject.files, subject.creature).toString();
    const QStringList names = entrantNames(arena, groupNames);
    for (const TrialEvent &event : recording.events())
        print(clockOf(event.tick).rightJustified(6) + "  " + sentenceOf(event, arena, names).toString());
    print(Text::tr("At %1:").arg(clockOf(recording.ticks())));
    const std::unique_ptr<Trial> end = recording.at(recording.ticks());
    for (int index = 0; const Arena::Entrant &entrant : arena.entrants) {
        const QString &name = names[index];
        const TrialActor actor = end->actor(index++);
        const Text living = Text::tr("%1: health %2 of %3, hunger %4 of %5, comfort %6")
                                .arg(name)
                                .arg(actor.health, 1)
                                .arg(entrant.maxHealth, 1)
                                .arg(actor.hunger, 1)
                                .arg(entrant.maxHunger, 1)
                                .arg(actor.comfort, 1);
        print("  " + (actor.isAlive() ? living : Text::tr("%1: dead").arg(name)).toString());
    }
}

Status run(const Invocation &invocation) {
    Result<Request> request = requestIn(invocation.options);
    if (!request)
        return refuse(request.failure().message);
    if (invocation.operands.size() > TrialSetup::mostCreatures)
        return refuse(Text::tr("A trial takes at most %1 creatures.").arg(TrialSetup::mostCreatures));
    const auto opened = openContestants(invocation);
    if (!opened)
        return opened.status();
    const Contestants &contestants = *opened;
    for (const Subject &subject : contestants.subjects)
        request->setup.groups.push_back({subject});
    const auto arena = contestants.play().arena(request->setup);
    if (!arena)
        return refuse(arena.failure().message);

    const Recording recording(*arena, request->seed, request->ticks);
    if (recording.ticks() < request->ticks)
        return refuse(Text::tr("More than the limit of %1 things have happened by %2. Ask for fewer minutes.")
                          .arg(double(Recording::mostEvents))
                          .arg(clockOf(recording.ticks())));
    (invocation.options.isSet("json") ? printJson : printText)(recording, contestants.subjects);
    return Status::Done;
}

} // namespace

Command trialCommand() {
    return {.name = "trial",
            .operands = "FILE…",
            .summary = Text::tr("Puts one creature for each FILE in a pen, and says what happens."),
            .options = {{{"pen"}, Text::tr("The pen's width and length in blocks (32x32)."), "WxL"},
                        {{"temperature"}, Text::tr("The biome's base temperature (0.8, as on plains)."), "T"},
                        {{"minutes"}, Text::tr("How long it lasts, in minutes of play (20)."), "M"},
                        {{"seed"}, Text::tr("The same number gives the same run (1)."), "N"},
                        {{"json"}, Text::tr("Print JSON.")}},
            .run = run};
}

} // namespace bestiary
