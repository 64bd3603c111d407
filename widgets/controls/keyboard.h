#pragma once

#include <QDialog>

class QBoxLayout;

// How the keyboard gets around a window.
namespace bestiary {

/// Either of the two keys.
inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// What Tab stops at inside `root`, in reading order. Qt's own order is that of creation, which means little
/// where rows and buttons come and go.
QWidgetList tabStopsIn(QWidget *root);
/// For a window's focusNextPrevChild().
bool focusNextStop(QWidget *window, bool forward);
/// Focuses what last had the focus inside `pane`, or else its first stop.
void focusPane(QWidget *pane);
/// For a window's keyPressEvent(): lets Enter press the focused button, as Space does.
bool pressesFocusedButton(const QKeyEvent *event);
/// Likewise, lets Shift+F10 stand in for the menu key, which many keyboards lack.
bool opensFocusedMenu(const QKeyEvent *event);

/// Whether a widget that edits the document should let this event go. Left alone it claims Undo and Redo,
/// also with its own history off.
bool isHistoryShortcut(const QEvent *event);

/// A widget in which typed text can wait to be written.
class HoldsTyping {
public:
    virtual ~HoldsTyping() = default;
    /// Writes it before returning, or says why it cannot be taken.
    virtual void commitTyping() = 0;
};

/// Commits whatever is half typed in the form field or table cell that has the focus, which stays there.
/// For commands that read what is being edited, such as Save and Quit.
void commitTyping(QWidget *window);

/// A dialog that takes Tab and Enter as the main window does.
class Dialog : public QDialog {
public:
    using QDialog::QDialog;

    /// Gives it a column as its layout, with the margins that all dialogs have.
    QBoxLayout *makeColumn(int spacing = 10);

protected:
    bool focusNextPrevChild(bool next) override { return focusNextStop(this, next); }
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace bestiary
