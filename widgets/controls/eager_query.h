#pragma once

#include "widgets/controls/waiting.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QSemaphore>
#include <QtConcurrentRun>

namespace bestiary {

/// Works out on another thread what the author is looking at. With wait(), a quick answer comes in the same
/// turn, as if there were no thread, and a slow one comes later without holding up the window.
template <typename Answer>
class EagerQuery {
public:
    /// If isBusy() holds within `deliver`, that answer is to an earlier question than the latest.
    explicit EagerQuery(std::function<void(const Answer &)> deliver) : m_deliver(std::move(deliver)) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
            if (m_running && m_watcher.future().isFinished()) {
                m_watcher.waitForFinished(); // Which passes on a lack of memory.
                finish();
            }
        });
    }
    ~EagerQuery() { cancel(); }
    Q_DISABLE_COPY_MOVE(EagerQuery)

    /// `question` may outlive this, so it has to own all that it reads. One that is running ends first, so
    /// that steady typing cannot keep a model from ever being read.
    void ask(std::function<Answer()> question) {
        m_next = std::move(question);
        startNext();
    }

    /// Waits a moment for the answer, unless answers have been taking longer than that.
    void wait() {
        while (m_running && m_lastTook <= waiting::patience().count()) {
            const qint64 left = waiting::patience().count() - m_sinceStart.elapsed();
            if (left <= 0 || !m_running->done.tryAcquire(1, int(left)))
                return;
            finish();
        }
    }

    /// Interrupts the work, and delivers nothing more.
    void cancel() {
        m_next = {};
        m_lastTook = 0;
        if (const auto job = std::exchange(m_running, nullptr))
            job->progress.cancelled = true;
    }

    bool isBusy() const { return m_running || m_next; }

private:
    struct Job {
        Progress progress;
        QSemaphore done;
        std::optional<Answer> answer;
        qint64 milliseconds = 0;
    };

    void startNext() {
        if (m_running || !m_next)
            return;
        m_running = std::make_shared<Job>();
        m_sinceStart.start();
        m_watcher.setFuture(QtConcurrent::run(
            &waiting::pool(), [job = m_running, question = std::exchange(m_next, {}), clock = m_sinceStart] {
                unlessCancelled(job->progress, [&] { job->answer = question(); });
                job->milliseconds = clock.elapsed();
                job->done.release();
            }));
    }

    void finish() {
        const std::shared_ptr<Job> job = std::exchange(m_running, nullptr);
        m_lastTook = job->milliseconds;
        if (job->answer)
            m_deliver(*job->answer);
        startNext();
    }

    std::function<void(const Answer &)> m_deliver;
    std::function<Answer()> m_next;
    std::shared_ptr<Job> m_running;
    QFutureWatcher<void> m_watcher;
    QElapsedTimer m_sinceStart;
    qint64 m_lastTook = 0;
};

} // namespace bestiary
