#include "core/document/recovery.h"
#include "core/operations/revert.h"
#include "core/operations/save.h"
#include "tests/support/sample_pack.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

struct Desk {
    SamplePack pack;
    Opened opened = *openPaths({pack.root});
    Workspace workspace{opened.files};

    Subject subject(const QString &name) const {
        return {workspace.snapshot(),
                creatureIn(workspace.snapshot(), opened.packs, pack.species(name)).value()};
    }
    Result<> set(const QString &name, const QString &address, const QByteArray &value) {
        return workspace.apply(valuesOf(subject(name))->assign(*json::Pointer::parse(address), value));
    }
    Result<> rename(const QString &from, const QString &to) {
        return workspace.apply(*subject(from).game().authoring().rename(subject(from), {"valley:" + to, to}));
    }
    Result<> duplicate(const QString &from, const QString &to) {
        return workspace.apply(
            *subject(from).game().authoring().duplicate(subject(from), {"valley:" + to, to}));
    }
    Result<> revert(const QString &name) {
        return workspace.apply(revertCreature(workspace, subject(name).creature));
    }
};

} // namespace

class RevertTest : public QObject {
    Q_OBJECT
private slots:
    void othersKeepTheirEdits() {
        Desk desk;
        VERIFY_OK(desk.set("hornback", "/@drops/0/max", "9"));
        VERIFY_OK(desk.set("hornback", "/physical/width", "3"));
        VERIFY_OK(desk.set("sky_glider", "/physical/width", "3"));
        VERIFY_OK(desk.revert("hornback"));
        QCOMPARE(desk.workspace.modifiedFiles(), QStringList{desk.pack.species("sky_glider")});
        desk.workspace.history().undo();
        QCOMPARE(desk.workspace.modifiedFiles().size(), 3);
    }

    void aRenamedCreatureComesBackUnderItsOldId() {
        Desk desk;
        VERIFY_OK(desk.rename("hornback", "spike"));
        VERIFY_OK(desk.set("spike", "/@drops/0/max", "9"));
        VERIFY_OK(desk.rename("spike", "thorn"));
        VERIFY_OK(desk.revert("thorn"));
        QCOMPARE(desk.workspace.modifiedFiles(), QStringList());
    }

    void soDoesOneThatWasRecovered() {
        Desk desk;
        VERIFY_OK(desk.rename("hornback", "spike"));
        const auto record = recovery::decoded(recovery::encoded({.files = desk.workspace.unsaved()}));
        Workspace later(desk.opened.files);
        VERIFY_OK(later.restore(record->value().files));
        VERIFY_OK(later.apply(revertCreature(later, desk.subject("spike").creature)));
        QCOMPARE(later.modifiedFiles(), QStringList());
    }

    void soDoesOneWhoseSavedRenameWasUndone() {
        Desk desk;
        VERIFY_OK(desk.rename("hornback", "spike"));
        VERIFY_OK(saveAll(desk.workspace, desk.opened.packs));
        desk.workspace.history().undo();
        VERIFY_OK(desk.revert("hornback"));
        QCOMPARE(desk.workspace.modifiedFiles(), QStringList());
    }

    void oneThatWasNeverSavedIsLeftAlone() {
        Desk desk;
        VERIFY_OK(desk.rename("hornback", "spike"));
        VERIFY_OK(desk.duplicate("sky_glider", "hornback"));
        QVERIFY(failureOf(desk.revert("hornback")).contains("never been saved"));
        QVERIFY(failureOf(desk.revert("spike")).contains("now another creature"));
    }

    void oneThatTookAnothersIdIsNotTakenForIt() {
        Desk desk;
        VERIFY_OK(desk.rename("hornback", "spike"));
        VERIFY_OK(desk.rename("sky_glider", "hornback"));
        VERIFY_OK(desk.revert("hornback"));
        QCOMPARE(desk.workspace.contentOf(desk.pack.species("sky_glider")),
                 Content(testing::readFile(desk.pack.species("sky_glider"))));
        VERIFY_OK(desk.revert("spike"));
        QCOMPARE(desk.workspace.modifiedFiles(), QStringList());
    }
};

BESTIARY_TEST(RevertTest)
#include "revert_test.moc"
