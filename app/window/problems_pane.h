#pragma once

#include "widgets/panels/problem_list.h"

#include <QHash>

class QTabBar;

namespace bestiary {

struct PackStatus;
class Session;

/// The problems of the open file's pack. It never passes a verdict on earlier text off as the present one.
class ProblemsPane final : public ProblemList {
    Q_OBJECT
public:
    explicit ProblemsPane(Session &session);

    /// The tab with their count, for the caller to place.
    QTabBar *title() const { return m_title; }
    /// Call when the session's statuses or the open file have changed. Without a file, it lists every pack's.
    void showFor(const QString &file);
    /// Call after every change.
    void showWhetherChecked();
    void noteReadiness(const QString &file, bool isReady);

private:
    Diagnostics problemsOf(PackStatus status);

    Session &m_session;
    QTabBar *m_title;
    QString m_current;
    QString m_unready; ///< The creature whose checklist was last seen, if that had gaps.
    QHash<QString, Diagnostics> m_packProblems; ///< By Pack::key(), from one check to the next.
};

} // namespace bestiary
