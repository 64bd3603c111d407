#pragma once

#include <QFrame>

class QLabel;

namespace bestiary {

class WrappingRow;

/// A banner of plain text, with a button for each action. It hides itself when there is no text.
class Notice : public QFrame {
    Q_OBJECT
public:
    explicit Notice(QWidget *parent);

    void set(const QString &text, const QList<QAction *> &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Floats along the top of its parent.
    void place();

    QLabel *m_text;
    WrappingRow *m_buttons;
};

} // namespace bestiary
