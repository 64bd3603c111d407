#pragma once

#include "widgets/forms/editor.h"

class QLabel;
class QPushButton;

namespace bestiary {

/// A list or a map: an editor for each entry, then links to add one and for whatever the game offers.
class CollectionEditor final : public Editor {
    Q_OBJECT
public:
    explicit CollectionEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void matchEntries(const QList<Item> &items);
    void matchOffers();
    void startAdding();
    void add(const QString &choice);

    QBoxLayout *m_list;
    QBoxLayout *m_links;
    QList<Editor *> m_entries;
    QLabel *m_overflow;
    QPushButton *m_add;
    QList<QPushButton *> m_offers;
};

} // namespace bestiary
