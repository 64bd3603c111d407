#include "widgets/forms/editors/line_inputs.h"

#include "core/schema/attributes.h"
#include "core/schema/typed_number.h"
#include "widgets/controls/small_widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOptionFrame>
#include <QStylePainter>
#include <QToolButton>

namespace bestiary {
namespace {

constexpr int padding = 7;

bool fitsOneLine(const Effective &value) {
    const QByteArray source = value.source();
    return source.size() < 5000 && json::Document::parse(source, json::Dialect::Gson).comments.empty();
}

} // namespace

LineInput::LineInput(const Binding &binding) : m_binding(binding) {
    setMinimumWidth(40);
    connect(this, &QLineEdit::textEdited, this, &LineInput::takeText);
    connect(this, &QLineEdit::returnPressed, this, &LineInput::commitTyping);
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_typing && m_binding.form.values)
            m_binding.form.refuse(m_binding.address, m_typing->refusal);
    });
}

void LineInput::display() {
    const Effective value = m_binding.value();
    const QByteArray written = value.isWritten() ? value.source() : QByteArray();
    m_written = value.isWritten() ? textOf(value) : QString();
    m_caption = captionOf(m_written);
    if (m_typing && m_isWriting)
        m_typing->under = written;
    // What is being typed stays, unless the value changed by other means, such as undo.
    if (!m_typing || m_typing->under != written) {
        m_typing.reset();
        if (m_written != text()) {
            setText(m_written);
            setCursorPosition(hasFocus() ? int(m_written.size()) : 0);
        }
    }
    QString placeholder = value.origin == Effective::Origin::Unset
                              ? (m_binding.field.required ? tr("required") : tr("none"))
                          : value.isWritten() ? m_caption
                                              : captionOf(textOf(value));
    // A part of a vector and a path have no room for where they come from, so their editors say it.
    const bool hasRoom = !m_binding.isEntry && m_binding.field.editor != EditorKind::Path;
    if (!value.isWritten() && !value.explanation.isEmpty() && hasRoom)
        placeholder = tr("%1 (%2)").arg(placeholder, value.explanation.toString());
    setPlaceholderText(placeholder);
    setReadOnly(m_binding.form.readOnly);
    m_suffix = suffix();
    fitSuffix();
}

/// An id stands beside its name, and a name beside the id that is being edited.
QString LineInput::shownSuffix() const {
    if (m_caption.compare(m_written, Qt::CaseInsensitive) == 0)
        return m_suffix;
    return hasFocus() && text() == m_written ? m_caption : m_written;
}

bool LineInput::isTakenWhole() const {
    return m_binding.field.has(Trait::TakenWhole);
}

ChangeSet LineInput::changesForText() const {
    const Values &values = *m_binding.form.values;
    if (text().trimmed().isEmpty() && !m_binding.isEntry && !m_binding.field.required)
        return values.reset(m_binding.address);
    if (text().trimmed().isEmpty() && isTakenWhole())
        return ChangeSet::refused(Text::tr("This cannot be empty."));
    const auto value = jsonOf(text());
    return value ? values.assign(m_binding.address, *value) : ChangeSet::refused(value.failure().message);
}

void LineInput::takeText() {
    if (!m_typing) {
        const Effective value = m_binding.value();
        m_typing = Typing{.under = value.isWritten() ? value.source() : QByteArray(),
                          .createsValue = !value.isWritten()};
    }
    m_binding.form.refuse(m_binding.address, {});
    if (m_typing && !isTakenWhole())
        write();
    display();
}

void LineInput::write() {
    const QScopedValueRollback writing(m_isWriting, true);
    // Making or removing a value changes more than it: the other end of a range, say. No key but the last
    // may leave such a trace.
    if (m_typing->createsValue || !m_binding.value().isWritten())
        withdraw();
    const ChangeSet changes = changesForText();
    if (!m_typing)
        return;
    m_typing->refusal = changes.refusal;
    if (changes.refusal.isEmpty()) {
        m_typing->isSubmitted = true;
        m_binding.form.submit(changes, m_typing->gesture);
    } else {
        withdraw();
        m_pause.start();
    }
}

void LineInput::withdraw() {
    const QScopedValueRollback writing(m_isWriting, true);
    if (m_typing && std::exchange(m_typing->isSubmitted, false))
        m_binding.form.withdraw(m_typing->gesture);
}

void LineInput::commitTyping() {
    if (!m_typing || !m_binding.form.values || m_isWriting)
        return;
    if (isTakenWhole())
        write();
    const Text refusal = m_typing ? m_typing->refusal : Text();
    if (refusal.isEmpty())
        stopTyping();
    else // The text stays, to be put right.
        m_binding.form.refuse(m_binding.address, refusal);
}

void LineInput::stopTyping() {
    m_gesture = newGesture();
    setModified(false);
    if (std::exchange(m_typing, std::nullopt) && m_binding.form.values)
        display();
}

bool LineInput::showsCaption() const {
    const bool isPath = m_binding.field.editor == EditorKind::Path;
    return !hasFocus() && !m_typing && !text().isEmpty() && (isPath || m_caption != text());
}

void LineInput::paintCaption(QStylePainter &painter) const {
    QStyleOptionFrame frame;
    initStyleOption(&frame);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, frame);
    QRect area = style()->subElementRect(QStyle::SE_LineEditContents, &frame, this);
    area.adjust(2, 0, -textMargins().right(), 0); // QLineEdit starts its own text there.
    if (const auto *button = findChild<QToolButton *>())
        area.setRight(button->x());
    // A path says most at its end.
    const Qt::TextElideMode mode =
        m_binding.field.editor == EditorKind::Path ? Qt::ElideLeft : Qt::ElideRight;
    painter.setPen(theme::color(theme::Role::Text));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_caption, mode, area.width()));
}

