#pragma once

#include "widgets/controls/keyboard.h"

class QListWidget;

namespace bestiary {

/// The pages of docs/, which are built into the program. It lists those for authors.
class Manual : public Dialog {
    Q_OBJECT
public:
    explicit Manual(QWidget *parent);

    /// In the order of docs/README.md, each as its path from the project's root.
    static QStringList pages();

    /// `link` is a page, and may name a heading: "docs/editor.md#the-form".
    void showPage(const QString &link);
    /// Goes to where a diagnostic's code is explained, in the chapter that has the title of `gamePage`
    /// if it is there.
    void explain(const QString &code, const QString &gamePage);

private:
    class Browser;
    void follow(const QUrl &link);

    QListWidget *m_contents;
    Browser *m_text;
};

} // namespace bestiary
