#include "app/window/editor_page.h"

#include "app/window/checklists.h"
#include "app/window/events_pane.h"
#include "app/window/file_pane.h"
#include "app/window/inspector.h"
#include "app/window/model_pane.h"
#include "app/window/navigator.h"
#include "app/window/overview.h"
#include "app/window/problems_pane.h"
#include "app/window/session.h"
#include "app/window/thumbnails.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/form.h"
#include "widgets/panels/checklist_view.h"
#include "widgets/panels/pack_list.h"
#include "widgets/trial/trial_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace bestiary {
namespace {

/// Adds a panel to a splitter or a stack. `corner` goes at the far end of the tabs.
void addUnderTabs(auto *container, QTabBar *tabs, QWidget *content, QWidget *corner = nullptr) {
    tabs->setExpanding(false);
    auto *panel = new QWidget;
    container->addWidget(panel);
    QBoxLayout *layout = column(panel);
    auto *bar = new QWidget;
    theme::setLook(bar, "bar");
    QBoxLayout *top = row(bar);
    top->addWidget(tabs, 1);
    if (corner) {
        top->setContentsMargins(0, 0, 6, 0);
        top->addWidget(corner, 0, Qt::AlignVCenter);
    }
    layout->addWidget(bar);
    layout->addWidget(content, 1);
}

void configure(QSplitter *splitter, const QList<int> &sizes, int stretching) {
    splitter->setHandleWidth(2);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(stretching, 1);
    splitter->setSizes(sizes);
}

} // namespace

EditorPage::EditorPage(QWidget *parent, Session &session, const Shortcuts &actions)
    : QSplitter(parent),
      m_session(session),
      m_actions(actions),
      m_navigator(new Navigator(session, *this)),
      m_thumbnails(new Thumbnails(session)),
      m_packs(new PackList([this](const Creature &creature) { return m_thumbnails->request(creature); })),
      m_tabs(new QTabBar),
      m_middle(new QStackedWidget),
      m_placeholder(wrappingLabel(tr("Choose a creature on the left, or make one."), "dim")),
      m_model(new ModelPane(session)),
      m_problems(new ProblemsPane(session)),
      m_inspector(new Inspector(session, actions.jump, actions.saveCopy, actions.overrideIt, actions.amend)) {
    m_thumbnails->setParent(this);
    m_inspector->form().offerAction("fit", m_model->fitAction());
    m_inspector->form().offerAction("events", m_model->eventsPane().showAction());
    m_inspector->form().offerAction("pen", m_model->penAction());
    m_inspector->form().offerAction("rider", m_model->riderAction());
    m_inspector->form().offerAction("menu-frame", m_model->menuFrameAction());
    connect(&m_inspector->form(), &Form::previewRequested, m_model, &ModelPane::showPreview);
    const int unit = fontMetrics().horizontalAdvance(u'n');
    m_packs->setMinimumWidth(20 * unit);
    m_inspector->setMinimumWidth(46 * unit);
    addWidget(m_packs);
    addMiddle(actions.newCreature);
    addWidget(m_inspector);
    configure(this, {29 * unit, 1, 53 * unit}, 1);
    connectParts();
    refresh();
}

void EditorPage::addMiddle(QAction *newCreature) {
    m_tabs->setObjectName("files");
    m_tabs->setAccessibleName(tr("Open files"));
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideNone); // Many tabs scroll, rather than shrink to a letter each.

    auto *empty = new QWidget;
    theme::setLook(empty, "canvas");
    auto *create = new QPushButton(newCreature->iconText());
    connect(create, &QPushButton::clicked, newCreature, &QAction::trigger);
    m_placeholder->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = column(empty, 12);
    layout->setContentsMargins(24, 0, 24, 0);
    layout->addStretch();
    layout->addWidget(m_placeholder);
    layout->addWidget(create, 0, Qt::AlignCenter);
    layout->addStretch();

    // From the outside in, since Qt styles all of a widget's children again when it gets a new parent.
    addWidget(m_aboveProblems = new QSplitter(Qt::Vertical));
    m_aboveProblems->addWidget(m_modes = new QStackedWidget);
    addUnderTabs(m_modes, m_tabs, m_middle, m_model->eventsPane().button());
    m_modes->addWidget(m_overview = new Overview(m_session, *m_thumbnails));
    m_middle->addWidget(empty);
    m_middle->addWidget(m_model);
    addUnderTabs(m_aboveProblems, m_problems->title(), m_problems);
    configure(m_aboveProblems, {1, fontMetrics().height() * 9}, 0);
}

void EditorPage::follow(Inspector *inspector) {
    connect(inspector, &Inspector::fileRequested, m_navigator, &Navigator::showPlace);
    connect(inspector, &Inspector::formRequested, m_navigator, &Navigator::showForm);
}

