#include "app/commands/command.h"

#include "app/commands/operands.h"
#include "app/commands/output.h"
#include "app/window/language.h"
#include "core/games/registry/registry.h"

#include <QLocale>
#include <QRegularExpression>

namespace bestiary {
namespace {

const QList<Command> &allCommands() {
    static const QList<Command> commands{windowCommand(),  checkCommand(),   readyCommand(), formatCommand(),
                                         setCommand(),     measureCommand(), fitCommand(),   renderCommand(),
                                         balanceCommand(), trialCommand(),   newCommand(),   renameCommand(),
                                         exportCommand(),  convertCommand(), schemaCommand()};
    return commands;
}

QString usageOf(const Command &command) {
    return QStringList{"bestiary", command.name, command.operands}.join(u' ').simplified();
}

QList<Command::Option> optionsOf(const Command &command) {
    QStringList games;
    for (const Game *game : allGames())
        games << game->id();
    return command.options +
           QList<Command::Option>{
               {{"game"}, Text::tr("Take the files as this game's: %1.").arg(games.join(", ")), "GAME"},
               {{"library"},
                Text::tr("Look ids, parents and models up in this jar or pack too. Repeatable."),
                "PATH"},
               {{"language"},
                Text::tr("Use this language for messages: %1.").arg(language::available().join(", ")),
                "CODE"},
               {{"h", "help"}, Text::tr("Show this help.")}};
}

void printHelp(const Command &command) {
    const auto entry = [](const QString &term, const Text &help) {
        print("  " + term.leftJustified(24) + u' ' + help.toString());
    };
    print(Text::tr("Usage: %1 [OPTION]…").arg(usageOf(command)));
    print(command.summary);
    if (command.name.isEmpty()) {
        print(QString());
        print(Text::tr("Commands, each with its own --help:"));
        for (const Command &other : allCommands().mid(1))
            entry(other.name + u' ' + other.operands, other.summary);
    }
    print(QString());
    print(Text::tr("Options:"));
    for (const Command::Option &option : optionsOf(command)) {
        QStringList flags;
        for (const QString &name : option.names)
            flags << (name.size() == 1 ? "-" : "--") + name;
        entry(flags.join(", ") + u' ' + option.valueName, option.help);
    }
}

} // namespace

const Command &commandNamed(const QString &name) {
    const auto found = std::ranges::find(allCommands(), name, &Command::name);
    return found == allCommands().end() ? allCommands().first() : *found;
}

Status runCommand(const Command &command, QStringList arguments) {
    Invocation invocation;
    for (const Command::Option &option : optionsOf(command))
        invocation.options.addOption({option.names, {}, option.valueName});
    // A negative number would be taken for an option. The space hides it, and means nothing to JSON.
    static const QRegularExpression negative(R"(^(?=-\d))");
    arguments.replaceInStrings(negative, " ");
    const bool parsed = invocation.options.parse(QStringList{"bestiary"} + arguments);
    const QString wanted = invocation.options.value("language");
    language::install(wanted);
    if (!parsed)
        return refuse(Text::verbatim(invocation.options.errorText()));
    if (!wanted.isEmpty() && QLocale(language::bestOf({wanted})).language() != QLocale(wanted).language())
        return refuse(Text::tr("There is no translation “%1”. See --help.").arg(wanted));
    if (invocation.options.isSet("help")) {
        printHelp(command);
        return Status::Done;
    }

    invocation.operands = invocation.options.positionalArguments();
    if (invocation.operands.size() < command.fewest || invocation.operands.size() > command.most)
        return refuse(Text::tr("Usage: %1. See --help.").arg(usageOf(command)));
    if (invocation.options.isSet("game")) {
        const auto game = gameCalled(invocation.options.value("game"));
        if (!game)
            return game.status();
        invocation.game = *game;
    }
    return command.run(invocation);
}

} // namespace bestiary
