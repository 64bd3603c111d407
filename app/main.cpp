#include "app/commands/command.h"
#include "app/commands/output.h"
#include "widgets/viewport/render/opengl.h"

#include <QApplication>
#include <QException>
#include <QScopeGuard>
#include <QThreadPool>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

using namespace bestiary;

namespace {

/// Qt aborts when it finds no display. That is a mistake of usage, and gets its exit status.
void refuseWithoutDisplay(QtMsgType type, const QMessageLogContext &, const QString &) {
    if (type == QtFatalMsg) {
        std::fputs(
            "bestiary: this needs a display, and none could be opened. On a server, run it under xvfb-run.\n",
            stderr);
        std::_Exit(int(Status::CouldNotRun));
    }
}

/// Makes a write that cannot succeed fail with an error, which then gets a message and an exit status.
void letWritesFail() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A closed stream's number would go to the next file that is opened, and so would all that is printed.
    for (const int stream : {0, 1, 2}) {
        if (fcntl(stream, F_GETFD) == -1 && errno == EBADF)
            std::ignore = open("/dev/null", O_RDONLY);
    }
#endif
}

bool isLackOfMemory(const std::exception_ptr &error) {
    try {
        if (error)
            std::rethrow_exception(error);
        return false;
    } catch (const QUnhandledException &fromWorker) {
        return isLackOfMemory(fromWorker.exception());
    } catch (const std::bad_alloc &) {
        return true;
    } catch (...) {
        return false;
    }
}

/// Input within every limit can still be too much for a small machine. That is no crash.
void exitWhenMemoryRunsOut() {
    static const std::terminate_handler usual = std::set_terminate([] {
        if (isLackOfMemory(std::current_exception())) {
            std::fputs("bestiary: there is not enough memory for these files.\n", stderr);
            std::_Exit(int(Status::CouldNotRun));
        }
        if (usual)
            usual();
        std::abort();
    });
}

std::unique_ptr<QCoreApplication> makeApplication(Command::Needs needs, int &argc, char **argv) {
    if (needs == Command::Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    QSurfaceFormat::setDefaultFormat(openGlFormat());
    const QtMessageHandler usual = qInstallMessageHandler(refuseWithoutDisplay);
    std::unique_ptr<QCoreApplication> application = needs == Command::Needs::Widgets
                                                        ? std::make_unique<QApplication>(argc, argv)
                                                        : std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace

int main(int argc, char **argv) {
#ifdef Q_OS_WIN // What we print is UTF-8, and the console outlives us.
    const auto restoreConsole = qScopeGuard([page = GetConsoleOutputCP()] { SetConsoleOutputCP(page); });
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE *stream : {stdout, stderr}) // Lines end as they do on every other system.
        _setmode(_fileno(stream), _O_BINARY);
#endif
    letWritesFail();
    exitWhenMemoryRunsOut();
    const QByteArrayList raw(argv + 1, argv + argc);
    const Command &command = commandNamed(QString::fromLocal8Bit(raw.value(0)));
    const bool onlyPrints = raw.contains("--help") || raw.contains("-h") || raw.contains("--version");
#ifdef __GLIBC__ // Otherwise each worker's heap grows a page at a time, with a system call for each.
    mallopt(M_TOP_PAD, (command.needs == Command::Needs::Widgets ? 16 : 64) << 20);
#endif
    const auto application =
        makeApplication(onlyPrints ? Command::Needs::Nothing : command.needs, argc, argv);
    QCoreApplication::setOrganizationName("Bestiary");
    QCoreApplication::setApplicationName("Bestiary");
    QCoreApplication::setApplicationVersion(BESTIARY_VERSION);
    QThreadPool::globalInstance()->setStackSize(8 << 20); // For deep files. macOS gives a sixteenth of it.
    const QStringList arguments = QCoreApplication::arguments().mid(command.name.isEmpty() ? 1 : 2);
    return int(finishOutput(runCommand(command, arguments)));
}
