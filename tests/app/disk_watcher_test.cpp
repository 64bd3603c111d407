#include "app/window/disk_watcher.h"
#include "core/pack/archive.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// Keeps the newest listing of one path.
struct Watched {
    explicit Watched(const QString &path) : source(*Source::open(path)) {
        QObject::connect(&watcher, &DiskWatcher::sourceChanged, &watcher,
                         [this](const Source &fresh) { source = fresh; });
        watcher.watch({source});
    }

    Source source;
    DiskWatcher watcher;
};

} // namespace

class DiskWatcherTest : public QObject {
    Q_OBJECT
private slots:
    void aLauncherCanUpdateAJar() {
        const QTemporaryDir dir;
        const QString jar = writeFile(dir.filePath("game/mods/a.jar"), *zipped({{"version", "1"}}));
        const Watched watched(jar);
        QVERIFY(QDir().rename(dir.filePath("game"), dir.filePath("old")));
        writeFile(jar, *zipped({{"new", "x"}, {"version", "2"}}));
        QTRY_VERIFY(watched.source.contains(jar + "/new"));
        QCOMPARE(watched.source.read(jar + "/version").valueOr({}), "2");
    }

    void aFolderInAnOpenPackCanBeRenamed() {
        const QTemporaryDir dir;
        writeFile(dir.filePath("data/old/species/a.json"), "{}");
        const Watched watched(dir.path());
        QVERIFY(QDir().rename(dir.filePath("data/old"), dir.filePath("data/new")));
        QTRY_VERIFY(watched.source.contains(dir.filePath("data/new/species/a.json")));
        const QString added = writeFile(dir.filePath("data/new/species/b.json"), "{}");
        QTRY_VERIFY(watched.source.contains(added));
    }
};

BESTIARY_TEST(DiskWatcherTest)
#include "disk_watcher_test.moc"
