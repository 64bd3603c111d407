#include "app/window/language.h"
#include "tests/app/audit.h"
#include "tests/app/window_rig.h"
#include "tests/support/made_pack.h"

#include <QMenuBar>
#include <QRegularExpression>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

QString faultsIn(QWidget *window) {
    return (clippedText(window) + unnamedControls(window) + missedByTab(window)).join(u'\n');
}

QStringList sharedMnemonics(const QList<QAction *> &actions) {
    QStringList clashes;
    QHash<QKeySequence, QString> taken;
    for (const QAction *action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << taken[key] + " / " + action->text();
        taken.insert(key, action->text());
        clashes += action->menu() ? sharedMnemonics(action->menu()->actions()) : QStringList();
    }
    return clashes;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { language::install("en"); }

    void theFirstLanguageThatIsThereWins() {
        QCOMPARE(language::bestOf({"de-AT", "en-GB"}), "de");
        QCOMPARE(language::bestOf({"en-GB", "de"}), "en");
        QCOMPARE(language::bestOf({"", "tlh", "zh-Hans-SG"}), "zh_CN");
        QCOMPARE(language::bestOf({"zh-TW"}), "en");
        QCOMPARE(language::bestOf({"C"}), "en");
    }

    void pluralsFollowTheLanguage() {
        language::install("de");
        QCOMPARE(Text::tr("%n warning(s)", nullptr, 1).toString(), "1 Warnung");
        QCOMPARE(Text::tr("%n warning(s)", nullptr, 2).toString(), "2 Warnungen");
        QCOMPARE(Text::tr("%n warning(s)", nullptr, 2).untranslated(), "2 warnings");
    }

    void aSchemaTellsTwoSensesOfAWordApart() {
        const Text stat = Text::fromSchema("Speed|#Pokémon stat");
        QCOMPARE(stat.toString() + stat.untranslated(), "SpeedSpeed");
        language::install("de");
        QCOMPARE(stat.toString() + Text::fromSchema("Speed").toString(), "InitiativeTempo");
    }

    void choosingOneBringsTheWindowBack() {
        WindowRig rig;
        rig.open(rig.pack.species());
        type(&rig.window, "/physical/width", "3");
        rig.run("language:de", {WindowRig::pressing("Cancel")});
        QVERIFY(rig.window.isVisible() && !rig.window.wantsRestart() && language::chosen().isEmpty());
        rig.run("language:de", {WindowRig::pressing("Save")});
        QVERIFY(!rig.window.isVisible() && rig.window.wantsRestart());
        language::install();
        QCOMPARE(MainWindow().menuBar()->actions().first()->text(), "&Datei");
    }

    void everythingFitsAndIsNamed_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("game");
        for (const QString &code : language::available()) {
            for (const Game *game : allGames())
                QTest::newRow(qPrintable(code + u' ' + game->id())) << code << game->id();
        }
    }

    void everythingFitsAndIsNamed() {
        QFETCH(QString, code);
        QFETCH(QString, game);
        language::install(code);
        const MadePack made(game);
        WindowRig rig;
        QString faults = faultsIn(&rig.window) + sharedMnemonics(rig.window.menuBar()->actions()).join(u'\n');
        rig.open(made.creature);
        unfold(&rig.window, 3);
        faults += clippedText(&rig.window).join(u'\n') + unnamedControls(&rig.window).join(u'\n');
        const WindowRig::Answer audit = [&](QWidget *dialog) {
            faults += QTest::qWaitForWindowActive(dialog) ? faultsIn(dialog) : "not active";
            faults += dialog->width() > 1280 || dialog->height() > 680
                          ? dialog->windowTitle() + " is too large"
                          : "";
            dialog->close();
        };
        for (const char *command : {"new-pack", "new-creature", "rename", "delete", "pack-settings",
                                    "install", "export", "controls"})
            rig.run(command, {audit});
        rig.window.session().apply({{}, {{made.creature, json::Set{{"unheard_of"}, "1"}}}});
        rig.run("quit", {audit});
        faults += wordsIn(&rig.window).contains(QRegularExpression("\\([A-Z]\\)"))
                      ? "A button shows a menu's key"
                      : "";
        rig.run("mode:1");
        faults += faultsIn(&rig.window);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QCOMPARE(rig.window.size(), QSize(1280, 720));
    }
};

BESTIARY_TEST(LanguageTest)
#include "language_test.moc"
