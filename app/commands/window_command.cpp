#include "app/commands/output.h"
#include "app/commands/picture_file.h"
#include "app/window/checklists.h"
#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/opening.h"
#include "widgets/viewport/render/drawing_thread.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTimer>

namespace bestiary {
namespace {

Status saveScreenshot(const Invocation &invocation) {
    const QString output = invocation.options.value("screenshot");
    if (const auto free = checkPictureTarget(output, invocation); !free)
        return refuse(free.failure().message);
    const Opening opening(invocation.operands, invocation.game, invocation.options.values("library"));
    MainWindow::applySavedTheme();
    MainWindow window;
    const Result<Opened> opened = opening.result();
    if (!opened)
        return refuse(opened.failure().message);
    window.present(*opened);
    window.show();
    // A small pack's thumbnails and problems are worth the moment that they take.
    qsizetype creatures = 0;
    for (const PackStatus &status : window.session().statuses())
        creatures += status.creatures.size();
    const bool isSmall = creatures <= 32;
    const CreatureChecklist &checklist = window.editor().creatureInspector().checklist();
    while (checklist.isAwaited() || (isSmall ? !window.isSettled() : !window.editor().hasDrawn()))
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    abandon(window.session().files());
    constexpr int lightlyPacked = 85;
    QImage picture = window.grab().toImage();
    const auto written = writePicture(output, std::move(picture), lightlyPacked);
    return written ? Status::Done : refuse(written.failure().message);
}

/// Returns, once it has closed, whether it is to come back.
bool showWindow(const Invocation &invocation, const QStringList &paths) {
    std::optional<Opening> opening; // First, so that the packs are read while the window is built.
    if (!paths.isEmpty())
        opening.emplace(paths, invocation.game);
    MainWindow::applySavedTheme();
    MainWindow window;
    window.restoreLayout();
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.openLibraries(invocation.options.values("library"));
        if (opening)
            window.open(*opening);
        else
            window.reopenLastVisit();
        opening.reset();
        window.startRecovery(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                             "/recovery");
    });
    QApplication::exec();
    return window.wantsRestart();
}

Status run(const Invocation &invocation) {
    if (invocation.options.isSet("version")) {
        print("Bestiary " + QCoreApplication::applicationVersion());
        return Status::Done;
    }
    // A misspelt command looks like a path, and should not open a window.
    for (const QString &path : invocation.operands) {
        if (!QFileInfo::exists(path))
            return refuse(Text::tr("There is no command, file or folder “%1”. See --help.").arg(path));
    }
    DrawingThread::instance(); // The graphics driver loads meanwhile.
    if (invocation.options.isSet("screenshot"))
        return saveScreenshot(invocation);
    for (QStringList paths = invocation.operands; showWindow(invocation, paths); paths.clear())
        language::install();
    return Status::Done;
}

} // namespace

Command windowCommand() {
    return {.operands = "[PATH]…",
            .fewest = 0,
            .summary = Text::tr(
                "Opens the editor. A PATH is a creature file, a folder with packs in it, or an archive."),
            .options = {{{"screenshot"},
                         Text::tr("Save the window once the first creature is drawn, and exit."),
                         "PNG"},
                        {{"version"}, Text::tr("Show the version.")}},
            .run = run,
            .needs = Command::Needs::Widgets};
}

} // namespace bestiary
