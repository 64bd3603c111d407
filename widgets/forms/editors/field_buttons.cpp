#include "widgets/forms/editors/field_buttons.h"

#include "core/schema/attributes.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace bestiary {
namespace {

bool isWrittenAsNull(const Binding &binding) {
    const Values &values = *binding.form.values;
    const auto pointer = binding.field.has(Trait::Nullable) ? values.locate(binding.address) : std::nullopt;
    const json::Node *node = pointer ? values.subject().document->root.find(*pointer) : nullptr;
    return node && node->kind == json::Kind::Null;
}

} // namespace

FieldButtons::FieldButtons(const Binding &binding) : m_binding(binding), m_clear(iconButton("reset", {})) {
    QBoxLayout *layout = row(this, 0);
    const Effective parent = binding.holder();
    m_isMovable = binding.isEntry && !parent.node().isObject() && !(parent.field && parent.field->unordered);
    if (m_isMovable || binding.moreActions) {
        m_more = iconButton("more", m_isMovable ? tr("Move or duplicate") : tr("More"));
        m_more->setObjectName("more:" + binding.address.toString());
        auto *menu = new QMenu(m_more);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            if (m_isMovable)
                fillMenu(menu);
            if (m_binding.moreActions)
                m_binding.moreActions(menu);
        });
        m_more->setMenu(menu);
        m_more->setPopupMode(QToolButton::InstantPopup);
        layout->addWidget(m_more);
    }
    m_clear->setObjectName("clear:" + binding.address.toString());
    // Tab goes from number to number. Emptying a field is the keyboard's way to reset it.
    if (!binding.isEntry && binding.field.isNumber())
        m_clear->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(m_clear, 1, Qt::AlignRight);
    setFixedWidth(m_clear->width() * layout->count());
    connect(m_clear, &QToolButton::clicked, this,
            [this] { nullifies() ? m_binding.assign("null") : m_binding.reset(); });
}

bool FieldButtons::nullifies() const {
    if (!m_binding.field.has(Trait::Nullable))
        return false;
    const Effective value = m_binding.value();
    return !value.isWritten() && !value.explanation.isEmpty() && !isWrittenAsNull(m_binding);
}

void FieldButtons::refresh() {
    const Item entry = m_binding.isEntry ? m_binding.item().value_or(Item()) : Item();
    const Effective value = m_binding.value();
    const bool overrides =
        entry.overrides || (!m_binding.isEntry && value.isWritten() && !value.explanation.isEmpty());
    const bool removes = m_binding.isEntry && !overrides;
    const bool clears = nullifies();
    const QString name = clears      ? tr("Clear, so that nothing is inherited")
                         : removes   ? tr("Remove")
                         : overrides ? tr("Go back to the inherited one")
                         : m_binding.field.has(Trait::Nullable)
                             ? tr("Leave it out, so that it is inherited or the default")
                             : tr("Reset to the default");
    if (m_clear->accessibleName() != name) {
        m_clear->setIcon(theme::icon(clears ? "null" : removes ? "close" : "reset"));
        m_clear->setToolTip(name);
        m_clear->setAccessibleName(name);
    }
    // A required key can go only when its whole block goes with it.
    const Effective parent = m_binding.holder();
    const bool mayGo = !m_binding.field.required ||
                       (parent.field && !parent.field->required && parent.field->fields.size() == 1);
    // Where a whole collection is inherited, changing one of its entries copies the rest.
    const bool isCopiedOnEdit = m_binding.isEntry && value.origin == Effective::Origin::Inherited &&
                                !entry.isInherited && parent.field && parent.field->has(Trait::CopiedOnEdit);
    const bool active = (value.isWritten() || clears || isCopiedOnEdit || isWrittenAsNull(m_binding)) &&
                        !m_binding.form.readOnly;
    m_clear->setVisible(active && mayGo);
    if (m_more)
        m_more->setVisible(m_isMovable ? active && !overrides : !m_binding.form.readOnly);
}

void FieldButtons::fillMenu(QMenu *menu) {
    const Values &values = *m_binding.form.values;
    const json::Pointer list = m_binding.address.parent();
    const json::Pointer self = values.locate(m_binding.address).value_or(m_binding.address);
    const auto add = [&](const Text &label, const json::Edit &edit) {
        return menu->addAction(label.toString(), this, [this, changes = values.edit(label, edit)] {
            m_binding.form.submit(changes, Gesture::None);
        });
    };
    const Item own = m_binding.item().value_or(Item());
    for (const qsizetype offset : {-1, 1}) {
        const auto neighbour = m_binding.item(offset);
        // Where priorities set the order, the place in the file only breaks ties.
        const bool isPeer = neighbour && neighbour->priority == own.priority && neighbour->group == own.group;
        add(offset < 0 ? Text::tr("Move up") : Text::tr("Move down"),
            json::Swap{self, list / neighbour.value_or(Item()).token})
            ->setEnabled(isPeer && !neighbour->isInherited && !neighbour->overrides);
    }
    add(Text::tr("Duplicate"),
        json::Insert{self.parent() / (self.last().toLongLong() + 1), m_binding.value().source()});
}

} // namespace bestiary