void EditorPage::connectParts() {
    follow(m_inspector);
    connect(&m_session, &Session::changed, this, &EditorPage::refresh);
    connect(&m_session, &Session::statusesChanged, this, &EditorPage::refreshLists);
    connect(&m_session, &Session::moved, this, &EditorPage::openFile);
    connect(&m_model->eventsPane(), &EventsPane::fileChosen, m_navigator, &Navigator::showPlace);
    connect(&m_model->eventsPane(), &EventsPane::fieldChosen, this, [this](const json::Pointer &address) {
        m_inspector->reveal(address, m_session.documentOf(m_current)->nearest(address).span);
    });
    connect(m_thumbnails, &Thumbnails::ready, m_packs, &PackList::repaintRow);
    m_inspector->form().setThumbnails([this](const Creature &one) { return m_thumbnails->request(one); });
    connect(m_thumbnails, &Thumbnails::ready, &m_inspector->form(), &Form::showNewPictures);
    connect(m_packs, &PackList::creatureChosen, m_overview, &Overview::creatureChosen);
    connect(m_overview, &Overview::creatureChosen, this, [this](const QString &file) {
        openFile(file);
        setMode(Mode::Editor);
    });
    connect(m_packs, &PackList::menuRequested, this, &EditorPage::menuRequested);
    connect(m_packs, &PackList::entered, this, &EditorPage::edit);
    connect(m_problems, &ProblemList::explanationRequested, this, &EditorPage::explanationRequested);
    connect(m_tabs, &QTabBar::currentChanged, this, &EditorPage::refresh);
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this](int tab) { closeFile(m_tabs->tabData(tab).toString()); });
    connect(&m_inspector->checklist().view(), &ChecklistView::gapChosen, m_navigator, &Navigator::showGap);
    connect(&m_inspector->checklist(), &CreatureChecklist::answered, m_problems,
            &ProblemsPane::noteReadiness);
    connect(m_problems, &ProblemList::chosen, m_navigator, &Navigator::showProblem);
}

int EditorPage::tabOf(const QString &file) const {
    return int(openFiles().indexOf(file));
}

void EditorPage::openFile(const QString &file) {
    if (file != m_current && m_session.files().exists(file))
        openTabs({file}, file);
}

void EditorPage::openTabs(const QStringList &files, const QString &current) {
    {
        const QSignalBlocker oneRefresh(m_tabs);
        for (const QString &file : files) {
            if (tabOf(file) < 0)
                m_tabs->setTabData(m_tabs->addTab(QString()), file);
        }
        m_tabs->setCurrentIndex(tabOf(current));
    }
    refresh();
}

void EditorPage::showNew(const QString &file) {
    m_packs->clearFilter();
    edit(file);
}

void EditorPage::edit(const QString &file) {
    openFile(file);
    focusOn(inspector().preferredPage() == Inspector::Page::Form ? Pane::Form : Pane::Json);
}

void EditorPage::focusOn(Pane pane) {
    if (m_mode == Mode::Trial && (pane == Pane::List || pane == Pane::Problems))
        setMode(Mode::Editor);
    if (pane == Pane::List) {
        m_packs->setFocus(Qt::ShortcutFocusReason);
    } else if (pane == Pane::Problems) {
        m_problems->setFocus(Qt::ShortcutFocusReason);
    } else if (pane == Pane::Middle) {
        QWidget *shown = m_mode == Mode::Editor  ? m_middle->currentWidget()
                         : m_mode == Mode::Trial ? m_trial
                                                 : m_overview->currentWidget();
        if (shown->focusProxy())
            shown->setFocus(Qt::ShortcutFocusReason);
        else
            focusPane(shown);
    } else {
        if (!inspector().isVisible())
            setMode(Mode::Editor);
        inspector().focusPage(pane == Pane::Form ? Inspector::Page::Form : Inspector::Page::Json);
    }
}

Inspector &EditorPage::inspector() const {
    return m_otherFile && m_middle->currentWidget() == m_otherFile ? m_otherFile->inspector() : *m_inspector;
}

void EditorPage::showOtherFile(const QString &file) {
    if (!m_otherFile) {
        m_otherFile = new FilePane(m_session, new Inspector(m_session, m_actions.jump, m_actions.saveCopy,
                                                            m_actions.overrideIt, m_actions.amend));
        m_middle->addWidget(m_otherFile);
        follow(&m_otherFile->inspector());
    }
    m_middle->setCurrentWidget(m_otherFile);
    m_otherFile->present(file);
}

void EditorPage::setMode(Mode mode) {
    if (std::exchange(m_mode, mode) == mode)
        return;
    if (mode == Mode::Trial)
        enterTrial();
    else
        m_modes->setCurrentIndex(mode == Mode::Editor ? 0 : 1);
    // The pen needs their room. The form stays, and shows the problems of the creature that is being tuned.
    m_packs->setVisible(mode != Mode::Trial);
    m_aboveProblems->widget(1)->setVisible(mode != Mode::Trial);
    m_packs->setCurrentFile(mode == Mode::Editor ? m_current : QString());
    refresh();
    refreshLists();
    emit currentChanged();
}

