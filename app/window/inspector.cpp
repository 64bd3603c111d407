#include "app/window/inspector.h"

#include "app/window/checklists.h"
#include "app/window/session.h"
#include "core/base/interruption.h"
#include "core/games/links/link.h"
#include "core/games/links/sharing.h"
#include "core/operations/fresh_fix.h"
#include "core/operations/overriding.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/form.h"
#include "widgets/panels/file_chooser.h"
#include "widgets/panels/json_view.h"
#include "widgets/panels/used_by_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace bestiary {
namespace {

QPushButton *linkTo(QAction *action, const QString &text) {
    QPushButton *link = linkButton(text);
    QObject::connect(link, &QPushButton::clicked, action, &QAction::trigger);
    return link;
}

/// The text of a file is that very file, so typing there makes no copy as the form would.
Text noteOnTyping(const Subject &creature, const QString &file) {
    const auto isWhole = [&](const Link &link) { return link.file == file && !link.isEntry(); };
    const bool isPart = creature.files.isWritable(file) && std::ranges::any_of(*linksOf(creature), isWhole);
    const Text why = isPart ? whyShared(creature, file) : Text();
    return why.isEmpty() ? why : Text::tr("%1 Typing here changes it for all.").arg(why);
}

} // namespace

Inspector::Inspector(Session &session, QAction *jump, QAction *saveCopy, QAction *overrideIt, QAction *amend)
    : m_session(session),
      m_tabs(new QTabBar),
      m_banner(new QWidget),
      m_checklist(new CreatureChecklist(session)),
      m_pages(new QStackedWidget),
      m_form(new Form),
      m_chooser(new FileChooser),
      m_json(new JsonView),
      m_usedBy(new UsedByBar) {
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Form or JSON"));
    m_tabs->addTab(tr("Form"));
    m_tabs->addTab(tr("JSON"));
    auto *bar = new QWidget;
    theme::setLook(bar, "bar");
    QBoxLayout *top = row(bar);
    top->setContentsMargins(0, 0, 10, 0);
    top->addWidget(m_tabs);
    top->addStretch();
    top->addWidget(
        m_jump =
            linkTo(jump, tr("Find a field  %1").arg(jump->shortcut().toString(QKeySequence::NativeText))));

    theme::setLook(m_banner, "strip");
    QBoxLayout *banner = column(m_banner);
    banner->setContentsMargins(14, 6, 10, 6);
    banner->addWidget(m_bannerText = wrappingLabel());
    banner->addWidget(m_saveCopy = linkTo(saveCopy, saveCopy->iconText()), 0, Qt::AlignLeft);
    banner->addWidget(m_amend = linkTo(amend, amend->iconText()), 0, Qt::AlignLeft);
    banner->addWidget(m_override = linkTo(overrideIt, overrideIt->iconText()), 0, Qt::AlignLeft);
    m_pages->addWidget(m_form);
    auto *textPage = new QWidget;
    QBoxLayout *text = column(textPage);
    text->addWidget(m_chooser);
    text->addWidget(m_json, 1);
    m_pages->addWidget(textPage);
    QBoxLayout *layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(m_banner);
    layout->addWidget(m_checklist);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_usedBy);
    connectParts();
}

void Inspector::connectParts() {
    connect(m_tabs, &QTabBar::currentChanged, this, &Inspector::switchByHand);
    connect(m_form, &Form::edited, &m_session, &Session::apply);
    connect(m_form, &Form::withdrawn, &m_session.workspace(), &Workspace::cancel);
    connect(m_form, &Form::fileRequested, this, &Inspector::fileRequested);
    connect(m_json, &JsonView::edited, &m_session, &Session::apply);
    connect(m_chooser, &FileChooser::chosen, this, &Inspector::chooseText);
    connect(m_chooser, &FileChooser::formRequested, this, &Inspector::formRequested);
    connect(m_usedBy, &UsedByBar::chosen, this,
            [this](const QString &file) { emit fileRequested(file, {}); });
    connect(&m_session, &Session::statusesChanged, this, &Inspector::refresh);
    connect(&m_session, &Session::caughtUp, this, [this] {
        m_form->setHurried(false);
        if (m_isProvisional || m_form->isIncomplete())
            refresh();
    });
    connect(&m_session, &Session::failed, this, [this](const Failure &failure, Gesture gesture) {
        if (gesture != Gesture::None) // Any other step's failure gets a dialog.
            m_form->showRefusal(failure.message);
    });
}

