#pragma once

#include <QFrame>

#include <functional>

class QLineEdit;
class QListView;
class QStandardItemModel;

namespace bestiary {

/// A pop-up list that narrows as the user types. It deletes itself when it closes.
class Picker : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        QString id;
        QString label;
        QString detail; ///< Shown dimmed, and searched too.
        QString help;
    };

    struct Options {
        QString prompt;
        QList<Entry> entries;
        bool acceptsAnyText = false; ///< What is typed can be chosen although it is not in the list.
    };

    using Callback = std::function<void(const QString &id)>;

    Picker(QWidget *parent, Options options, Callback onChosen);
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

} // namespace bestiary
