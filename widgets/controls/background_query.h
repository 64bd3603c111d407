#pragma once

#include "core/base/interruption.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>
#include <memory>
#include <optional>

namespace bestiary {

/// Works an answer out on another thread, for a question that would be felt at each key. Only the answer to
/// the latest question is delivered, and work on an earlier one is interrupted.
template <typename Answer>
class BackgroundQuery {
public:
    enum class When { Now, AfterTyping };

    explicit BackgroundQuery(std::function<void(const Answer &)> deliver) {
        m_pause.setSingleShot(true);
        QObject::connect(&m_pause, &QTimer::timeout, &m_running, [this] { start(); });
        QObject::connect(&m_running, &QFutureWatcherBase::finished, &m_running,
                         [this, deliver = std::move(deliver)] {
                             const bool isWanted = !std::exchange(m_progress, nullptr)->cancelled;
                             if (const std::optional<Answer> answer = m_running.result(); answer && isWanted)
                                 deliver(*answer);
                             else if (!m_pause.isActive())
                                 start();
                         });
    }
    ~BackgroundQuery() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundQuery)

    /// `question` may outlive this, so it has to own all that it reads.
    void ask(std::function<Answer()> question, When when) {
        cancel();
        m_waiting = std::move(question);
        m_pause.start(when == When::Now ? 0 : 150);
    }

    void cancel() {
        m_waiting = {};
        if (m_progress)
            m_progress->cancelled = true;
    }

private:
    void start() {
        if (!m_waiting || m_progress)
            return;
        m_progress = std::make_shared<Progress>();
        m_running.setFuture(
            QtConcurrent::run([question = std::exchange(m_waiting, {}), progress = m_progress] {
                std::optional<Answer> answer;
                unlessCancelled(*progress, [&] { answer = question(); });
                return answer;
            }));
    }

    std::function<Answer()> m_waiting;
    QTimer m_pause;
    QFutureWatcher<std::optional<Answer>> m_running;
    std::shared_ptr<Progress> m_progress; ///< Of what is running; null when nothing is.
};

} // namespace bestiary
