#pragma once

#include "widgets/forms/editor.h"

#include <map>

class QLabel;
class QMenu;

namespace bestiary {

class FieldButtons;
class Heading;
class OfferLinks;

/// A part of a deep tree, in the shape that the file gave it: one line for a value or a range, a heading that
/// unfolds for a block or a collection, and JSON for what the schema does not foresee. Its menu changes the
/// shape.
///
/// These traits of the field bear on it: `inline` (its parts share a line), `flat` (no heading), `unfolded`
/// (starts open), and on the selector of the map that holds it, `renamable`.
class BranchEditor final : public Editor {
    Q_OBJECT
public:
    explicit BranchEditor(const Binding &binding);
    QWidget *reveal(const json::Pointer &target) override;

private:
    void display(Diagnostics &problems) override;
    void displayContent(Diagnostics &problems);
    void displayHeading();

    const Field &currentShape() const;
    /// The binding for an editor of `shape`, which goes by this field's label.
    Binding bindingAs(const Field &shape);
    void build(const Field &shape);
    void buildContent();

    bool isRenamable() const;
    void fillMenu(QMenu *menu);
    void reshape(const Field &shape);
    void askForKey(const QString &prompt, const std::function<void(const QString &)> &use);

    std::vector<const Field *> m_offered; ///< The shapes that the menu lists.
    const Field *m_chosen = nullptr;      ///< For a value that is still absent.
    const Field *m_shape = nullptr;
    std::map<const Field *, Field> m_labelled;

    QWidget *m_top = nullptr; ///< The heading with its buttons; null without one.
    Heading *m_heading = nullptr;
    FieldButtons *m_buttons = nullptr;
    QWidget *m_content = nullptr; ///< Built when first unfolded.
    QLabel *m_help = nullptr;
    Editor *m_inner = nullptr;
    OfferLinks *m_offers = nullptr;
};

} // namespace bestiary
