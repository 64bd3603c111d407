#pragma once

#include "core/operations/check.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStringListModel;

namespace bestiary {

/// The open packs and their creatures, with thumbnails, problem counts and a filter.
class PackList : public QWidget {
    Q_OBJECT
public:
    /// Asked only for the rows that are in sight. It may give a null image for now.
    using ThumbnailSource = std::function<QImage(const Creature &)>;

    explicit PackList(ThumbnailSource thumbnails, QWidget *parent = nullptr);

    void present(const QList<PackStatus> &packs, const QStringList &modifiedFiles);
    void setCurrentFile(const QString &file);
    void repaintRows();

signals:
    void creatureChosen(const QString &file);
    /// `file` is empty for a pack's own row.
    void menuRequested(const bestiary::Pack &pack, const QString &file, QPoint globalPosition);

private:
    /// A creature, or the heading of a pack when its file is empty.
    struct Row {
        Creature creature;
        QString title;
        QString detail;
        Diagnostics problems;
        bool isModified = false;
    };
    class Delegate;

    void rebuild();
    void requestMenu(int row, QPoint globalPosition);

    ThumbnailSource m_thumbnails;
    QList<PackStatus> m_packs;
    QStringList m_modified;
    QString m_current;
    QList<Row> m_rows;
    QLineEdit *m_filter;
    QListView *m_view;
    QStringListModel *m_titles;
    bool m_selecting = false;
};

} // namespace bestiary
