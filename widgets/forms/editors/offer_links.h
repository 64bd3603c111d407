#pragma once

#include "widgets/forms/binding.h"

#include <QWidget>

class QPushButton;

namespace bestiary {

/// A link for each further step that the game offers for a value. Hidden when there are none.
class OfferLinks final : public QWidget {
public:
    explicit OfferLinks(Binding binding);
    void refresh();

private:
    Binding m_binding;
    QList<QPushButton *> m_links;
};

} // namespace bestiary