Inspector::Page Inspector::page() const {
    return Page(m_pages->currentIndex());
}

std::optional<Creature> Inspector::formSubject() const {
    if (auto creature = m_session.creatureIn(m_file))
        return creature;
    const auto pack = m_session.packOf(m_file);
    const bool hasSchema = pack && valuesOf({m_session.files(), {*pack, m_file}});
    return hasSchema ? std::optional(Creature{*pack, m_file}) : std::nullopt;
}

void Inspector::present(const QString &file) {
    if (std::exchange(m_file, file) == file) {
        refresh();
        return;
    }
    m_textFile = file;
    m_usedBy->clear();
    const auto document = m_session.documentOf(file);
    const bool isForm = hasForm();
    const bool isJson = isForm || file.endsWith(".json", Qt::CaseInsensitive) || file.endsWith(".mcmeta");
    m_jump->setVisible(isForm);
    {
        const QSignalBlocker notByHand(m_tabs);
        m_tabs->setTabEnabled(int(Page::Form), isForm);
        m_tabs->setTabVisible(int(Page::Form), isForm);
        m_tabs->setTabText(int(Page::Json), isJson ? tr("JSON") : tr("Text"));
    }
    showPage(isForm && !document->error ? m_preferred : Page::Json);
    if (document->error && isJson)
        reveal({}, document->error->span);
}

void Inspector::showPage(Page page) {
    const QSignalBlocker notByHand(m_tabs);
    m_tabs->setCurrentIndex(int(page));
    m_pages->setCurrentIndex(int(page));
    refresh();
}

void Inspector::refresh() {
    const Snapshot &files = m_session.files();
    if (m_file.isEmpty())
        return;
    if (!files.exists(m_textFile))
        m_textFile = m_file;
    const auto creature = m_session.creatureIn(m_file);
    const Pack pack = m_session.packOf(m_file).value_or(Pack());
    const bool inLibrary = pack.isLibrary;
    const bool isReadOnly = !files.isWritable(m_file);
    const bool isJudged = !creature || m_session.isJudged(*creature);
    m_isProvisional = false;
    // What needs a large file waits for the worker that is reading it.
    const auto unlessBehind = [&](const std::function<void()> &work) {
        if (m_session.isBehind())
            m_isProvisional |= !unlessSlow(work);
        else
            work();
    };
    Text shared;
    if (creature && page() == Page::Json)
        unlessBehind([&] { shared = noteOnTyping({files, *creature}, m_textFile); });
    m_banner->setVisible(isReadOnly || !shared.isEmpty());
    m_bannerText->setText(!isReadOnly ? shared.toString()
                          : inLibrary ? tr("This is in a library, so it is read-only.")
                                      : tr("This pack is an archive, so it is read-only."));
    m_checklist->present(page() == Page::Form ? creature : std::nullopt);
    m_saveCopy->setVisible(isReadOnly && !inLibrary);
    const Text amendLabel =
        inLibrary && creature ? pack.game->authoring().dialogOptions().amendLabel : Text();
    m_amend->setText(amendLabel.toString());
    m_amend->setVisible(!amendLabel.isEmpty());
    m_override->setVisible(isReadOnly && creature);
    Diagnostics all = problems(creature);
    if (page() == Page::Json) {
        if (creature)
            unlessBehind([&] { m_chooser->present(m_session.workspace(), *creature, m_textFile); });
        if (!creature || m_isProvisional)
            m_chooser->hide();
        m_json->present(files, m_textFile, all, pack,
                        isJudged ? JsonView::Marks::Place : JsonView::Marks::Keep);
    }
    if (creature)
        unlessBehind([&] { all += differencesFromLibrary({files, *creature}); });
    m_form->setCovered(page() == Page::Json);
    m_form->setHurried(m_session.isBehind());
    if (const auto subject = formSubject()) // Also when hidden: it has to know the last good state.
        m_form->present({files, *subject}, all);
    m_isProvisional |= !isJudged;
    if (!creature && pack.game)
        m_usedBy->present(files, pack, m_file);
}

