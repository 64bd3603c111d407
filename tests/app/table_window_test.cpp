#include "core/operations/settings.h"
#include "core/pack/archive.h"
#include "tests/app/audit.h"
#include "tests/app/window_rig.h"
#include "widgets/panels/creature_table.h"
#include "widgets/panels/pack_list.h"

#include <QListView>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

using namespace bestiary;
using namespace bestiary::testing;

namespace {

constexpr int healthColumn = 3;

/// The sample, as a mod's jar.
QString jarOf(const SamplePack &pack) {
    QMap<QString, QByteArray> entries;
    for (const QString &file : Source::open(pack.root)->files(pack.root))
        entries.insert(pathWithin(file, pack.root), testing::readFile(file));
    return writeFile(pack.scratch.filePath("valley.jar"), *zipped(entries));
}

/// Opens a pack whose one species is Yak, with the sample as a library, in the table.
QTableView *openBesideLibrary(WindowRig &rig) {
    const QString root = rig.pack.scratch.filePath("mine");
    writeFile(root + "/pack.mcmeta", testing::readFile(rig.pack.path("pack.mcmeta")));
    writeFile(root + "/data/mine/ancientcreature/species/yak.json",
              R"({"physical": {"width": 1, "height": 1}})");
    rig.window.openLibraries({rig.pack.root});
    rig.open(root);
    rig.run("mode:1");
    rig.settle();
    return visible<QTableView>(&rig.window);
}

QVariant cell(const QTableView *view, int row, int column, int role = Qt::DisplayRole) {
    return view->model()->index(row, column).data(role);
}

void startTyping(QTableView *view, int row, int column, const QString &text) {
    view->setFocus();
    view->setCurrentIndex(view->model()->index(row, column));
    view->edit(view->currentIndex());
    type(view, {}, text);
}

QStringList entriesOf(QWidget *root, const QString &button) {
    QMenu *menu = visible<QToolButton>(root, button)->menu();
    emit menu->aboutToShow();
    QStringList entries;
    for (const QAction *action : menu->actions())
        entries << action->text();
    entries.removeAll(QString());
    return entries;
}

QString marksInList(WindowRig &rig) {
    const QAbstractItemModel *rows = visible<QListView>(visible<PackList>(&rig.window))->model();
    QString all;
    for (int row = 0; row < rows->rowCount(); ++row)
        all += rows->index(row, 0).data(Qt::AccessibleDescriptionRole).toString() + u'\n';
    return all;
}

} // namespace

class TableWindowTest : public QObject {
    Q_OBJECT
private slots:
    void typingInALibrarysRowOverridesAndMarksIt() {
        WindowRig rig;
        QTableView *view = openBesideLibrary(rig);
        QCOMPARE(view->model()->rowCount(), 5);
        QCOMPARE(cell(view, 0, 0).toString() + cell(view, 2, 0).toString(), "YakHornback");
        QCOMPARE(unnamedControls(&rig.window) + clippedText(&rig.window), QStringList());

        startTyping(view, 2, healthColumn, "112");
        commitTyping(&rig.window);
        rig.settle();
        QCOMPARE(view->model()->rowCount(), 5);
        QCOMPARE(view->currentIndex(), view->model()->index(2, healthColumn));
        QCOMPARE(cell(view, 2, healthColumn, Qt::AccessibleDescriptionRole).toString(), "In the library: 56");
        QCOMPARE(cell(view, 2, healthColumn, CreatureModel::BarRole).toDouble(), 1);
        QCOMPARE(cell(view, 2, healthColumn, CreatureModel::OriginalBarRole).toDouble(), 0.5);
        QVERIFY(!cell(view, 2, 1, CreatureModel::DiffersRole).toBool());
        QVERIFY(marksInList(rig).contains("valley:hornback, Override,"));
        QVERIFY(marksInList(rig).contains("valley:hornback, Overridden"));

        QCOMPARE(rig.window.session().workspace().history().count(), 1);
        rig.run("undo");
        rig.settle();
        QVERIFY(rig.window.session().workspace().modifiedFiles().isEmpty());
        QCOMPARE(cell(view, 2, healthColumn).toString(), "56");
        QVERIFY(!marksInList(rig).contains("Overrid"));
    }

    void aRefreshLeavesWhatIsBeingTyped() {
        WindowRig rig;
        QTableView *view = openBesideLibrary(rig);
        startTyping(view, 1, healthColumn, "31");
        commitTyping(&rig.window);
        startTyping(view, 2, healthColumn, "32");
        rig.settle();
        commitTyping(&rig.window);
        rig.settle();
        QCOMPARE(cell(view, 1, healthColumn).toString() + cell(view, 2, healthColumn).toString(), "3132");
    }

