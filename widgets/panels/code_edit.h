#pragma once

#include "core/report/diagnostic.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace bestiary {

/// A text editor for JSON: colours, line numbers, underlined problems and automatic indentation.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT
public:
    struct Mark {
        int begin = 0;
        int end = 0;
        Severity severity = Severity::Error;
        QString message;
    };

    CodeEdit();

    /// Unlike toPlainText(), this keeps non-breaking spaces.
    QString exactText() const;
    void setMarks(const QList<Mark> &marks);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter;
    QSyntaxHighlighter *m_highlighter = nullptr;
    QList<Mark> m_marks;
};

} // namespace bestiary
