#pragma once

#include "core/document/workspace.h"
#include "core/games/creature.h"
#include "core/report/diagnostic.h"
#include "widgets/panels/editor_text.h"

#include <QElapsedTimer>
#include <QWidget>

namespace bestiary {

class CodeEdit;
class FindBar;
class Notes;

/// A file as text. Like the form it changes nothing itself: it emits edited().
class JsonView : public QWidget {
    Q_OBJECT
public:
    /// Problems of earlier text cannot be placed, but the marks that are there have moved with the text.
    enum class Marks { Place, Keep };

    explicit JsonView(QWidget *parent = nullptr);

    /// Changes only the text that differs, so the caret and the scroll position stay.
    /// `pack` says how leniently the file is read.
    void present(const Snapshot &files, const QString &file, const Diagnostics &problems,
                 const Pack &pack = {}, Marks placing = Marks::Place);
    /// Selects a range of bytes, and takes the focus.
    void reveal(json::Span span);
    qsizetype caretOffset() const;
    void startFind();

signals:
    void edited(const bestiary::ChangeSet &changes, bestiary::Gesture gesture);

private:
    void syncEditor();
    void submitTyping();
    void showProblemsAtCaret();

    CodeEdit *m_editor;
    FindBar *m_find;
    Notes *m_notes;
    QString m_file;
    EditorText m_text;
    Diagnostics m_problems;
    bool m_isBroken = false;
    bool m_isWritable = false;
    bool m_syncing = false;
    Gesture m_gesture = Gesture::None;
    int m_caretAfterTyping = -1;
    QElapsedTimer m_sinceTyping;
};

} // namespace bestiary