    void aJarIsRebalancedInOneStep() {
        WindowRig rig;
        rig.open(jarOf(rig.pack));
        rig.run("mode:1");
        auto *view = visible<QTableView>(&rig.window);
        view->setCurrentIndex(view->model()->index(0, healthColumn));
        view->clearSelection();
        rig.answering([&] { click(&rig.window, "edit-many"); },
                      {[&](QWidget *dialog) {
                           type(dialog, "name", "Harder");
                           type(dialog, "location", rig.pack.scratch.path());
                           WindowRig::pressing("Create")(dialog);
                       },
                       [](QWidget *dialog) {
                           choose(dialog, "operation", 2);
                           type(dialog, "operand", "2");
                           QTRY_VERIFY(wordsIn(dialog).contains("This overrides 4 creatures in “Harder”."));
                           WindowRig::pressing("Apply")(dialog);
                       }});
        rig.settle();
        Session &session = rig.window.session();
        QCOMPARE(session.workspace().modifiedFiles().size(), 4);
        QCOMPARE(session.workspace().history().count(), 1);
        QCOMPARE(cell(view, 1, healthColumn).toString(), "112");
        QCOMPARE(cell(view, 1, 0, CreatureModel::OriginRole).toString(), "Overridden");
        QVERIFY(session.packs().last().isLibrary);
        Diagnostics problems = session.statuses().first().allProblems();
        problems.removeIf([](const Diagnostic &problem) { return problem.severity == Severity::Hint; });
        QCOMPARE(brief(problems), "");
    }

    void aLibrarysCreatureIsDuplicatedIntoMyPack() {
        WindowRig rig;
        openBesideLibrary(rig);
        rig.window.editor().openFile(rig.pack.species());
        rig.run("duplicate", {[](QWidget *dialog) {
                    type(dialog, "name", "Spike");
                    WindowRig::pressing("Duplicate")(dialog);
                }});
        QCOMPARE(rig.window.editor().currentFile(),
                 rig.pack.scratch.filePath("mine/data/mine/ancientcreature/species/spike.json"));
        QCOMPARE(rig.at("/attributes/max_health"), "56.0");
    }

    void theLineUpTakesCreaturesFromAnyPack() {
        WindowRig rig;
        QTableView *view = openBesideLibrary(rig);
        view->selectRow(0);
        rig.run("mode:2");
        click(&rig.window, "line-up-add");
        pick(&rig.window, "hornback");
        QCOMPARE(entriesOf(&rig.window, "line-up-remove"), QStringList({"All of them", "Yak", "Hornback"}));
    }

    void oneSelectedCellLeavesEveryoneInTheLineUp() {
        WindowRig rig;
        QTableView *view = openBesideLibrary(rig);
        view->setCurrentIndex(view->model()->index(0, healthColumn));
        QCOMPARE(view->selectionModel()->selectedIndexes().size(), 1);
        rig.run("mode:2");
        QCOMPARE(entriesOf(&rig.window, "line-up-remove").mid(1).size(), view->model()->rowCount());
    }

    void aLibraryIsRememberedOnceHoweverItIsSpelt() {
        const WindowRig rig;
        settings::addLibrary(rig.pack.root);
        settings::addLibrary(rig.pack.root + "/data/..");
        QCOMPARE(settings::libraries(), QStringList{rig.pack.root});
        settings::removeLibrary(rig.pack.root);
        QVERIFY(settings::libraries().isEmpty());
    }

    void aVectorsPartIsHeadedWithWhatItBelongsTo() {
        WindowRig rig;
        rig.open(copyFolder(sourcePath("resources/sample/hytale_ember_woods"),
                            rig.pack.scratch.filePath("woods")));
        rig.run("mode:1");
        const QAbstractItemModel *model = visible<QTableView>(&rig.window)->model();
        QCOMPARE(model->headerData(3, Qt::Horizontal).toString(), "Top");
        QCOMPARE(model->headerData(3, Qt::Horizontal, CreatureModel::UnitRole).toString(), "Hitbox");
    }

    void computedColumnsAreAddedAndSorted() {
        WindowRig rig;
        QTableView *view = openBesideLibrary(rig);
        click(&rig.window, "add-column");
        pick(&rig.window, "ridden");
        const int last = view->model()->columnCount() - 1;
        QVERIFY(visible<CreatureTable>(&rig.window)->asText().contains("\tRidden (blocks/s)\n"));
        QVERIFY(!view->model()->index(0, last).flags().testFlag(Qt::ItemIsEditable));
        view->sortByColumn(last, Qt::DescendingOrder);
        for (int row = 1; row < 5; ++row)
            QCOMPARE_LE(cell(view, row, last).toDouble(), cell(view, row - 1, last).toDouble());
        QCOMPARE(cell(view, 4, 0).toString(), "Sky Glider"); // It cannot be ridden.
    }

    void packsCanBeLeftOut() {
        WindowRig rig;
        const QTableView *view = openBesideLibrary(rig);
        QVERIFY(entriesOf(&rig.window, "table-packs").last().endsWith("(library)"));
        visible<QToolButton>(&rig.window, "table-packs")->menu()->actions().last()->trigger();
        QCOMPARE(view->model()->rowCount(), 1);
        QVERIFY(!wordsIn(&rig.window).contains("overrides it in"));
    }
};

BESTIARY_TEST(TableWindowTest)
#include "table_window_test.moc"
