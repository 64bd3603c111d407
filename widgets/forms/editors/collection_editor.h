#pragma once

#include "widgets/forms/editor.h"

class QLabel;
class QPushButton;

namespace bestiary {

class OfferLinks;

/// A list or a map: an editor for each entry, then links to add one and for whatever the game offers.
class CollectionEditor final : public Editor {
    Q_OBJECT
public:
    explicit CollectionEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void matchEntries(const QList<Item> &items);
    void showUpTo(qsizetype count);
    void startAdding();
    void add(const QString &choice);

    QBoxLayout *m_list;
    QList<Editor *> m_entries;
    QHash<QString, QLabel *> m_captions; ///< Of the groups of entries.
    qsizetype m_limit;                   ///< Of the entries that get an editor.
    QPushButton *m_overflow;
    QPushButton *m_add;
    OfferLinks *m_offers;
};

} // namespace bestiary
