#pragma once

#include "widgets/forms/editors/line_inputs.h"

namespace bestiary {

/// A string, or an id with completion, which shows as its name and can be typed as either. A "path" has a
/// button that browses the pack, and a "color" a swatch.
class TextInput final : public LineInput {
    Q_OBJECT
public:
    explicit TextInput(const Binding &binding);
    void display() override;

private:
    void addButton(const QString &name, const std::function<void()> &run);
    void chooseColor();
    void offerCompletions();
    QString textOf(const Effective &value) const override;
    QString captionOf(const QString &text) const override;
    Result<QByteArray> jsonOf(const QString &typed) const override;
    void focusInEvent(QFocusEvent *event) override;

    QList<Picker::Entry> m_completions; ///< As they were when it last got the focus.
    QAction *m_button = nullptr;
};

} // namespace bestiary
