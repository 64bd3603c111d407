#pragma once

#include "core/games/creature.h"
#include "core/report/diagnostic.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace bestiary {

class Form;
class JsonView;
class Session;

/// The open file as a form or as text.
class Inspector : public QWidget {
    Q_OBJECT
public:
    enum class Page { Form, Json };

    Inspector(Session &session, QAction *jump, QAction *saveCopy, QAction *overrideIt);

    /// Call after every change. A file that has no form, or that opens broken, shows as text.
    void present(const QString &file);
    void showPage(Page page);
    /// As a click on its tab does: the page goes to where the other was, and later files open in it.
    void choosePage(Page page);
    /// Goes to a place in whichever page is in sight, or in the JSON when the form has no such place.
    void reveal(const json::Pointer &pointer, json::Span span);
    /// Shows what undo or redo has made of the text `before`.
    void revealChangeFrom(const QByteArray &before);
    /// Chooses the page, and puts the keyboard there.
    void focusPage(Page page);
    void startFind();

    Page preferredPage() const { return m_preferred; }
    bool hasForm() const { return formSubject().has_value(); }
    Form &form() const { return *m_form; }

private:
    Page page() const;
    /// The creature, or the file of the pack that has a form of its own.
    std::optional<Creature> formSubject() const;
    void refresh();
    void switchByHand();

    Session &m_session;
    QString m_file;
    Page m_preferred = Page::Form;
    QTabBar *m_tabs;
    QWidget *m_jump = nullptr;
    QWidget *m_readOnlyBanner;
    QLabel *m_bannerText = nullptr;
    QWidget *m_saveCopy = nullptr;
    QWidget *m_override = nullptr;
    QStackedWidget *m_pages;
    Form *m_form;
    JsonView *m_json;
};

} // namespace bestiary
