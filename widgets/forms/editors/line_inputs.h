#pragma once

#include "widgets/controls/keyboard.h"
#include "widgets/forms/editors/input.h"

#include <QLineEdit>
#include <QTimer>

class QStylePainter;

namespace bestiary {

/// A value typed as text. Each keystroke that makes a value writes it, unless the field is taken whole,
/// and all of them are one undo step. While the text is no value, the file is as it was before the typing.
/// An absent value shows as a dimmed placeholder, and emptying the field makes it absent again.
class LineInput : public QLineEdit, public Input, public HoldsTyping {
    Q_OBJECT
public:
    QWidget *widget() override { return this; }
    /// What it shows while it does not have the focus.
    const QString &caption() const { return m_caption; }
    void display() override;
    void commitTyping() override;

protected:
    explicit LineInput(const Binding &binding);

    virtual QString textOf(const Effective &value) const = 0;
    /// The JSON for what was typed, or why it is not a value.
    virtual Result<QByteArray> jsonOf(const QString &typed) const = 0;
    /// Shown dimmed at the right.
    virtual QString suffix() const { return {}; }
    /// What shows for a value's text while it is not being typed, such as the name that an id stands for.
    virtual QString captionOf(const QString &text) const { return text; }
    /// Call when the author has changed the text.
    void takeText();

    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

    Binding m_binding;
    Gesture m_gesture = newGesture(); ///< For the nudges of one visit.

private:
    /// Lasts from the first key until Enter, leaving the field, or a change by other means such as undo.
    struct Typing {
        Gesture gesture = newGesture();
        QByteArray under; ///< The file's value under the text.
        bool createsValue = false;
        bool isSubmitted = false; ///< The file holds what the text says.
        Text refusal;
    };

    bool isTakenWhole() const;
    ChangeSet changesForText() const;
    void write();
    void withdraw();
    void stopTyping();
    /// Whether the caption stands in the place of the text.
    bool showsCaption() const;
    void paintCaption(QStylePainter &painter) const;
    QString shownSuffix() const;
    void fitSuffix();

    std::optional<Typing> m_typing;
    bool m_isWriting = false;
    QTimer m_pause;    ///< Holds a refusal back while keys still come, since `2 mi` is on its way to `2 min`.
    QString m_written; ///< The text of the file's value.
    QString m_caption;
    QStringList m_painted; ///< The value and the suffix, as fitSuffix() last saw them.
    QString m_suffix;
};

class NumberInput final : public LineInput {
    Q_OBJECT
public:
    explicit NumberInput(const Binding &binding) : LineInput(binding) {}
    void nudge(int steps, Gesture gesture) override;

private:
    QString textOf(const Effective &value) const override;
    Result<QByteArray> jsonOf(const QString &typed) const override;
    QString suffix() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    int m_wheelAngle = 0;
};

/// Any value, as one line of JSON. One with comments, or a very long one, is left to the JSON view.
class JsonInput final : public LineInput {
    Q_OBJECT
public:
    explicit JsonInput(const Binding &binding) : LineInput(binding) {}
    void display() override;

private:
    QString textOf(const Effective &value) const override;
    Result<QByteArray> jsonOf(const QString &typed) const override;
};

} // namespace bestiary
