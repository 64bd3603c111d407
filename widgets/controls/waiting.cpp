#include "widgets/controls/waiting.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>

namespace bestiary::waiting {
namespace {

std::chrono::milliseconds patienceInForce{40};

} // namespace

std::chrono::milliseconds patience() {
    return patienceInForce;
}

void setPatience(std::chrono::milliseconds time) {
    patienceInForce = time;
}

QThreadPool &pool() {
    static QThreadPool *const instance = [] {
        constexpr int mostThreads = 16;
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(mostThreads);
        made->setStackSize(QThreadPool::globalInstance()->stackSize());
        return made;
    }();
    return *instance;
}

bool run(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work,
         OnCancel onCancel) {
    const auto progress = std::make_shared<Progress>();
    const QFuture<void> begun = QtConcurrent::run(&pool(), [progress, work, onCancel] {
        if (onCancel == OnCancel::Abandon)
            unlessCancelled(*progress, [&] { work(*progress); });
        else
            work(*progress);
    });
    return finish(parent, label, begun, *progress, onCancel);
}

bool finish(QWidget *parent, const QString &label, QFuture<void> work, Progress &progress,
            OnCancel onCancel) {
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QTimer tick;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    if (!work.isFinished()) {
        watcher.setFuture(work);
        tick.start(300);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!work.isFinished()) {
        QProgressDialog dialog(label, Text::tr("Cancel").toString(), 0, 0, parent);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        const auto cancel = [&] {
            progress.cancelled = true;
            loop.quit();
        };
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, cancel);
        QObject::connect(&dialog, &QDialog::rejected, &loop, cancel);
        dialog.show();
        tick.start(50);
        while (!work.isFinished()) {
            loop.exec(dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
            if (progress.cancelled && onCancel == OnCancel::Abandon)
                return false;
            dialog.setMaximum(progress.total);
            dialog.setValue(progress.done);
        }
    }
    work.waitForFinished(); // Which passes on a lack of memory.
    return !progress.cancelled;
}

} // namespace bestiary::waiting
