#include "core/games/body.h"
#include "core/games/exporter.h"
#include "core/games/links/removal.h"
#include "core/model/fitting/measure.h"
#include "core/operations/export.h"
#include "core/pack/archive.h"
#include "tests/support/disk.h"
#include "tests/support/made_pack.h"

#include <QStringEncoder>

#include <algorithm>

using namespace bestiary;
using namespace bestiary::testing;

// The ways in which files reach an editor, tried on a new pack of each game in the registry.
namespace {

/// What the games do differently. A new game has to state its own.
struct Habits {
    QString folder; ///< Of its creatures.
    QString nearlyThatFolder;
    QMap<QString, QString> verdicts; ///< By slip, where a creature file's is not the usual one.
    bool idsAreJavas = false;
    QString archiveSuffix = "ZIP";
    bool mindsWrapping = true;
};

Habits habitsOf(const Game &game) {
    static const QMap<QString, Habits> all{
        {"ancient-creature", {"/species/", "/Specie/", {}, true}},
        {"cobblemon",
         {"/species/",
          "/Specie/",
          {{"comment", ""}, {"curly quotes", "warning"}, {"non-breaking space", "warning"}},
          true}},
        {"bedrock",
         {"/entities/",
          "/entity/",
          {{"comment", ""}, {"trailing comma", "warning"}},
          false,
          "mcaddon",
          false}},
        {"hytale", {"/Models/", "/model/", {}}}};
    if (!all.contains(game.id()))
        qFatal("Add the habits of %s", qPrintable(game.id()));
    return all[game.id()];
}

struct SyntaxMistake {
    QString name;
    QString word; ///< In the message.
    QString verdict;
    int line = 0;
    std::function<QByteArray(const QByteArray &)> make;
};

/// Makes `line` the second of a file.
auto inserting(const QByteArray &line) {
    return [line](const QByteArray &text) { return "{\n" + line + '\n' + text.mid(text.indexOf('{') + 1); };
}

QByteArray asUtf16(const QByteArray &text) {
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
}

const QList<SyntaxMistake> &slips() {
    static const QList<SyntaxMistake> all{
        {"trailing comma", "comma", "error", 2, inserting("\"x\": {\"a\": 1,},")},
        {"missing comma", "comma", "error", 2, inserting("\"x\": 1")},
        {"decimal comma", "decimal", "error", 2, inserting("\"x\": 1,5,")},
        {"curly quotes", "curly", "error", 2, inserting("“x”: 1,")},
        {"non-breaking space", "non-breaking", "error", 2, inserting("\"x\":\u00A01,")},
        {"comment", "comment", "error", 2, inserting("// note")},
        {"duplicate key", "given again", "warning", 2, inserting("\"x\": 1, \"x\": 2,")},
        {"Windows-1252", "1252", "warning", 2, inserting("\"x\": \"caf\xE9\",")},
        {"UTF-16", "UTF-16", "error", 1, asUtf16},
        {"empty", "empty", "error", 1, [](const QByteArray &) { return QByteArray(); }}};
    return all;
}

std::optional<Diagnostic> naming(const Diagnostics &problems, const QString &file,
                                 const SyntaxMistake &slip) {
    const auto found = std::ranges::find_if(problems, [&](const Diagnostic &problem) {
        return problem.file == file && problem.message.untranslated().contains(slip.word) &&
               problem.position.line == slip.line;
    });
    return found == problems.end() ? std::nullopt : std::optional(*found);
}

void collectScalars(const json::Node &node, QList<json::Span> &spans) {
    if (node.isString() || node.isNumber())
        spans << node.span;
    for (const json::Node &child : node.children)
        collectScalars(child, spans);
}

/// Does all that a user might with a pack, and returns each place outside it that this would read or write.
QStringList trespassesOf(const MadePack &made, const Snapshot &files, const Pack &pack) {
    QStringList paths;
    const auto carryOut = [&](const Result<ChangeSet> &changes) {
        paths += changes ? applyChanges(*changes, files).valueOr({}).keys() : QStringList();
    };
    for (const Diagnostic &problem : checkPack(files, pack).allProblems())
        carryOut(problem.fix);
    for (const Creature &creature : made.game.layout().creatures(files, pack)) {
        const Subject subject(files, creature);
        const Authoring &authoring = made.game.authoring();
        measure(made.game.appearance().look(subject, {}).figure);
        carryOut(authoring.rename(subject, {authoring.suggestId(files, pack, "Eft")}));
        carryOut(removal(subject));
    }
    for (const Exporter::Bundle &bundle : made.game.exporter().bundles(files, pack).valueOr({})) {
        for (const QString &name : bundle.entries.keys() + QStringList{bundle.fileName()})
            paths << QDir::cleanPath(made.root + u'/' + name);
    }
    paths.removeIf([&](const QString &path) { return isWithin(QDir::cleanPath(path), made.root); });
    return paths;
}

} // namespace

class EveryGameTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void harmlessSpellingsChangeNothing() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const auto verdict = [&] {
            const Subject subject = subjectOf(made.creature);
            const Figure figure = made.game.appearance().look(subject, {}).figure;
            return QStringList{
                brief(made.problems()), made.game.layout().nameOf(subject.files, subject.creature),
                made.game.layout().nameOf(subject.files, subject.creature.pack),
                formatNumber(measure(figure).bounds.size().y()), QString::number(figure.clips.size())};
        };
        const QStringList before = verdict();
        QVERIFY(before[3].toDouble() > 0);
        for (const QString &file : made.open().files.files(made.root)) {
            if (!file.endsWith(".png"))
                writeFile(file,
                          "\xEF\xBB\xBF" + testing::readFile(file).replace("\n", "\r\n").replace("  ", "\t"));
        }
        QCOMPARE(verdict(), before);
    }

    void numbersAreWrittenAlikeInEveryLocale() {
        QFETCH_GLOBAL(QString, game);
        const auto resized = [&](const QLocale &locale) {
            const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
            QLocale::setDefault(locale);
            const MadePack made(game);
            const Subject subject = subjectOf(made.creature);
            MadePack::must(commit(made.game.body().resize(subject, {}, {12.5, 1.25, 0.75}), subject.files));
            return testing::readFile(made.creature);
        };
        const QByteArray plain = resized(QLocale::c());
        QVERIFY(plain.contains("12.5") || plain.contains("6.25"));
        for (const char *name : {"de_DE", "ar_EG"})
            QCOMPARE(resized(QLocale(name)), plain);
    }

    void aSlipGetsItsVerdictCauseLineAndFix_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < slips().size(); ++index)
            QTest::newRow(qPrintable(slips()[index].name)) << index;
    }

    void aSlipGetsItsVerdictCauseLineAndFix() {
        QFETCH_GLOBAL(QString, game);
        QFETCH(int, index);
        const SyntaxMistake &slip = slips()[index];
        const MadePack made(game);
        QStringList faults;
        // Whether comments are allowed differs from file to file.
        for (const QString &file : slip.name == "comment" ? QStringList{made.creature} : made.jsonFiles()) {
            const QByteArray original = testing::readFile(file);
            writeFile(file, slip.make(original));
            const auto named = naming(made.problems(), file, slip);
            const QString verdict = named ? severityName(named->severity) : QString();
            if (file == made.creature ? verdict != habitsOf(made.game).verdicts.value(slip.name, slip.verdict)
                                      : !named)
                faults << pathWithin(file, made.root) + " got “" + verdict + "”";
            else if (named &&
                     (!commit(named->fix, made.open().files) || naming(made.problems(), file, slip) ||
                      json::Document::parse(testing::readFile(file)).error))
                faults << pathWithin(file, made.root) + " was not mended";
            writeFile(file, original);
        }
        QCOMPARE(faults.join("; "), "");
    }

    void archivesOpenAsPeopleMakeThem() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const auto notesOn = [&](const std::function<QString(QString)> &named,
                                 QMap<QString, QByteArray> entries = {}) {
            for (const QString &file : made.open().files.files(made.root))
                entries.insert(named(pathWithin(file, made.root)), testing::readFile(file));
            const QString archive = writeFile(made.scratch.filePath("a." + habitsOf(made.game).archiveSuffix),
                                              renamedIn(*zipped(entries), "@@/evil", "../evil"));
            QStringList codes{QString::number(made.open(archive).askedCreatures().size())};
            for (const Diagnostic &problem : made.problems(archive)) {
                if (problem.code.startsWith("archive-") || problem.code == "wrapped-pack")
                    codes << problem.code;
            }
            codes.removeDuplicates();
            return codes.join(u' ');
        };
        const auto same = [](const QString &name) { return name; };
        const QString twin =
            pathWithin(folderOf(made.creature), made.root) + "/._" + fileNameOf(made.creature);
        QCOMPARE(notesOn(same), "1");
        QCOMPARE(notesOn(same, {{".DS_Store", "x"}, {"__MACOSX/" + twin, "x"}}), "1");
        QCOMPARE(notesOn(same, {{twin, "x"}}), "1 archive-litter");
        QCOMPARE(notesOn(same, {{"@@/evil", "x"}}), "1 archive-unsafe-entry");
        QCOMPARE(notesOn([](QString name) { return name.replace(u'/', u'\\'); }), "1 archive-backslashes");
        QCOMPARE(notesOn([](const QString &name) { return "My Pack/v2/" + name; }),
                 habitsOf(made.game).mindsWrapping ? "1 wrapped-pack" : "1");
    }

    void aNearlyRightFolderIsReportedWithItsFix() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const Habits habits = habitsOf(made.game);
        const QByteArray text = testing::readFile(made.creature);
        QFile::remove(made.creature);
        writeFile(QString(made.creature).replace(habits.folder, habits.nearlyThatFolder), text);
        QVERIFY(made.mend("misplaced-file"));
        QCOMPARE(testing::readFile(made.creature), text);
    }

    void capitalsAndSpacesInJavaNamesAreReportedWithTheirFix() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const auto before = everythingIn(made.root);
        const auto respell = [](const QString &from,
                                const QString &to) { // Wine ignores a change of case alone.
            return QFile::rename(from, from + '~') && QFile::rename(from + '~', to);
        };
        for (const QString &file : made.open().files.files(made.root).filter("newt")) {
            const QString bad = folderOf(file) + u'/' + fileNameOf(file).replace("newt", "Newt");
            QVERIFY(respell(file, bad));
            QVERIFY2(made.mend("bad-file-name") == habitsOf(made.game).idsAreJavas, qPrintable(file));
            respell(bad, file);
        }
        QCOMPARE(everythingIn(made.root), before);
    }

    void exportLeavesOutDotFoldersAndLinksThatLeave() {
        SKIP_UNLESS_UNIX();
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const QString secret = writeFile(made.scratch.filePath("private/secret.json"), "{\"diary\": 1}");
        const QString folder = folderOf(made.creature);
        QVERIFY(QFile::link(secret, folder + "/linked.json") &&
                QFile::link(folderOf(secret), folder + "/linked") &&
                QFile::link(made.root, folder + "/ring"));
        for (const QString &place : {made.root, folder})
            writeFile(place + "/.git/config.json", "{\"diary\": 1}");
        QCOMPARE(brief(made.problems()).count("link-not-followed"), 3);
        const Opened linked = made.open();
        QCOMPARE(exportPacks(linked.files, linked.packs, made.scratch.filePath("out"))->errors.size(), 2);
        QVERIFY(QFile::remove(folder + "/linked"));
        QVERIFY(QFile::remove(folder + "/ring"));
        const Opened opened = made.open();
        const auto exported = exportPacks(opened.files, opened.packs, made.scratch.filePath("out"));
        VERIFY_OK(exported);
        QVERIFY(!exported->files.isEmpty());
        for (const Exported::File &file : exported->files) {
            const auto archive = *Archive::open(file.path);
            for (const QString &name : archive->names())
                QVERIFY2(!archive->read(name)->contains("diary"), qPrintable(name));
        }
    }

    void noValueInAPackLeadsOutsideIt() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const Opened opened = made.open();
        for (const QString &file : made.jsonFiles()) {
            const auto document = opened.files.json(file);
            QList<json::Span> spans;
            collectScalars(document->root, spans);
            for (const json::Span span : spans.mid(0, 30)) {
                const QByteArray hostile =
                    document->text[span.begin] == '"' ? "\"../../../../../x:../../../../../y\"" : "-1e300";
                for (const QByteArray &value : QSet{hostile, QByteArray(hostile).replace("x:", "")}) {
                    const Snapshot files =
                        opened.files.overlaid({{file, json::spliced(document->text, {{span, value}})}});
                    QCOMPARE(trespassesOf(made, files, opened.packs.first()), QStringList());
                }
            }
        }
    }

    void noIdLeadsOutsideThePack() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const Subject subject = subjectOf(made.creature);
        const Authoring &authoring = made.game.authoring();
        for (const QString id :
             {"../x", "a:../../../../../x", "..:x", "a:/x", "a:..\\..\\x", "a:.hidden", ".git:x"}) {
            const NewCreature creature{id, "X", authoring.startingPoints().value(0).id, made.source};
            for (const auto &changes :
                 {authoring.create(subject.files, subject.creature.pack, creature),
                  authoring.rename(subject, creature), authoring.duplicate(subject, creature)})
                QVERIFY2(!changes || !applyChanges(*changes, subject.files), qPrintable(id));
        }
    }

    void aProjectOutsideThePackIsNotReadForAStranger() {
        QFETCH_GLOBAL(QString, game);
        const MadePack made(game);
        const QString theirs = copyFolder(made.root, made.scratch.filePath("theirs"));
        writeFile(made.source.model, blockbenchProject(32));
        const auto staleIn = [&](const QString &root) {
            const Opened opened = made.open(root);
            return staleModels(opened.files, opened.packs.first()).size();
        };
        QCOMPARE(staleIn(made.root), 1);
        QCOMPARE(staleIn(theirs), 0);
    }
};

BESTIARY_TEST(EveryGameTest)
#include "every_game_test.moc"
