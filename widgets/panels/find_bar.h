#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace bestiary {

/// Finds text in an editor as it is typed. Enter goes on, Shift+Enter back, and Esc closes.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(QPlainTextEdit *editor);
    void start();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Direction { Here, Next, Previous };
    void search(Direction direction);
    void finish();

    QPlainTextEdit *m_editor;
    QLineEdit *m_query;
    QLabel *m_count;
};

} // namespace bestiary
