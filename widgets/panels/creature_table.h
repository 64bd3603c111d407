#pragma once

#include "widgets/controls/keyboard.h"
#include "widgets/panels/creature_model.h"

#include <QWidget>

class QComboBox;
class QLayout;
class QMenu;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;
class QToolButton;

namespace bestiary {

/// One game's packs and libraries as a table: sort, filter, choose columns, edit in place, and copy to a
/// spreadsheet.
class CreatureTable : public QWidget, public HoldsTyping {
    Q_OBJECT
public:
    /// Asked only for the rows that are in sight. It may give a null image for now.
    using ThumbnailSource = std::function<QImage(const Creature &)>;

    explicit CreatureTable(const ThumbnailSource &thumbnails, QWidget *parent = nullptr);

    /// Shows those of `packs` that are for the game of `current`.
    void present(const Snapshot &files, const QList<PackStatus> &packs, const Pack &current);
    void repaintRows();
    /// Those with a selected cell, or else all that pass the filter, in the order shown.
    QList<Creature> creaturesInPlay() const;
    /// The same, except that one selected cell is no choice: a click or an edit leaves that behind.
    QList<Creature> creaturesToCompare() const;
    /// The first root of the pack that read-only creatures are overridden in; empty for a new one.
    QString target() const;
    void setTarget(const QString &root);
    /// The selection, or else everything, as tab-separated text under its headings.
    QString asText() const;
    void commitTyping() override;

signals:
    void edited(const bestiary::CellEdit &edit);
    void creatureChosen(const QString &file);
    void bulkEditRequested(const QList<bestiary::Creature> &creatures,
                           const QList<bestiary::json::Pointer> &fields, int field);
    void overrideRequested(const QList<bestiary::Creature> &creatures);
    void duplicateRequested(const bestiary::Creature &creature);

private:
    QLayout *makeBar();
    QWidget *makeLibraryBar();
    void connectView();
    void showRows();
    void showTargets(const Pack &current);
    void fillPackMenu();
    const TableRow &rowAt(int shown) const;
    QList<int> rowsInPlay() const;
    QList<Creature> readOnlyInPlay() const;
    void chooseColumn(QWidget *button);
    void showMenu(int column, const QModelIndex &cell, QPoint globalPosition);
    void addCellActions(QMenu &menu, const QModelIndex &cell);
    void requestBulkEdit();
    void refreshButtons();

    Snapshot m_files;
    QList<PackStatus> m_packs; ///< The game's.
    QSet<QString> m_hidden;    ///< The first roots of those that the author has left out.
    std::optional<QString> m_chosenTarget;
    const Game *m_game = nullptr;
    CreatureModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTableView *m_view;
    QToolButton *m_choosePacks;
    QPushButton *m_editMany;
    QWidget *m_libraryBar;
    QComboBox *m_target;
    QPushButton *m_override;
};

} // namespace bestiary
