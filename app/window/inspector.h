#pragma once

#include "core/games/creature.h"
#include "core/report/diagnostic.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace bestiary {

class CreatureChecklist;
class FileChooser;
class Form;
class JsonView;
class Session;
class UsedByBar;

/// The open file as a form or as text. Of a creature, the text may be that of any of its files.
class Inspector : public QWidget {
    Q_OBJECT
public:
    enum class Page { Form, Json };

    Inspector(Session &session, QAction *jump, QAction *saveCopy, QAction *overrideIt, QAction *amend);

    /// Call after every change. A file that has no form, or that opens broken, shows as text.
    void present(const QString &file);
    void showPage(Page page);
    /// As a click on its tab does: the page goes to where the other was, and later files open in it.
    void choosePage(Page page);
    /// Goes to a place of the open file in whichever page is in sight.
    void reveal(const json::Pointer &pointer, json::Span span);
    /// Whether the JSON page can show `file`.
    bool offersText(const QString &file) const;
    bool showsText(const QString &file) const { return page() == Page::Json && file == m_textFile; }
    /// Goes to a place in the text of such a file.
    void revealText(const QString &file, json::Span span);
    /// Shows what undo or redo has made of the open file, or of another whose text is offered.
    void revealChange(const QString &file, const Snapshot &before);
    Page page() const;
    /// Chooses the page, and puts the keyboard there.
    void focusPage(Page page);
    void startFind();

    Page preferredPage() const { return m_preferred; }
    bool hasForm() const { return formSubject().has_value(); }
    Form &form() const { return *m_form; }
    CreatureChecklist &checklist() const { return *m_checklist; }

signals:
    void fileRequested(const QString &file, bestiary::json::Span span);
    void formRequested(const QString &file);

private:
    void connectParts();
    Diagnostics problems(const std::optional<Creature> &creature) const;
    void chooseText(const QString &file);

    /// The creature, or the file of the pack that has a form of its own.
    std::optional<Creature> formSubject() const;
    void refresh();
    void switchByHand();
    void switchToForm();
    void switchToText();

    Session &m_session;
    QString m_file;
    QString m_textFile; ///< What the JSON page shows.
    Page m_preferred = Page::Form;
    bool m_isProvisional = false; ///< It shows an earlier verdict, or has left out what is being read.
    QTabBar *m_tabs;
    QWidget *m_jump = nullptr;
    QWidget *m_banner;
    QLabel *m_bannerText = nullptr;
    QWidget *m_saveCopy = nullptr;
    QPushButton *m_amend = nullptr;
    QWidget *m_override = nullptr;
    CreatureChecklist *m_checklist;
    QStackedWidget *m_pages;
    Form *m_form;
    FileChooser *m_chooser;
    JsonView *m_json;
    UsedByBar *m_usedBy;
};

} // namespace bestiary
