#include "app/window/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace bestiary::language {
namespace {

const QString english = "en";
const QString prefix = "bestiary_";

/// Files beside the program come first, so that a translator can try one without building.
QStringList folders() {
    return {QCoreApplication::applicationDirPath() + "/translations", ":/translations"};
}

bool installFile(const QString &name, const QString &folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(name, folder) && QCoreApplication::installTranslator(translator.release());
}

} // namespace

QStringList available() {
    QStringList codes{english};
    for (const QString &folder : folders()) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({prefix + "*.qm"}))
            codes << file.baseName().mid(prefix.size());
    }
    codes.removeDuplicates();
    return codes;
}

QString nameOf(const QString &code) {
    return code == english ? "English" : QLocale(code).nativeLanguageName(); // Qt says "American English".
}

QString bestOf(const QStringList &preferred) {
    const QStringList codes = available();
    for (const QString &name : preferred) {
        if (codes.contains(name))
            return name;
        const QLocale wanted(name);
        for (const QString &code : codes) {
            if (QLocale(code).language() == wanted.language() && QLocale(code).script() == wanted.script())
                return code;
        }
    }
    return english;
}

QString chosen() {
    return QSettings().value("language").toString();
}

void choose(const QString &code) {
    QSettings().setValue("language", code);
}

void install(const QString &code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString best = bestOf(QStringList{code, chosen()} + QLocale::system().uiLanguages());
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == QLocale(best).language() ? system : QLocale(best)); // For dates.
    if (best == english)
        return;
    installFile("qtbase_" + best, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    for (const QString &folder : folders()) {
        if (installFile(prefix + best, folder))
            return;
    }
}

} // namespace bestiary::language
