#pragma once

#include <QLayout>

namespace bestiary {

/// Lays widgets out from left to right, and starts another row when they do not fit.
class WrappingRow final : public QLayout {
public:
    explicit WrappingRow(QWidget *parent = nullptr) : QLayout(parent) {}
    ~WrappingRow() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem *item) override { m_items << item; }
    void insertWidget(int index, QWidget *widget);
    /// Deletes the widgets later, since a click on one of them may be what led here.
    void clear();
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect &rect) override;

private:
    /// Where each item goes, relative to the layout's corner.
    QList<QRect> arrange(int width) const;

    QList<QLayoutItem *> m_items;
};

} // namespace bestiary
