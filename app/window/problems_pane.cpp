#include "app/window/problems_pane.h"

#include "app/window/session.h"
#include "core/operations/fresh_fix.h"

#include <QSet>
#include <QTabBar>

#include <map>

namespace bestiary {
namespace {

/// Errors first, since they block export. Then those in `openFiles`, since they are what the author is at.
/// What merely could not be checked comes last.
Diagnostics inOrderOfUrgency(const Diagnostics &problems, const QSet<QString> &openFiles) {
    std::multimap<std::tuple<bool, bool, bool, Severity>, const Diagnostic *, std::greater<>> ranked;
    for (const Diagnostic &one : problems)
        ranked.emplace(std::tuple(one.severity == Severity::Error, one.code != u"unchecked-id",
                                  openFiles.contains(one.file), one.severity),
                       &one);
    Diagnostics ordered;
    ordered.reserve(problems.size());
    for (const auto &[rank, problem] : ranked)
        ordered << *problem;
    return ordered;
}

/// Where the problems of the creature in `file` are, such as its animations or its spawns.
QSet<QString> faultyFilesOf(const PackStatus &status, const QString &file) {
    QSet<QString> files;
    for (const CreatureStatus &one : status.creatures) {
        if (one.creature.file != file)
            continue;
        for (const Diagnostic &problem : one.problems)
            files << problem.file;
    }
    return files;
}

} // namespace

ProblemsPane::ProblemsPane(Session &session) : m_session(session), m_title(new QTabBar) {
    m_title->addTab({});
    m_title->setFocusPolicy(Qt::NoFocus);
    m_title->setAccessibleName(tr("Problems"));
    connect(&session, &Session::statusesChanged, this, [this] { m_packProblems.clear(); });
    connect(&session, &Session::caughtUp, this, &ProblemsPane::showWhetherChecked);
    connect(this, &ProblemList::fixChosen, this, [this](const ChangeSet &fix) { m_session.apply(fix); });
}

Diagnostics ProblemsPane::problemsOf(PackStatus status) {
    const bool isSteady = !m_session.isChecking();
    if (const auto kept = m_packProblems.constFind(status.pack.key());
        isSteady && kept != m_packProblems.cend())
        return *kept;
    for (CreatureStatus &one : status.creatures) {
        if (one.creature.file == m_current && !m_session.isJudged(one.creature))
            one.problems = withFreshFixes(one.problems, one.creature);
    }
    Diagnostics all = status.allProblems();
    for (Diagnostic &problem : all) {
        if (!problem.fix.isEmpty() && !m_session.files().isWritable(problem.file))
            problem.fix = {};
    }
    if (isSteady)
        m_packProblems.insert(status.pack.key(), all);
    return all;
}

void ProblemsPane::showFor(const QString &file) {
    m_current = file;
    Diagnostics all;
    QSet<QString> openFiles{m_current};
    for (const PackStatus &status : m_session.statuses()) {
        if (m_current.isEmpty() || status.pack.holds(m_current)) {
            all += problemsOf(status);
            openFiles += faultyFilesOf(status, m_current);
        }
    }
    all = inOrderOfUrgency(all, openFiles);
    present(all, !m_session.isChecked(m_current));
    m_title->setTabToolTip(0, tally(all).toString());
    showWhetherChecked();
}

void ProblemsPane::noteReadiness(const QString &file, bool isReady) {
    m_unready = isReady ? QString() : file;
    showWhetherChecked();
}

void ProblemsPane::showWhetherChecked() {
    setUnready(!m_current.isEmpty() && m_current == m_unready);
    setChecking(!m_session.isChecked(m_current));
    const qsizetype count = problems().size();
    const QString title = count == 0 ? tr("Problems") : tr("Problems  %1").arg(count);
    const QString caption = count > 0 && m_session.isBehind() ? tr("%1 (checking…)").arg(title) : title;
    if (caption != m_title->tabText(0))
        m_title->setTabText(0, caption);
}

} // namespace bestiary
