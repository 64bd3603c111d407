#include "core/pack/large_results.h"
#include "core/pack/snapshot.h"
#include "tests/support/testing.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace bestiary;

namespace {

/// A computation over the files. It reads `path` in one way, and then, depending on what it found, asks one
/// of two earlier computations.
struct Recipe {
    enum class Way { Read, Parse, Exists, List, ListWithSlash, ParseInDraft, ParseWithoutInner, Count };

    Way way = Way::Read;
    QString path;
    std::array<int, 2> next{}; ///< Negative for none.
    bool isLarge = false;
};

/// A folder with another source inside it, and every snapshot that random changes to them have made.
class World {
public:
    explicit World(quint32 seed) : m_random(seed) {
        for (const char *folder : {"", "/a", "/a/deep", "/ab", "/inner"}) {
            m_folders << m_dir.path() + folder;
            for (const char *name : {"/x.json", "/y.json"})
                m_files << m_folders.last() + name;
        }
        testing::writeFile(inner() + "/kept.json", "0");
        for (int index = 0; index < recipeCount; ++index) {
            const auto way = Recipe::Way(below(int(Recipe::Way::Count)));
            const bool lists = way == Recipe::Way::List || way == Recipe::Way::ListWithSlash;
            m_recipes << Recipe{way,
                                oneOf(lists ? m_folders : m_files),
                                {below(index + 3) - 3, below(index + 3) - 3},
                                below(5) == 0};
        }
        m_history << Snapshot().with(*Source::open(m_dir.path()));
    }

    void change() {
        const int choice = below(20);
        if (choice < 10) {
            const Content content = below(3) == 0 ? Content() : QByteArray::number(below(100));
            m_history << oneOf(m_history.last(std::min<qsizetype>(2, m_history.size())))
                             .overlaid({{oneOf(m_files), content}});
        } else if (choice < 16) {
            changeOnDisk();
        } else if (choice < 17) {
            m_history << m_history.last().without(inner());
        } else {
            fillCache(m_history.last());
        }
    }

    /// Asks a few snapshots a few things, and describes the first answer that differs from working it out.
    QString firstStaleAnswer() {
        for (int asked = 0; asked < 12; ++asked) {
            const Snapshot &files = asked < 9 ? m_history.last() : m_history[below(m_history.size())];
            const int index = below(recipeCount);
            const QString cached = answer(files, index, true);
            if (const QString fresh = answer(files, index, false); cached != fresh)
                return QString("recipe %1 gives %2, not %3").arg(QString::number(index), cached, fresh);
        }
        return {};
    }

private:
    static constexpr int recipeCount = 24;

    int below(qsizetype count) { return m_random.bounded(int(count)); }
    template <typename T>
    T oneOf(const QList<T> &options) {
        return options[below(options.size())];
    }
    QString inner() const { return m_dir.filePath("inner"); }

    /// Older snapshots read the disk as it is now, so only one that has listed it again is worth asking.
    void changeOnDisk() {
        Snapshot files = m_history.last();
        const QString file = oneOf(m_files);
        if (below(3) == 0) {
            QFile::remove(file);
        } else {
            QFile written(testing::writeFile(file, QByteArray::number(below(100))));
            if (written.open(QIODevice::Append)) // The clock may not have moved since the last write.
                written.setFileTime(QDateTime::fromSecsSinceEpoch(++m_clock), QFile::FileModificationTime);
        }
        // Opening the inner folder by itself is also a way to learn of a change in it.
        const bool opensInner = isWithin(file, inner()) && below(2) == 0;
        const QList<Source> sources = files.sources();
        for (const Source &source : opensInner ? QList<Source>() : sources)
            files = files.with(*source.rescanned());
        m_history = {opensInner ? files.with(*Source::open(inner())) : files};
    }

    /// Enough results that the next snapshot moves them all to the settled part of the cache.
    void fillCache(const Snapshot &files) {
        for (int count = 0; count < 210; ++count)
            files.remembered<int>(QString::number(++m_fillers), [](const Snapshot &) { return 0; });
    }

    static QString parsed(const Snapshot &files, const QString &path, bool isCached) {
        const json::Document document =
            isCached ? *files.json(path) : json::Document::parse(files.read(path).valueOr({}));
        return document.error ? "-" : QString::number(document.root.number);
    }

    QString found(const Snapshot &files, const Recipe &recipe, bool isCached) const {
        switch (recipe.way) {
        case Recipe::Way::Read:
            return files.read(recipe.path).valueOr("-");
        case Recipe::Way::Exists:
            return files.exists(recipe.path) ? "yes" : "no";
        case Recipe::Way::List:
            return files.files(recipe.path).join(u',').remove(m_dir.path());
        case Recipe::Way::ListWithSlash:
            return files.files(recipe.path + u'/').join(u',').remove(m_dir.path());
        case Recipe::Way::ParseInDraft:
            return parsed(files.overlaid({{m_files.first(), "7"}}), recipe.path, isCached);
        case Recipe::Way::ParseWithoutInner:
            return parsed(files.without(inner()), recipe.path, isCached);
        default:
            return parsed(files, recipe.path, isCached);
        }
    }

    QString answer(const Snapshot &files, int index, bool isCached) const {
        const Recipe &recipe = m_recipes[index];
        const std::function<QString(const Snapshot &)> compute = [&](const Snapshot &current) {
            const QString own = found(current, recipe, isCached);
            const int next = recipe.next.at(own.size() % 2);
            return next < 0 ? own : QString(own + u' ' + answer(current, next, isCached));
        };
        if (!isCached)
            return compute(files);
        const QString key = QString::number(index);
        return recipe.isLarge ? *rememberLarge(files, key, compute)
                              : *files.remembered<QString>(key, compute);
    }

    QRandomGenerator m_random;
    QTemporaryDir m_dir;
    QStringList m_folders;
    QStringList m_files;
    QList<Recipe> m_recipes;
    QList<Snapshot> m_history;
    qint64 m_clock = 1'000'000'000;
    int m_fillers = 0;
};

} // namespace

class CachePropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { setLargeResultLimit(2); }
    void cleanupTestCase() { setLargeResultLimit(std::numeric_limits<qsizetype>::max()); }

    void whatIsRememberedEqualsWhatIsWorkedOut() {
        for (quint32 seed = 1; seed <= 40; ++seed) {
            World world(seed);
            for (int step = 0; step < 50; ++step) {
                world.change();
                const QString stale = world.firstStaleAnswer();
                QVERIFY2(stale.isEmpty(),
                         qPrintable(QString("seed %1, step %2: ").arg(seed).arg(step) + stale));
            }
        }
    }

    void anInnerSourceHidesWhatItLacks() {
        const QTemporaryDir dir;
        const QString file = testing::writeFile(dir.filePath("inner/a.json"), "1");
        const Snapshot outer = Snapshot().with(*Source::open(dir.path()));
        QCOMPARE(outer.json(file)->root.number, 1);
        QVERIFY(QFile::remove(file));
        QVERIFY(outer.with(*Source::open(dir.filePath("inner"))).json(file)->error);
    }

    void aFolderListsTheSameWithAClosingSlash() {
        const QTemporaryDir dir;
        const QString file = dir.filePath("a/b.json");
        const Snapshot files = Snapshot().with(*Source::open(dir.path())).overlaid({{file, "1"}});
        QCOMPARE(files.files(dir.filePath("a") + u'/'), QStringList{file});
    }
};

BESTIARY_TEST(CachePropertiesTest)
#include "cache_properties_test.moc"
