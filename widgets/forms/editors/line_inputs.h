#pragma once

#include "widgets/forms/editors/input.h"

#include <QLineEdit>

class QStringListModel;

namespace bestiary {

/// A value typed as text. Each keystroke that makes a value writes it, and one visit is one undo step.
/// An absent value shows as a dimmed placeholder, and emptying the field makes it absent again.
class LineInput : public QLineEdit, public Input {
    Q_OBJECT
public:
    QWidget *widget() override { return this; }
    void display() override;

protected:
    explicit LineInput(const Binding &binding);

    virtual QString textOf(const Effective &value) const = 0;
    /// The JSON for what was typed; empty while it is not a value yet.
    virtual QByteArray jsonOf(const QString &typed) const = 0;
    /// Shown dimmed at the right.
    virtual QString suffix() const { return {}; }
    void commit();

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

    Binding m_binding;
    Gesture m_gesture = newGesture();

private:
    void fitSuffix();

    std::optional<QByteArray> m_typedOver; ///< The file's value under what is being typed, if anything is.
    bool m_committing = false;
    QString m_suffix;
};

class NumberInput final : public LineInput {
    Q_OBJECT
public:
    explicit NumberInput(const Binding &binding) : LineInput(binding) {}
    void nudge(int steps, Gesture gesture) override;

private:
    QString textOf(const Effective &value) const override;
    QByteArray jsonOf(const QString &typed) const override;
    QString suffix() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    int m_wheelAngle = 0;
};

/// A string, or an id with completion. A "path" has a button that browses the pack, and a "color" a swatch.
class TextInput final : public LineInput {
    Q_OBJECT
public:
    explicit TextInput(const Binding &binding);
    void display() override;

private:
    void addButton(const QString &name, const std::function<void()> &run);
    void chooseColor();
    QString textOf(const Effective &value) const override;
    QByteArray jsonOf(const QString &typed) const override;
    void focusInEvent(QFocusEvent *event) override;

    QStringListModel *m_completions = nullptr;
    QAction *m_button = nullptr;
};

/// Any value, as one line of JSON. One with comments, or a very long one, is left to the JSON view.
class JsonInput final : public LineInput {
    Q_OBJECT
public:
    explicit JsonInput(const Binding &binding) : LineInput(binding) {}
    void display() override;

private:
    QString textOf(const Effective &value) const override;
    QByteArray jsonOf(const QString &typed) const override;
    QString suffix() const override;
};

} // namespace bestiary