Diagnostics Inspector::problems(const std::optional<Creature> &creature) const {
    Diagnostics all;
    if (creature)
        all = tidied(m_session.problemsOf(*creature));
    if (creature && !m_session.isJudged(*creature))
        all = withFreshFixes(all, *creature);
    if (creature)
        all += m_session.problemsOfPackAlone(creature->pack);
    for (const PackStatus &status : m_session.statuses()) {
        if (!creature && status.pack.holds(m_file))
            all += status.allProblems();
    }
    return all;
}

void Inspector::switchByHand() {
    m_preferred = Page(m_tabs->currentIndex());
    if (m_preferred == Page::Form)
        switchToForm();
    else
        switchToText();
}

void Inspector::switchToForm() {
    const Diagnostic caret{.file = m_textFile,
                           .pointer = m_session.documentOf(m_textFile)->pointerAt(m_json->caretOffset())};
    showPage(Page::Form);
    const auto subject = formSubject();
    if (!subject || m_session.documentOf(m_file)->error)
        return;
    if (const auto address = valuesOf({m_session.files(), *subject})->addressOf(caret);
        address && !address->isRoot())
        m_form->reveal(*address);
}

void Inspector::switchToText() {
    const auto address = m_form->lastFocused();
    if (!address || address->isRoot()) {
        showPage(Page::Json);
        return;
    }
    Place place{m_file, *address};
    const auto creature = m_session.creatureIn(m_file);
    for (const Link &link : creature ? *linksOf({m_session.files(), *creature}) : Links()) {
        const bool holdsIt = link.token == address->tokens().first() &&
                             (link.slot.isEmpty() || link.slot == address->tokens().value(1));
        if (holdsIt && offersText(link.file))
            place = {link.file, link.within / address->rest()};
    }
    const qsizetype start = m_session.documentOf(place.file)->nearest(place.within).span.begin;
    revealText(place.file, {start, start});
}

void Inspector::chooseText(const QString &file) {
    m_textFile = file;
    refresh();
    // Of a file that lists many creatures, the author is after this one's entry.
    const auto creature = m_session.creatureIn(m_file);
    for (const Link &link : creature ? *linksOf({m_session.files(), *creature}) : Links()) {
        if (link.file == file && link.isEntry() && !link.kind->parse) {
            const qsizetype start = m_session.documentOf(file)->nearest(link.within).span.begin;
            m_json->reveal({start, start});
            m_chooser->setFocus();
            return;
        }
    }
}

bool Inspector::offersText(const QString &file) const {
    const auto creature = m_session.creatureIn(m_file);
    return file == m_textFile || (creature && textPartsOf({m_session.files(), *creature}).contains(file));
}

void Inspector::revealText(const QString &file, json::Span span) {
    m_textFile = file;
    showPage(Page::Json);
    if (m_session.documentOf(file)->error)
        span.begin = span.end; // What is missing is typed after the mark, and must not replace it.
    m_json->reveal(span);
}

void Inspector::reveal(const json::Pointer &pointer, json::Span span) {
    if (m_file.isEmpty())
        return;
    if (page() == Page::Form && !m_session.documentOf(m_file)->error)
        m_form->reveal(pointer);
    else
        revealText(m_file, span);
}

void Inspector::revealChange(const QString &file, const Snapshot &before) {
    if (m_file.isEmpty())
        return;
    const auto document = m_session.documentOf(file);
    if (file != m_file || page() == Page::Json || document->error) {
        const EditorText now(m_session.files().read(file).valueOr({}));
        const auto change = EditorText::between(EditorText(before.read(file).valueOr({})).text(), now.text());
        const qsizetype end = now.offsetOf(change ? change->position + int(change->inserted.size()) : 0);
        revealText(file, {end, end});
    } else if (const auto old = m_session.packOf(file).value_or(Pack()).document(before, file); !old->error) {
        if (const auto pointer = json::firstDifference(old->root, document->root))
            m_form->reveal(*pointer);
    }
}

void Inspector::choosePage(Page page) {
    m_tabs->setCurrentIndex(int(page));
}

void Inspector::focusPage(Page page) {
    choosePage(hasForm() ? page : Page::Json);
    QWidget *pane = this->page() == Page::Form ? static_cast<QWidget *>(m_form) : m_json;
    if (!pane->isAncestorOf(window()->focusWidget()))
        focusPane(pane);
}

void Inspector::startFind() {
    choosePage(Page::Json);
    m_json->startFind();
}

} // namespace bestiary
