#pragma once

#include "core/operations/table.h"

#include <QAbstractTableModel>

namespace bestiary {

/// What the author has entered in a cell.
struct CellEdit {
    Creature creature;
    json::Pointer address;
    Result<std::optional<QByteArray>> value; ///< Nothing for the default, or why it is no value.
};

/// One row for each creature: its name, then a cell for each of the chosen columns.
class CreatureModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Role {
        SortRole = Qt::UserRole,
        FilterRole,
        UnitRole,        ///< Of a heading.
        CopyRole,        ///< Of a heading: with its unit, where the numbers would mean nothing without.
        OriginRole,      ///< Of a name: where the creature comes from, if the table has several packs.
        DiffersRole,     ///< Whether a cell differs from the library's; of a name, whether it is an override.
        BarRole,         ///< A number's share of the largest in its column.
        OriginalBarRole, ///< The same for the library's number, if that differs.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// The selection stays for as long as the rows have the same keys.
    void present(const Snapshot &files, const Game &game, const QList<TableRow> &rows);
    void setColumns(const QList<TableColumn> &columns);

    const QList<TableColumn> &columns() const { return m_columns; }
    const TableRow &rowAt(int row) const { return m_rows[row]; }
    /// Null for the first column, and for one that is computed.
    const Field *fieldAt(int column) const;
    /// The library's cell, if that differs from the one at `index`.
    std::optional<TableCell> originalAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : int(m_columns.size()) + 1;
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Takes what was typed or chosen, and emits edited().
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void edited(const bestiary::CellEdit &edit);

private:
    /// A row, worked out when it is first asked for.
    struct Cells {
        std::shared_ptr<const QList<TableCell>> own;
        std::shared_ptr<const QList<TableCell>> original;
        QStringList texts;
    };

    void forgetCells();
    const Cells &cellsAt(int row) const;
    bool isNumeric(int column) const;
    /// What stands under a column's label.
    Text unitOf(const TableColumn &column) const;
    QString textOf(const TableCell &cell, int column) const;
    QVariant barOf(const TableCell &cell, int column) const;
    QString originOf(const TableRow &row) const;
    Diagnostics problemsAt(const QModelIndex &index) const;
    /// Sentences about a cell, for its tool tip and for screen readers.
    QStringList remarksOn(const QModelIndex &index) const;
    QVariant nameData(const TableRow &row, int role) const;
    QVariant cellData(const QModelIndex &index, int role) const;

    Snapshot m_files;
    const Game *m_game = nullptr;
    QList<TableRow> m_rows;
    bool m_hasSeveralPacks = false;
    bool m_hasSeveralOwn = false; ///< Packs that are not read-only.
    QList<TableColumn> m_columns;
    QList<const Field *> m_fields; ///< Of each of `m_columns`.
    mutable std::vector<Cells> m_cells;
    mutable QHash<int, double> m_largest; ///< By column.
};

/// A value as a cell shows it: a choice by its label, a list on one line.
QString cellText(const Field *field, const QByteArray &json);
/// The JSON for what was typed into a cell of `field`, or why it is not such a value.
Result<QByteArray> cellJson(const Field &field, const QString &typed);

} // namespace bestiary
