#pragma once

#include "core/base/interruption.h"

#include <QFuture>
#include <QString>

#include <chrono>
#include <memory>
#include <optional>

class QThreadPool;
class QWidget;

// How the window's thread waits for workers.
namespace bestiary::waiting {

/// How long the window holds still for a worker, so that an edit and its results are painted together.
std::chrono::milliseconds patience();
/// For tests and screenshots, which want every result at once, or every one late.
void setPatience(std::chrono::milliseconds time);

/// For what the author is waiting for. It has room to spare, so that this never queues behind other work.
QThreadPool &pool();

enum class OnCancel {
    Wait,    ///< For the work to notice, and tidy up.
    Abandon, ///< The work is interrupted, and ends by itself. It has to own all that it uses.
};

/// Runs `work` on another thread. If it takes a while, a dialog shows its progress and can cancel it.
/// Returns false when it was cancelled.
bool run(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work,
         OnCancel onCancel);

/// The same for work that has already begun.
bool finish(QWidget *parent, const QString &label, QFuture<void> work, Progress &progress, OnCancel onCancel);

/// As run(), for work that changes nothing, and owns all that it reads. Cancel gives nothing, at once.
template <typename Answer>
std::optional<Answer> read(QWidget *parent, const QString &label, std::function<Answer(Progress &)> work) {
    const auto answer = std::make_shared<std::optional<Answer>>();
    const auto keep = [answer, work = std::move(work)](Progress &progress) { *answer = work(progress); };
    return run(parent, label, keep, OnCancel::Abandon) ? std::move(*answer) : std::nullopt;
}

} // namespace bestiary::waiting
