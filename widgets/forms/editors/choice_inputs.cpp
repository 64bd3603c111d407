#include "widgets/forms/editors/choice_inputs.h"

#include "widgets/controls/picker.h"
#include "widgets/theme/theme.h"

#include <QStyle>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace bestiary {

void markInherited(QWidget *widget, bool inherited) {
    if (widget->property("inherited").toBool() != inherited) {
        widget->setProperty("inherited", inherited);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

DropDown::DropDown() {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaxVisibleItems(16);
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet's padding.
}

void DropDown::wheelEvent(QWheelEvent *event) {
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

ChoiceInput::ChoiceInput(const Binding &binding) : m_binding(binding) {
    setPlaceholderText(tr("none"));
    for (const Field::Choice &choice : binding.field.choices) {
        addItem(choice.label.toString(), choice.value);
        setItemData(count() - 1, theme::plainToolTip(choice.help.toString()), Qt::ToolTipRole);
    }
    if (binding.field.type == Field::Type::Id)
        addItem(tr("Another mod's…"));
    m_listed = count();
    connect(this, &QComboBox::activated, this, &ChoiceInput::choose);
}

void ChoiceInput::display() {
    const Effective value = m_binding.value();
    if (count() > m_listed)
        removeItem(m_listed);
    const Field::Choice *choice =
        value.node().isString() ? m_binding.field.choice(value.node().string) : nullptr;
    int index = choice ? findData(choice->value) : -1;
    if (index < 0 && value.isWritten()) {
        addItem(value.node().isString() ? value.node().string
                                        : QString::fromUtf8(value.source()).simplified());
        index = m_listed;
    }
    setCurrentIndex(index);
    markInherited(this, !value.isWritten());
    setEnabled(!m_binding.form.readOnly);
}

void ChoiceInput::showPopup() {
    constexpr qsizetype mostToScroll = 36;
    const Field &field = m_binding.field;
    if (field.choices.size() <= mostToScroll) {
        DropDown::showPopup();
        return;
    }
    Picker::Options options{tr("Search"), {}, true};
    for (const Field::Choice &choice : field.choices)
        options.entries << Picker::Entry{
            choice.value, choice.label.toString(), {}, choice.help.toString(), choice.value};
    pick(options);
}

void ChoiceInput::choose(int index) {
    if (const QVariant value = itemData(index); value.isValid()) {
        m_binding.assign(json::quoted(value.toString()));
    } else if (index < m_listed) {
        display();
        pick({tr("Type its id, such as othermod:name"), {}, true});
    }
}

void ChoiceInput::pick(const Picker::Options &options) {
    Picker::openUnder(this, 340, options, [this](const QString &id) { m_binding.assign(json::quoted(id)); });
}

BoolInput::BoolInput(const Binding &binding) : m_binding(binding) {
    connect(this, &QCheckBox::clicked, this, [this](bool on) { m_binding.assign(on ? "true" : "false"); });
}

void BoolInput::display() {
    const Effective value = m_binding.value();
    const QString word = value.node().boolean ? tr("Yes") : tr("No");
    setChecked(value.node().boolean);
    if (value.isWritten() && value.node().kind != json::Kind::Bool)
        setText(theme::plainCaption(QString::fromUtf8(value.source()).simplified().left(20)));
    else if (!value.isWritten() && !value.explanation.isEmpty())
        setText(theme::plainCaption(tr("%1 (%2)").arg(word, value.explanation.toString())));
    else
        setText(value.origin == Effective::Origin::Default ? tr("%1 (default)").arg(word) : word);
    markInherited(this, !value.isWritten());
    setEnabled(!m_binding.form.readOnly);
}

} // namespace bestiary
