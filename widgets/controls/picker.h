#pragma once

#include <QFrame>

#include <functional>

class QCompleter;
class QLineEdit;
class QListView;
class QStandardItemModel;

namespace bestiary {

/// A pop-up list that narrows as the user types. It deletes itself when it closes.
class Picker : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        QString id; ///< What is handed back. It is neither shown nor searched.
        QString label;
        QString detail; ///< Shown dimmed, and searched too.
        QString help;
        QString key; ///< What a file calls it, which finds it too.
    };

    struct Options {
        QString prompt;
        QList<Entry> entries;
        bool acceptsAnyText = false; ///< What is typed can be chosen although it is not in the list.
    };

    using Callback = std::function<void(const QString &id)>;

    Picker(QWidget *parent, Options options, Callback onChosen);
    /// Makes one that `anchor` owns, and opens it under that.
    static void openUnder(QWidget *anchor, int width, Options options, Callback onChosen);

    /// Opens with its top left near `position`, in global coordinates, and within the window.
    void popUp(QPoint position, int width);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void narrow();
    void choose(const QModelIndex &index);

    Options m_options;
    Callback m_onChosen;
    QLineEdit *m_search;
    QListView *m_list;
    QStandardItemModel *m_shown;
};

/// Offers `entries` under `line` as they match what is typed there, and puts the id of the chosen one in it.
/// The caller hands it to QLineEdit::setCompleter().
QCompleter *completerOf(const QList<Picker::Entry> &entries, QLineEdit *line);

} // namespace bestiary
