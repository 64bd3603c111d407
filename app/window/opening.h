#pragma once

#include "core/operations/open.h"

#include <QFuture>

class QWidget;

namespace bestiary {

/// Packs that a worker is reading, from the moment that this is made. It also reads what the window will
/// first show of them, which their snapshot then remembers.
class Opening {
public:
    explicit Opening(const QStringList &paths, const Game *game = nullptr, const QStringList &libraries = {});
    /// Cancels what is left of the work.
    ~Opening();
    Q_DISABLE_COPY_MOVE(Opening)

    /// Waits without handling events.
    Result<Opened> result() const { return m_work.result(); }
    /// Waits with a dialog, if it takes a while. Nothing after a Cancel, or a failure, which it shows.
    std::optional<Opened> await(QWidget *window);
    bool wasCancelled() const { return m_progress.cancelled; }

private:
    Progress m_progress;
    QFuture<Result<Opened>> m_work;
};

/// The files that were named, or else a creature that makes a good first impression.
QStringList filesToShow(const Opened &opened);

} // namespace bestiary
