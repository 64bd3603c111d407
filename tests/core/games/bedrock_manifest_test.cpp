#include "tests/support/add_on.h"

using namespace bestiary;
using namespace bestiary::testing;

namespace {

/// Makes one change to the behavior manifest as its form does.
Result<> inForm(const AddOn &addOn, const std::function<ChangeSet(const Values &)> &change) {
    const Opened opened = addOn.open();
    return commit(change(*valuesOf({opened.files, {opened.packs.first(), addOn.manifest}})), opened.files);
}

Result<> assigning(const AddOn &addOn, const json::Pointer &address, const QString &text) {
    return inForm(addOn, [&](const Values &values) { return values.assign(address, json::quoted(text)); });
}

QByteArray at(const QString &file, const QString &pointer) {
    return valueIn(testing::readFile(file), pointer).toUtf8();
}

} // namespace

class BedrockManifestTest : public QObject {
    Q_OBJECT
private slots:
    void mistakes_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<bool>("hasFix");
        const auto row = [](int format, const char *pointer, const char *value, const char *verdict,
                            bool hasFix = true) {
            QTest::addRow("%d %s %s", format, pointer, value)
                << format << pointer << value << verdict << hasFix;
        };
        row(2, "/modules/0/uuid", "HEADER", "error duplicate-uuid /modules/0/uuid");
        row(2, "/modules/0/uuid", "THEIR_MODULE", "warning duplicate-uuid /modules/0/uuid");
        row(2, "/modules/0/uuid", "'1234'", "error malformed-uuid /modules/0/uuid");
        row(2, "/modules/0/uuid", "null", "error missing-key /modules/0/uuid");
        row(2, "/modules/0/version", "[1, 0]", "error wrong-type /modules/0/version");
        row(3, "/modules/0/version", "[1, 0, 0]", "error wrong-type /modules/0/version");
        row(2, "/format_version", "'2'", "error wrong-type /format_version");
        row(2, "/dependencies/0/uuid", "THEIR_MODULE", "warning dependency-mismatch /dependencies/0/uuid");
        row(2, "/dependencies/0/uuid", "'00000000-0000-4000-8000-000000000000'",
            "warning dependency-mismatch /dependencies/0/uuid");
        row(2, "/dependencies/0/version", "[1, 1, 0]", "warning dependency-mismatch /dependencies/0/version");
        row(2, "/dependencies/1", "{'uuid': '00000000-0000-4000-8000-000000000000', 'version': [1, 0, 0]}",
            "hint unchecked-id /dependencies/1/uuid", false);
        row(2, "/modules/1",
            "{'type': 'script', 'uuid': '00000000-0000-4000-8000-000000000000', 'version': [1, 0, 0], "
            "'entry': 'scripts/mian.js'}",
            "warning missing-script /modules/1/entry");
        row(3, "/subpacks/0", "{'folder_name': 'low', 'name': 'Low', 'memory_tier': 12}",
            "error missing-key /subpacks/0/memory_performance_tier; hint missing-subpack "
            "/subpacks/0/folder_name",
            false);
        row(2, "/settings/0", "{'type': 'toggle', 'name': 'a:b', 'text': 'B', 'default': true}",
            "warning needs-newer-version /settings/0/type");
        row(3, "/settings/0", "{'type': 'toggle', 'name': 'minecraft:b', 'text': 'B', 'default': true}",
            "error malformed-id /settings/0/name", false);
        row(3, "/settings/0",
            "{'type': 'slider', 'name': 'a:b', 'text': 'B', 'min': 1, 'max': 4, 'step': 1, 'default': 5}",
            "warning out-of-range /settings/0/default");
        row(3, "/settings/0",
            "{'type': 'dropdown', 'name': 'a:b', 'text': 'B', 'default': 'lwo', 'options': [{'name': 'low', "
            "'text': 'L'}, {'name': 'high', 'text': 'H'}]}",
            "warning unknown-value /settings/0/default");
    }
    void mistakes() {
        QFETCH(int, format);
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(bool, hasFix);
        const AddOn addOn;
        writeFile(addOn.behavior + "/scripts/main.js", "");
        VERIFY_OK(assigning(addOn, {"format_version"}, QString::number(format)));
        value.replace("HEADER", at(addOn.manifest, "/header/uuid").toUpper())
            .replace("THEIR_MODULE", at(addOn.resourceManifest, "/modules/0/uuid"));
        edit(addOn.manifest, json::Set{*json::Pointer::parse(pointer), jsonOf(value.toUtf8())});
        Diagnostics problems = problemsOf(addOn.folder);
        problems.removeIf([&](const Diagnostic &problem) { return problem.file != addOn.manifest; });
        QTEST(brief(problems), "verdict");
        if (hasFix) {
            VERIFY_OK(commit(problems.first().fix, addOn.open().files));
            QCOMPARE(brief(problemsOf(addOn.folder)), "");
        }
    }

    void aCopiedPackIsToldOfItsTwin() {
        const AddOn addOn;
        const QString twin = copyFolder(addOn.behavior, addOn.scratch.filePath("elsewhere/twin"));
        const Opened opened = *openPaths({addOn.folder}, {.libraries = {twin}});
        QCOMPARE(brief(checkPack(opened.files, opened.packs.first()).otherProblems),
                 "warning duplicate-uuid /header/uuid");
    }

    void aVersionIsTypedAsTextAndKeepsItsShape() {
        const AddOn addOn;
        const QByteArray before = testing::readFile(addOn.manifest);
        QVERIFY(failureOf(assigning(addOn, {"header", "version"}, "1.2.")).contains("not a version"));
        QCOMPARE(testing::readFile(addOn.manifest), before);
        VERIFY_OK(assigning(addOn, {"header", "version"}, "1.2.30"));
        QCOMPARE(at(addOn.manifest, "/header/version"), "[1, 2, 30]");
        QCOMPARE(at(addOn.resourceManifest, "/dependencies/0/version"), "[1, 2, 30]");
    }

    void theFormatChangesThereAndBack() {
        const AddOn addOn;
        edit(addOn.manifest,
             json::Set{{"subpacks", "0"}, jsonOf("{'folder_name': 'a', 'name': 'A', 'memory_tier': 18}")});
        edit(addOn.manifest, json::Set{{"dependencies", "-"},
                                       jsonOf("{'module_name': '@minecraft/server', 'version': '2.0.0'}")});
        const QByteArray before = testing::readFile(addOn.manifest);
        VERIFY_OK(assigning(addOn, {"format_version"}, "3"));
        QCOMPARE(at(addOn.manifest, "/header/min_engine_version"), json::quoted("1.26.40"));
        QCOMPARE(at(addOn.manifest, "/subpacks/0/memory_performance_tier"), "3");
        VERIFY_OK(assigning(addOn, {"format_version"}, "2"));
        QCOMPARE(testing::readFile(addOn.manifest), before);
    }

    void whatTheFormAddsIsValid() {
        const AddOn addOn;
        writeFile(addOn.behavior + "/scripts/main.js", "");
        writeFile(addOn.behavior + "/subpacks/tier_1/functions/a.mcfunction", "");
        for (const QString list : {"modules", "subpacks", "capabilities"})
            VERIFY_OK(inForm(addOn, [&](const Values &values) { return values.add({list}, {}); }));
        for (const QString kind : {"label", "toggle", "toggle", "slider", "dropdown"})
            VERIFY_OK(inForm(addOn, [&](const Values &values) { return values.add({"settings"}, kind); }));
        VERIFY_OK(
            inForm(addOn, [](const Values &values) { return values.add({"settings", "4", "options"}, {}); }));
        VERIFY_OK(
            inForm(addOn, [](const Values &values) { return values.offers({"dependencies"}).first(); }));
        QCOMPARE(at(addOn.manifest, "/format_version"), "3");
        QCOMPARE(at(addOn.manifest, "/settings/2/name"), json::quoted("pond_life:toggle_2"));
        QCOMPARE(brief(problemsOf(addOn.folder)), "");
    }

    void newUuidsKeepTheHalvesTogether() {
        const AddOn addOn;
        const QByteArray header = at(addOn.manifest, "/header/uuid");
        const QByteArray module = at(addOn.manifest, "/modules/0/uuid");
        VERIFY_OK(inForm(addOn, [](const Values &values) { return values.offers({"modules"}).first(); }));
        const QByteArray both = testing::readFile(addOn.manifest) + testing::readFile(addOn.resourceManifest);
        QVERIFY(!both.contains(header) && !both.contains(module));
        QCOMPARE(brief(problemsOf(addOn.folder)), "");
    }

    void theIconIsImportedAsASquare() {
        const AddOn addOn;
        QImage wide(600, 300, QImage::Format_RGB32);
        wide.fill(Qt::blue);
        VERIFY_OK(assigning(addOn, {"@icon"}, writeFile(addOn.scratch.filePath("wide.png"), pngBytes(wide))));
        QCOMPARE(QImage(addOn.behavior + "/pack_icon.png").size(), QSize(256, 256));
    }

    void aTranslatedNameIsChangedInItsTexts() {
        const AddOn addOn;
        edit(addOn.manifest, json::Set{{"header", "name"}, json::quoted("pack.name")});
        const QString texts =
            writeFile(addOn.behavior + "/texts/en_US.lang", "## Names\r\npack.name=§aPond\t# green\r\n");
        const Opened opened = addOn.open();
        const Pack &pack = opened.packs.first();
        QCOMPARE(AddOn::game().layout().nameOf(opened.files, pack), "Pond");
        PackSettings settings = AddOn::game().packSetup().settingsOf(opened.files, pack);
        settings.name = "Lake";
        VERIFY_OK(
            commit(AddOn::game().packSetup().changeSettings(opened.files, pack, settings), opened.files));
        QCOMPARE(testing::readFile(texts), "## Names\r\npack.name=Lake\t# green\r\n");
        QCOMPARE(at(addOn.manifest, "/header/name"), json::quoted("pack.name"));
    }

    void trailingCommasSurviveEdits() {
        const auto after = [](const QByteArray &text, const json::Edit &change) {
            return json::edited(json::Document::parse(text, json::Dialect::TrailingCommas), change)
                .valueOr({});
        };
        QCOMPARE(after("[\n  1, // One.\n]", json::Set{{"-"}, "2"}), "[\n  1, // One.\n  2\n]");
        QCOMPARE(after("[1, 2,]", json::Remove{{"1"}}), "[1, ]");
        QCOMPARE(after("[/* Only. */ 1,]", json::Remove{{"0"}}), "[/* Only. */ ]");
        QVERIFY(json::Document::parse("[1,,]", json::Dialect::TrailingCommas).error);
    }
};

BESTIARY_TEST(BedrockManifestTest)
#include "bedrock_manifest_test.moc"
