#include "widgets/forms/editors/text_input.h"

#include "widgets/forms/editors/command_editor.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QColorDialog>
#include <QCompleter>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>

#include <algorithm>

namespace bestiary {

TextInput::TextInput(const Binding &binding) : LineInput(binding) {
    if (binding.field.editor == EditorKind::Path)
        addButton(tr("Browse the pack"), [this] { browse(m_binding, this); });
    else if (binding.field.editor == EditorKind::Color)
        addButton(tr("Choose a colour"), [this] { chooseColor(); });
}

void TextInput::offerCompletions() {
    m_completions = m_binding.form.completions(m_binding.field);
    QCompleter *offer = completerOf(m_completions, this);
    const auto take = [this](const QString &id) {
        setText(id);
        takeText();
    };
    connect(offer, qOverload<const QString &>(&QCompleter::highlighted), this, take);
    connect(offer, qOverload<const QString &>(&QCompleter::activated), this, [this, take](const QString &id) {
        take(id);
        commitTyping();
    });
    setCompleter(offer);
}

void TextInput::addButton(const QString &name, const std::function<void()> &run) {
    m_button = addAction(theme::icon("folder", theme::Role::Dim), TrailingPosition);
    m_button->setText(name);
    m_button->setShortcut(Qt::ALT | Qt::Key_Down);
    m_button->setShortcutContext(Qt::WidgetShortcut);
    m_button->setToolTip(tr("%1 (%2)").arg(name, m_button->shortcut().toString(QKeySequence::NativeText)));
    connect(m_button, &QAction::triggered, this, run);
}

void TextInput::display() {
    LineInput::display();
    if (!m_button)
        return;
    m_button->setEnabled(!isReadOnly());
    if (m_binding.field.editor == EditorKind::Color) {
        const QColor color = QColor::fromString(m_binding.value().node().string);
        QPixmap swatch(32, 32);
        swatch.fill(color.isValid() ? color : Qt::transparent);
        QPainter painter(&swatch);
        painter.setPen(QPen(theme::color(theme::Role::Dim), 4));
        painter.drawRect(swatch.rect());
        painter.end();
        m_button->setIcon(swatch);
    }
}

void TextInput::chooseColor() {
    const QColor now = QColor::fromString(m_binding.value().node().string);
    const QPointer self(this); // Another program may take its row away while the dialog is open.
    const QColor chosen =
        QColorDialog::getColor(now.isValid() ? now : Qt::white, window(), m_binding.label());
    if (self && chosen.isValid())
        m_binding.assign(json::quoted(chosen.name()));
}

QString TextInput::textOf(const Effective &value) const {
    return value.node().isString() ? value.node().string : QString::fromUtf8(value.source()).simplified();
}

QString TextInput::captionOf(const QString &text) const {
    return m_binding.form.values->nameOf(m_binding.field, text);
}

Result<QByteArray> TextInput::jsonOf(const QString &typed) const {
    // One word in lower case is taken as it is, since ids are spelt so.
    const QString words = typed.trimmed();
    const bool mayBeName = words.contains(u' ') || words != words.toLower();
    const auto isNamed = [&](const Picker::Entry &entry) {
        return entry.label != entry.id && entry.label.compare(words, Qt::CaseInsensitive) == 0;
    };
    if (mayBeName && std::ranges::count(m_completions, words, &Picker::Entry::id) == 0 &&
        std::ranges::count_if(m_completions, isNamed) == 1)
        return json::quoted(std::ranges::find_if(m_completions, isNamed)->id);
    return json::quoted(m_binding.field.type == Field::Type::Id ? typed.trimmed() : typed);
}

void TextInput::focusInEvent(QFocusEvent *event) {
    LineInput::focusInEvent(event);
    if (!m_binding.field.registry.isEmpty() && m_binding.form.values &&
        event->reason() != Qt::PopupFocusReason)
        offerCompletions();
}

} // namespace bestiary
