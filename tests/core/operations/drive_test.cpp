#include "core/operations/export.h"
#include "tests/support/installing.h"
#include "tests/support/made_pack.h"

#ifdef Q_OS_WIN
#include <QDir>
#include <qt_windows.h>
#endif

using namespace bestiary;
using namespace bestiary::testing;

namespace {

#ifdef Q_OS_WIN
/// While this lives, `folder` is the top of a drive, as with `subst`.
struct Drive {
    explicit Drive(const QString &folder) {
        const std::wstring target = QDir::toNativeSeparators(folder).toStdWString();
        if (!QFileInfo::exists("R:/") && DefineDosDeviceW(0, L"R:", target.c_str()))
            top = "R:";
    }
    Q_DISABLE_COPY_MOVE(Drive)
    ~Drive() {
        if (!top.isEmpty())
            DefineDosDeviceW(DDD_REMOVE_DEFINITION, L"R:", nullptr);
    }

    QString top;
};
#else
/// Only an administrator can make a drive here. A pack at `/` has paths that start like these.
struct Drive {
    explicit Drive(const QString &folder) : top("/." + folder) {}

    QString top;
};
#endif

} // namespace

class DriveTest : public QObject {
    Q_OBJECT
private slots:
    void aPackAtTheTopIsLikeAnyOther_data() {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void aPackAtTheTopIsLikeAnyOther() {
        QFETCH(QString, game);
        const MadePack made(game);
        const Drive drive(made.root);
        const QString file = drive.top + made.creature.mid(made.root.size());
        if (drive.top.isEmpty() || !QFileInfo::exists(file)) // Wine lists the drive, but finds nothing on it.
            QSKIP("No drive could be made");
        const Opened opened = made.open(drive.top + u'/');
        QCOMPARE(opened.paths, QStringList{drive.top});
        QCOMPARE(opened.askedCreatures().value(0).file, file);
        QCOMPARE(made.open(file).packs.first().roots, opened.packs.first().roots);
        QCOMPARE(brief(made.problems(drive.top)), brief(made.problems()));

        const Pack &pack = opened.packs.first();
        const QString world = folderOf(writeFile(made.scratch.filePath("game/Saves/w/level.dat"), "x"));
        VERIFY_OK(installPack(opened.files, pack, world));
        const auto exported = exportPacks(opened.files, opened.packs, made.scratch.filePath("out"));
        VERIFY_OK(exported);
        QVERIFY(!exported->files.isEmpty());

        const Subject subject = subjectOf(file);
        const Authoring &authoring = made.game.authoring();
        const QString id = authoring.suggestId(subject.files, pack, "Eft");
        const auto changes = authoring.rename(subject, {id});
        VERIFY_OK(changes);
        Workspace workspace(subject.files);
        VERIFY_OK(workspace.apply(*changes));
        VERIFY_OK(saveAll(workspace, opened.packs));
        QCOMPARE(made.open().askedCreatures().value(0).id, id);
    }
};

BESTIARY_TEST(DriveTest)
#include "drive_test.moc"
