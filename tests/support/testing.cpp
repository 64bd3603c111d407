#include "tests/support/testing.h"

#include <QDirIterator>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <memory>

namespace bestiary::testing {
namespace {

std::vector<std::function<QObject *()>> &factories() {
    static std::vector<std::function<QObject *()>> all;
    return all;
}

} // namespace

bool registerTest(std::function<QObject *()> create) {
    factories().push_back(std::move(create));
    return true;
}

int runTests(QStringList arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20261225 max_success=200");
    qputenv("LANGUAGE", "en"); // Also for the programs that tests start.
    const QTemporaryDir settings;
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("BestiaryTests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    arguments << "-nocrashhandler"; // Qt 6.4's can loop for ever on an abort.
    int ran = 0;
    int failed = 0;
    for (const auto &create : factories()) {
        const std::unique_ptr<QObject> test(create());
        if (only.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == only) {
            failed += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}

QString sourcePath(const QString &relative) {
    return QDir::cleanPath(BESTIARY_SOURCE_DIR "/" + relative);
}

QString sharedPath(const QString &relative) {
    return sourcePath("../shared/" + relative);
}

QByteArray readFile(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString &path, const QByteArray &bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write the fixture %s", qPrintable(path));
    return path;
}

QString copyFolder(const QString &source, const QString &target) {
    for (QDirIterator files(source, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        writeFile(target + '/' + QDir(source).relativeFilePath(file), readFile(file));
    }
    return target;
}

} // namespace bestiary::testing