void EditorPage::enterTrial() {
    if (!m_trial) {
        m_modes->addWidget(m_trial = new TrialView);
        connect(m_trial, &TrialView::creatureChosen, this, &EditorPage::openFile, Qt::QueuedConnection);
    }
    m_modes->setCurrentWidget(m_trial);
    m_trial->welcome();
}

void EditorPage::refreshTrial() {
    if (m_mode == Mode::Trial)
        m_trial->present(m_session.files(), m_session.statuses(), m_current);
}

std::optional<Pack> EditorPage::currentPack() const {
    if (auto pack = m_session.packOf(m_current.isEmpty() ? m_packRoot : m_current))
        return pack;
    const QList<Pack> &packs = m_session.packs();
    const auto last =
        std::find_if(packs.rbegin(), packs.rend(), [](const Pack &pack) { return !pack.isLibrary; });
    return last == packs.rend() ? std::nullopt : std::optional(*last);
}

void EditorPage::closeFile(const QString &file) {
    commitTyping(window());
    m_tabs->removeTab(tabOf(file));
}

QStringList EditorPage::openFiles() const {
    QStringList files;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        files << m_tabs->tabData(tab).toString();
    return files;
}

void EditorPage::showNextTab(int step) {
    if (m_tabs->count() > 0)
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
}

void EditorPage::refreshTabs() {
    const QSignalBlocker oneRefresh(m_tabs);
    for (int tab = m_tabs->count() - 1; tab >= 0; --tab) {
        const QString file = m_tabs->tabData(tab).toString();
        if (!m_session.files().exists(file)) {
            m_tabs->removeTab(tab);
            continue;
        }
        QString title = fontMetrics().elidedText(m_session.titleOf(file), Qt::ElideMiddle, 220);
        if (m_session.packOf(file).value_or(Pack()).isLibrary)
            title = tr("%1 (library)").arg(title);
        const QString caption = theme::plainCaption(title) + (m_session.isUnsaved(file) ? " •" : "");
        if (caption == m_tabs->tabText(tab))
            continue;
        m_tabs->setTabText(tab, caption);
        for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
            if (QWidget *close = m_tabs->tabButton(tab, side))
                close->setAccessibleName(tr("Close %1").arg(title));
        }
        m_tabs->setTabToolTip(tab, theme::plainToolTip(file));
    }
}

void EditorPage::refresh() {
    refreshTabs();
    const QString file = m_tabs->tabData(m_tabs->currentIndex()).toString();
    const bool switched = std::exchange(m_current, file) != file;
    const auto creature = m_session.creatureIn(file);
    if (const auto pack = m_session.packOf(file); pack && !pack->isLibrary)
        m_packRoot = pack->roots.first();
    m_inspector->setVisible(creature && (m_mode == Mode::Editor || m_mode == Mode::Trial));
    if (creature) {
        m_model->present(*creature);
        if (switched) // Its form is built while its model is read.
            m_inspector->present(file);
    } else {
        m_inspector->present({});
        m_model->putAside();
    }
    if (!creature && !file.isEmpty()) {
        showOtherFile(file);
    } else {
        m_middle->setCurrentIndex(creature ? 1 : 0);
        if (m_otherFile)
            m_otherFile->inspector().present({});
    }
    if (creature) {
        m_model->waitForModel();
        if (!switched)
            m_inspector->present(file);
    }
    refreshTrial();
    if (switched) {
        m_packs->setCurrentFile(file);
        if (m_mode == Mode::Editor)
            m_problems->showFor(m_current);
        else
            refreshLists();
        emit currentChanged();
    } else if (m_session.isBehind()) {
        m_problems->showFor(m_current);
    }
    m_problems->showWhetherChecked();
}

void EditorPage::refreshLists() {
    m_packs->present(m_session.files(), m_session.statuses(), m_session.unsavedMarks());
    const auto pack = currentPack();
    for (const PackStatus &status : m_session.statuses()) {
        if ((m_mode == Mode::Table || m_mode == Mode::LineUp) && pack && status.pack.roots == pack->roots)
            m_overview->present(m_mode == Mode::Table ? Overview::Page::Table : Overview::Page::LineUp,
                                status);
    }
    refreshTrial();
    m_problems->showFor(m_current);
}

bool EditorPage::isSettled() const {
    return !m_thumbnails->isBusy() && !m_session.isBehind() && hasDrawn() &&
           (!m_trial || m_trial->isSettled());
}

bool EditorPage::hasDrawn() const {
    return m_mode != Mode::Editor || m_middle->currentWidget() != m_model ||
           (m_model->hasDrawn() && !m_session.isBehind());
}

} // namespace bestiary
