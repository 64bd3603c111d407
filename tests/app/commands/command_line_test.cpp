#include "tests/support/disk.h"
#include "tests/support/made_pack.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

struct Run {
    int status = -1; ///< Also when it crashed, or did not end.
    QByteArray out;
    QString err;
};

Run bestiaryRun(const QStringList &arguments, bool withDisplay = false, const QString &outputFile = {}) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home.path());
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY"}) {
        if (!withDisplay)
            environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty())
        process.setStandardOutputFile(outputFile);
    process.start(BESTIARY_PROGRAM, arguments);
    const bool hasExited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    // A worker that crashes while it ends goes unseen on Windows, but the program then never exits.
    void commandsExitAfterUsingWorkers() {
        for (const Game *game : allGames()) {
            const MadePack made(game->id());
            QCOMPARE(bestiaryRun({"check", made.root}).status, 0);
            QCOMPARE(bestiaryRun({"export", made.root, "-o", made.scratch.filePath("导出")}).status, 0);
            QVERIFY(!everythingIn(made.scratch.filePath("导出")).isEmpty());
        }
    }

    void balanceGivesTheFiguresAgainstPackAndLibraries() {
        const SamplePack pack;
        const SamplePack library;
        writeFile(library.species("runt"), testing::readFile(library.species()));
        edit(library.species(), json::Set{{"attributes", "max_health"}, "1000"}); // The pack overrides it.
        writeFile(pack.species("broken"), "{");
        const QStringList asked{"balance", pack.species("dune_strider"), "--library", library.root};
        const QJsonObject said =
            QJsonDocument::fromJson(bestiaryRun(asked + QStringList{"--json"}).out).object();
        QCOMPARE(said["ticks_until_hungry"].toInt(), 9900);
        QCOMPARE(said["speeds"]["wander"].toDouble(), 3.2115);
        QCOMPARE(said["against"].toObject().keys().join(u' '),
                 "valley:hornback valley:reef_lurker valley:runt valley:sky_glider");
        QCOMPARE(said["against"]["valley:hornback"]["hunts"], QJsonValue(true));
        QVERIFY(bestiaryRun(asked).out.contains("valley:runt: hunts and catches it; kills it in 7 blows"));
    }

    void trialReportsCreaturesInTheOrderNamed() {
        const SamplePack pack;
        const QStringList asked{"trial",
                                pack.species(),
                                pack.species("dune_strider"),
                                pack.species(),
                                "--pen",
                                "20X20",
                                "--minutes",
                                "9",
                                "--temperature",
                                "-0.5",
                                "--seed",
                                "-3"};
        const QJsonObject said =
            QJsonDocument::fromJson(bestiaryRun(asked + QStringList{"--json"}).out).object();
        QCOMPARE(said["creatures"].toArray().size(), 3);
        QCOMPARE(said["creatures"][1]["species"].toString(), "valley:dune_strider");
        QVERIFY(said["events"].toArray().contains(
            QJsonObject{{"tick", 9900}, {"what", "hungry"}, {"who", 1}, {"whom", QJsonValue()}}));
        QVERIFY(bestiaryRun(asked).out.contains("Dune Strider kills Hornback"));
    }

    void trialRefusesWhatItCannotRun() {
        const SamplePack pack;
        for (const QString wrong : {"--pen=20", "--pen=0x5", "--pen=9x9999", "--minutes=1e9", "--minutes=-1",
                                    "--seed=1.5", "--temperature=warm"}) {
            const Run run = bestiaryRun({"trial", pack.species(), wrong});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(wrong.section(u'=', 0, 0) + " takes"), qPrintable(run.err));
        }
        QVERIFY(
            bestiaryRun(QStringList{"trial"} + QStringList(101, pack.species())).err.contains("at most 100"));
        QVERIFY(bestiaryRun({"trial", pack.root}).err.contains("is a folder"));
        QVERIFY(bestiaryRun({"balance", MadePack("bedrock").creature}).err.contains("rules of play"));
        edit(pack.species(), json::Set{{"physical", "width"}, "-1"});
        const Run refused = bestiaryRun({"trial", pack.species()});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.out.isEmpty() && refused.err.contains("[out-of-range]"));
    }

    void checkNamesPlaceSeverityAndCode() {
        const SamplePack pack;
        QCOMPARE(bestiaryRun({"check", "--strict", pack.root}).status, 0);
        QCOMPARE(bestiaryRun({"set", pack.species(), "/physical/width", "-1"}).status, 0);
        const Run text = bestiaryRun({"check", pack.root});
        QCOMPARE(text.status, 1);
        QCOMPARE(text.out, pack.species().toUtf8() +
                               ":6:14: error: Width must be above 0 and at most 64. [out-of-range]\n");
        const QByteArray report = bestiaryRun({"check", pack.root, "--json"}).out;
        QCOMPARE(valueIn(report, "/creatures") + valueIn(report, "/diagnostics/0/line") +
                     valueIn(report, "/diagnostics/0/pointer"),
                 "46\"/physical/width\"");
        QCOMPARE(bestiaryRun({"export", pack.root, "-o", pack.scratch.filePath("out")}).status, 1);

        bestiaryRun({"set", pack.species("sky_glider"), "/new\nline", "1"});
        const Run strict = bestiaryRun({"check", "--strict", pack.species("sky_glider")});
        QCOMPARE(strict.status, 1);
        QCOMPARE(strict.out.count('\n'), 1);
        QCOMPARE(bestiaryRun({"check", pack.species("sky_glider")}).status, 0);
    }

    void jsonAndFilesAreTheSameInEveryLanguage() {
        for (const Game *game : allGames()) {
            const MadePack made(game->id());
            edit(made.creature, json::Set{{"unheard_of"}, "1"});
            QList<Contents> results;
            QSet<QString> complaints;
            for (const char *code : {"en", "de", "zh_CN"}) {
                const auto run = [&](const QStringList &arguments) {
                    return bestiaryRun(arguments + QStringList{"--language", code});
                };
                const QString out = made.scratch.filePath("out");
                QDir(out).removeRecursively();
                QCOMPARE(
                    run({"new", out + "/pack", "--game", game->id(), "--id",
                         game->authoring().suggestId(made.open().files, made.open().packs.first(), "Eft"),
                         "--model", made.source.model})
                        .status,
                    0);
                QCOMPARE(run({"export", made.root, "-o", out}).status, 0);
                run({"convert", made.creature, "--to", "bedrock", "-o", out + "/converted"});
                Contents written{{"check", run({"check", "--json", made.root}).out},
                                 {"schema", run({"schema", game->id()}).out}};
                static const QRegularExpression uuid("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
                for (const auto all = everythingIn(out); const auto &[path, bytes] : all.asKeyValueRange())
                    written.insert(path, QString::fromLatin1(bytes).remove(uuid).toLatin1());
                results << written;
                complaints << run({"check", made.root}).err;
            }
            QCOMPARE(complaints.size(), 3);
            for (const QString &name : results[0].keys() + results[1].keys() + results[2].keys())
                QVERIFY2(results[0].value(name) == results[1].value(name) &&
                             results[0].value(name) == results[2].value(name),
                         qPrintable(name));
        }
    }

    void formatAndSet() {
        const SamplePack pack;
        const QByteArray canonical = testing::readFile(pack.species());
        writeFile(pack.species(), canonical.simplified());
        QCOMPARE(bestiaryRun({"format", "--check", pack.root}).status, 1);
        QCOMPARE(bestiaryRun({"format", pack.root}).status, 0);
        QCOMPARE(testing::readFile(pack.species()), canonical);

        const QString language =
            writeFile(pack.path("assets/valley/lang/de_de.json"), "{\r\n\t\"a\": 1.50 // why\r\n}");
        QCOMPARE(bestiaryRun({"set", language, "/b", "\"ö\""}).status, 0);
        QCOMPARE(testing::readFile(language), "{\r\n\t\"a\": 1.50, // why\r\n\t\"b\": \"ö\"\r\n}");
        writeFile(pack.species(), canonical.left(99));
        QCOMPARE(bestiaryRun({"set", pack.species(), "/a", "1"}).status, 1);
        QCOMPARE(bestiaryRun({"format", pack.root}).status, 1);
        QCOMPARE(testing::readFile(pack.species()), canonical.left(99));
    }

    void measureHoldsAState() {
        const SamplePack pack;
        const QByteArray walking = bestiaryRun({"measure", pack.species(), "--json", "--state", "walk"}).out;
        QCOMPARE(valueIn(walking, "/playing"), R"(["animation.valley.hornback.walk"])");
        QCOMPARE(bestiaryRun({"measure", pack.species(), "--state", "dance"}).status, 2);
        QCOMPARE(bestiaryRun({"measure", pack.asset("geo/hornback.geo.json"), "--state", "walk"}).status, 2);
    }

    void measureFiresEvents() {
        const MadePack pack("bedrock");
        const QByteArray grown = bestiaryRun({"measure", pack.creature, "--json", "--event",
                                              "minecraft:entity_born", "--event", "grow_up"})
                                     .out;
        QCOMPARE(valueIn(grown, "/groups"), R"(["adult"])");
        QVERIFY(bestiaryRun({"measure", pack.creature, "--event", "minecraft:entity_born"})
                    .out.contains("Groups: baby"));
        QVERIFY(bestiaryRun({"measure", pack.creature, "--event", "dance"}).err.contains("grow_up"));
        QCOMPARE(bestiaryRun({"measure", pack.creature, "--event", "grow_up", "--baby"}).status, 2);
        QCOMPARE(bestiaryRun({"measure", SamplePack().species(), "--event", "grow_up"}).status, 2);
    }

    void notesReachTheAuthor() {
        const SamplePack pack;
        edit(pack.species("sky_glider"), json::Set{{"loot_table"}, "\"valley:entities/hornback\""});
        QVERIFY(
            bestiaryRun({"set", pack.species("sky_glider"), "/@drops/0/max", "7"}).err.contains("own copy"));
        writeFile(pack.path("data/valley/function/herd.mcfunction"), "say valley:hornback\n");
        QVERIFY(bestiaryRun({"rename", pack.species(), "valley:spike"}).err.contains("herd.mcfunction"));
    }

    void renameWarnsAsTheGameHasIt() {
        const QTemporaryDir scratch;
        const QString root =
            copyFolder(sourcePath("resources/sample/cobblemon_lantern_marsh"), scratch.filePath("marsh"));
        const Run renamed =
            bestiaryRun({"rename", root + "/data/marsh/species/wicklet.json", "marsh:sparklet"});
        QCOMPARE(renamed.status, 0);
        QVERIFY2(renamed.err.contains("that players have caught hold the id marsh:wicklet"),
                 qPrintable(renamed.err));
    }

    void setKnowsTheSchemaOfAnyFile() {
        const SamplePack pack;
        const QString settings = writeFile(pack.asset("species/hornback.json"), "{}\n");
        QCOMPARE(bestiaryRun({"set", settings, "/gui/rotation/0", "10"}).status, 0);
        const QByteArray written = testing::readFile(settings);
        QCOMPARE(valueIn(written, "/gui/rotation/0").toDouble(), 10.0);
        QCOMPARE(valueIn(written, "/gui/rotation/1").toDouble(), 215.0);
    }

    void measureAndFit() {
        const SamplePack pack;
        const QByteArray adult = bestiaryRun({"measure", pack.species(), "--json"}).out;
        QCOMPARE(valueIn(adult, "/hitbox/max") + valueIn(adult, "/eye_height"), "[0.75, 1.8, 0.75]1.4");
        const QByteArray model = bestiaryRun({"measure", pack.asset("geo/hornback.geo.json"), "--json"}).out;
        QCOMPARE(valueIn(model, "/bones/head"), valueIn(adult, "/bones/head"));
        QCOMPARE(valueIn(model, "/hitbox"), "");
        const Run posed = bestiaryRun({"measure", pack.species(), "--json", "--animation",
                                       "animation.valley.hornback.walk", "--time", "0.3"});
        QVERIFY(posed.status == 0 && valueIn(posed.out, "/bones") != valueIn(adult, "/bones"));

        const Run fit = bestiaryRun({"fit", pack.species(), "--write"});
        QVERIFY(fit.out.startsWith("/physical/width " +
                                   valueIn(testing::readFile(pack.species()), "/physical/width").toUtf8() +
                                   '\n'));
    }

    void pictures() {
        const SamplePack pack;
        const QString png = pack.scratch.filePath("a.png");
        QList<QImage> renders;
        for (const char *variant : {"default", "ember"}) {
            QCOMPARE(
                bestiaryRun({"render", pack.species(), "-o", png, "--size", "64", "--variant", variant}, true)
                    .status,
                0);
            renders << QImage(png);
        }
        QVERIFY(renders[0].size() == QSize(64, 64) && renders[0] != renders[1]);
        QCOMPARE(bestiaryRun({pack.root, "--screenshot", png}, true).status, 0);
        QVERIFY(QImage(png).width() >= 1000);
    }

    void aPictureReplacesNobodysWork() {
        const SamplePack pack;
        const QString skin = pack.path("assets/valley/textures/entity/hornback.png");
        const QString loose = writeFile(pack.scratch.filePath("loose/newt.png"), testing::readFile(skin));
        const QString model = writeFile(pack.scratch.filePath("loose/newt.geo.json"),
                                        testing::readFile(pack.asset("geo/hornback.geo.json")));
        const QList<QStringList> runs{
            {"render", pack.species(), "-o", pack.species()},
            {"render", pack.species(), "-o", skin},
            {"render", pack.species(), "-o", writeFile(pack.path("pack.png"), testing::readFile(skin))},
            {"render", pack.species(), "-o", writeFile(pack.scratch.filePath("notes.txt"), "Mine")},
            {"render", pack.species(), "--texture", loose, "-o", loose},
            {"render", model, "-o", loose},
            {pack.root, "--screenshot", pack.species()}};
        const auto before = everythingIn(pack.scratch.path());
        for (const QStringList &arguments : runs) {
            const Run run = bestiaryRun(arguments, true);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("is not replaced"), qPrintable(run.err));
        }
        QVERIFY(everythingIn(pack.scratch.path()) == before);
        for (const QString &picture : {loose, pack.path("preview.png"), pack.path("preview.png")})
            QCOMPARE(bestiaryRun({"render", pack.species(), "--size", "16", "-o", picture}, true).status, 0);
    }

    void convertReplacesHandEditsOnlyByForce() {
        const SamplePack pack;
        const QString addOn = pack.scratch.filePath("addon");
        const QStringList convert{"convert", pack.species(), "--to", "bedrock", "-o", addOn};
        QCOMPARE(bestiaryRun(convert).status, 0);
        const auto converted = everythingIn(addOn);
        edit(addOn + "/behavior_pack/entities/hornback.json", json::Set{{"mine"}, "1"});
        const auto edited = everythingIn(addOn);
        const Run stopped = bestiaryRun(convert);
        QCOMPARE(stopped.status, 2);
        QVERIFY(stopped.err.contains("entities/hornback.json"));
        QVERIFY(everythingIn(addOn) == edited);
        QCOMPARE(bestiaryRun(convert + QStringList{"--force"}).status, 0);
        QVERIFY(everythingIn(addOn) == converted);
    }

    void aFullStandardOutputExitsWithTwo() {
        SKIP_UNLESS_UNIX();
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("It needs /dev/full");
        const SamplePack pack;
        for (const QStringList &arguments :
             {QStringList{"--version"}, {"schema", "bedrock"}, {"check", "--json", pack.root}}) {
            const Run run = bestiaryRun(arguments, false, "/dev/full");
            QCOMPARE(run.status, 2);
            QVERIFY(run.err.contains("standard output"));
        }
    }

    void whatCannotRunExitsWithTwo() {
        const SamplePack pack;
        QList<QStringList> misuses{{"check"},
                                   {"check", pack.path("nowhere")},
                                   {"check", pack.root, "--game", "chess"},
                                   {"check", pack.root, "--frob"},
                                   {"check", pack.root, "--language", "fr"},
                                   {"set", pack.species(), "width", "1"},
                                   {"set", pack.species(), "/a", "wheat"},
                                   {"export", pack.root},
                                   {"export", pack.root, "-o", pack.species()},
                                   {"export", pack.root, "-o", pack.path("out"), "--minecraft", "1.21"},
                                   {"measure", pack.species(), "--animation", "dance"}};
#ifdef Q_OS_LINUX // Other systems always have a display.
        misuses << QStringList{"render", pack.species(), "-o", pack.path("no-display.png")};
#endif
        for (const QStringList &arguments : misuses) {
            const Run run = bestiaryRun(arguments);
            QVERIFY2(run.status == 2 && run.out.isEmpty() && run.err.contains("bestiary: "),
                     qPrintable(arguments.join(u' ') + run.err));
        }
        QVERIFY(bestiaryRun({"render", "--help"}).out.contains("--ortho"));
    }
};

BESTIARY_TEST(CommandLineTest)
#include "command_line_test.moc"
