#pragma once

#include "core/operations/ready.h"
#include "widgets/controls/background_query.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QScrollArea;

// What creatures lack, kept up to date on a worker: above the form, and before Export and Install.
namespace bestiary {

class ChecklistView;
class EditorPage;
class FormDialog;
class Session;

/// The open creature's checklist.
class CreatureChecklist final : public QWidget {
    Q_OBJECT
public:
    explicit CreatureChecklist(Session &session);

    /// Call after every change. It hides for what has no checklist.
    void present(const std::optional<Creature> &creature);
    ChecklistView &view() const { return *m_view; }
    /// Whether the open creature's list has yet to come.
    bool isAwaited() const;

signals:
    void answered(const QString &file, bool isReady);

private:
    void ask();

    Session &m_session;
    ChecklistView *m_view;
    Creature m_creature;
    bool m_showsAnother = false; ///< Creature's list, until the answer comes.
    QTimer m_outdated;           ///< Greys the list out while a slow model or check holds the answer up.
    BackgroundQuery<Checklist> m_query;
};

/// A pack's creatures that are not ready, as a row of a dialog. It is out of sight unless there are any.
class PackChecklist final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(bestiary::PackChecklist)
public:
    /// Going to a gap rejects the dialog.
    static void addTo(FormDialog &dialog, Session &session, EditorPage &editor, const Pack &pack);
    ~PackChecklist() override;

private:
    PackChecklist(Session &session, Pack pack);
    void ask();
    void present(const QList<Checklist> &lists);

    Session &m_session;
    Pack m_pack;
    QLabel *m_title;
    ChecklistView *m_view;
    QScrollArea *m_scroller;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    BackgroundQuery<QList<Checklist>> m_query;
};

} // namespace bestiary