void LineInput::fitSuffix() {
    // The value comes first: the suffix gets what room is left.
    const QString shown = showsCaption() ? m_caption : text();
    const int needed = fontMetrics().horizontalAdvance(shown.isEmpty() ? placeholderText() : shown);
    const int room = std::max(0, width() - needed - 4 * padding);
    const QString beside = shownSuffix();
    const int wanted = beside.isEmpty() ? 0 : fontMetrics().horizontalAdvance(beside) + 1;
    // Even the same margin would have the whole form laid out again.
    if (const int margin = wanted <= room || room > 60 ? std::min(wanted, room) : 0;
        margin != textMargins().right())
        setTextMargins(0, 0, margin, 0);
    if (const QStringList painted{shown, beside}; std::exchange(m_painted, painted) != painted)
        update();
}

bool LineInput::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride && m_typing) {
        // Text that is not in the file is not in its history either, so undoing it falls to the field.
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Escape || (key->matches(QKeySequence::Undo) && !m_typing->isSubmitted)) {
            event->accept();
            return true;
        }
    }
    return !isHistoryShortcut(event) && QLineEdit::event(event);
}

void LineInput::keyPressEvent(QKeyEvent *event) {
    if (m_typing && (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        withdraw();
        stopTyping();
        m_binding.form.refuse(m_binding.address, {});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineInput::paintEvent(QPaintEvent *event) {
    if (!showsCaption())
        QLineEdit::paintEvent(event);
    QStylePainter painter(this);
    if (showsCaption())
        paintCaption(painter);
    painter.setPen(theme::color(theme::Role::Dim));
    painter.drawText(rect().adjusted(0, 0, -padding, 0), Qt::AlignRight | Qt::AlignVCenter,
                     fittedFacts(shownSuffix(), fontMetrics(), textMargins().right(), Qt::ElideLeft));
}

void LineInput::resizeEvent(QResizeEvent *event) {
    QLineEdit::resizeEvent(event);
    fitSuffix();
}

void LineInput::focusInEvent(QFocusEvent *event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        m_gesture = newGesture();
    fitSuffix();
}

void LineInput::focusOutEvent(QFocusEvent *event) {
    QLineEdit::focusOutEvent(event);
    const bool staysInField =
        event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason;
    if (!staysInField) {
        if (!m_binding.form.isRefreshing) // Otherwise its row is going away.
            commitTyping();
        stopTyping();
    }
    fitSuffix();
}

QString NumberInput::textOf(const Effective &value) const {
    if (value.node().isString() && m_binding.field.has(Trait::OrText))
        return value.node().string;
    const QString source = QString::fromUtf8(value.source()).simplified();
    return source.endsWith(".0") ? source.chopped(2) : source;
}

Result<QByteArray> NumberInput::jsonOf(const QString &typed) const {
    const Field &field = m_binding.field;
    const Field *around = m_binding.value().field;
    if (!around || (around->unit.isEmpty() && around->reading == Reading::None))
        around = m_binding.holder().field;
    const auto number = typedNumber(field, typed, around);
    const bool isWord = !number && field.has(Trait::OrText) && !typed.isEmpty() && !looksLikeNumber(typed);
    return isWord ? json::quoted(typed) : number;
}

QString NumberInput::suffix() const {
    // The reading is that of the file's value, which the text may not be yet.
    if (isModified() && !text().isEmpty() && (m_binding.field.has(Trait::TakenWhole) || !jsonOf(text())))
        return m_binding.field.unit.toString();
    return m_binding.reading().toString();
}

void NumberInput::nudge(int steps, Gesture gesture) {
    if (steps == 0 || isReadOnly())
        return;
    commitTyping();
    const Field &field = m_binding.field;
    const double now = m_binding.value().node().number;
    double next = now + steps * field.step;
    if (field.minimum)
        next = std::max(next,
                        field.excludesMinimum ? std::min(now, *field.minimum + field.step) : *field.minimum);
    m_binding.assign(field.spelled(std::min(next, field.maximum.value_or(next))), gesture);
}

void NumberInput::keyPressEvent(QKeyEvent *event) {
    const int size = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        nudge(event->key() == Qt::Key_Up ? size : -size, m_gesture);
    else
        LineInput::keyPressEvent(event);
}

void NumberInput::wheelEvent(QWheelEvent *event) {
    event->setAccepted(hasFocus());
    if (hasFocus()) {
        m_wheelAngle += event->angleDelta().y();
        nudge(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, m_gesture);
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    }
}

void JsonInput::display() {
    LineInput::display();
    setReadOnly(isReadOnly() || !fitsOneLine(m_binding.value()));
}

QString JsonInput::textOf(const Effective &value) const {
    if (!fitsOneLine(value))
        return tr("Edit this in the JSON view.");
    return QString::fromUtf8(json::laidOut(json::Document::parse(value.source(), json::Dialect::Gson),
                                           nullptr, {.oneLine = true}));
}

Result<QByteArray> JsonInput::jsonOf(const QString &typed) const {
    const auto value = json::Document::parse(typed.toUtf8());
    if (value.error || !value.oddities.empty())
        return Failure{Text::tr("“%1” is not JSON. Text needs double quotes.").arg(typed)};
    return value.text;
}

} // namespace bestiary
