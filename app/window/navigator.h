#pragma once

#include "core/games/creature.h"

#include <QObject>

namespace bestiary {

struct CreatureField;
struct Diagnostic;
struct Gap;
class EditorPage;
class Inspector;
class Session;

/// Takes the author to a place: works out which file, page and field show it best, and opens them.
class Navigator : public QObject {
    Q_OBJECT
public:
    Navigator(Session &session, EditorPage &editor);

    /// Opens a file as its form, where it has one that can be used.
    void showForm(const QString &file);
    void showPlace(const QString &file, json::Span span);
    void showProblem(const Diagnostic &problem);
    /// Goes to where the author can close it.
    void showGap(const Creature &creature, const Gap &gap);

private:
    Inspector &inspector() const;
    /// The current one first.
    QList<Creature> openCreatures() const;
    void showField(const CreatureField &field);
    /// Shows what undo or redo has changed.
    void showReplayed(const Contents &replaced);

    Session &m_session;
    EditorPage &m_editor;
};

} // namespace bestiary
