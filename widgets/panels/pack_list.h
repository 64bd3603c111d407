#pragma once

#include "widgets/panels/file_tree.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStringListModel;

namespace bestiary {

/// The open packs, their creatures and their other files, with thumbnails, problem counts and a filter.
class PackList : public QWidget {
    Q_OBJECT
public:
    /// Asked only for the rows that are in sight. It may give a null image for now.
    using ThumbnailSource = std::function<QImage(const Creature &)>;

    explicit PackList(ThumbnailSource thumbnails, QWidget *parent = nullptr);

    /// `unsaved` are the files to mark. A creature goes by its own file.
    void present(const Snapshot &files, const QList<PackStatus> &packs, const QSet<QString> &unsaved);
    void setCurrentFile(const QString &file);
    void clearFilter();
    void repaintRow(const QString &file);

signals:
    /// Also for a file that is no creature.
    void creatureChosen(const QString &file);
    /// Enter was pressed on it, to go and edit it.
    void entered(const QString &file);
    /// `file` is empty for a pack's own row.
    void menuRequested(const bestiary::Pack &pack, const QString &file, QPoint globalPosition);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A creature, a line of files, or else the heading of a pack. A heading and a folder have no file.
    struct Row {
        Creature creature;
        QString title;
        QString detail;
        Diagnostics problems;
        bool isModified = false;
        std::optional<FileLine> line;
        QString mark; ///< A word for an override, or for what it overrides.

        bool isHeading() const { return creature.file.isEmpty() && !line; }
    };
    class Delegate;
    class Titles;

    void rebuild();
    void addFileRows(const PackStatus &status, const QString &filter);
    void activate(const QModelIndex &index);
    void requestMenu(int row, QPoint globalPosition);

    ThumbnailSource m_thumbnails;
    Snapshot m_files;
    QList<PackStatus> m_packs;
    QSet<QString> m_unfolded;
    QSet<QString> m_modified;
    QHash<QString, QString> m_marks; ///< By file.
    QString m_current;
    QList<Row> m_rows;
    QLineEdit *m_filter;
    QListView *m_view;
    QStringListModel *m_titles;
    bool m_selecting = false;
};

} // namespace bestiary
