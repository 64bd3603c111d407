#pragma once

#include <QFrame>

class QLabel;

namespace bestiary {

class WrappingRow;

/// A banner of plain text, with a button for each action. It hides itself when there is no text.
class Notice : public QFrame {
    Q_OBJECT
public:
    explicit Notice(QWidget *parent = nullptr);

    void set(const QString &text, const QList<QAction *> &actions);

private:
    QLabel *m_text;
    WrappingRow *m_buttons;
};

} // namespace bestiary
