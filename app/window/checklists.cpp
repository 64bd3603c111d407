#include "app/window/checklists.h"

#include "app/window/editor_page.h"
#include "app/window/navigator.h"
#include "app/window/session.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/panels/checklist_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace bestiary {
namespace {

bool hasChecklist(const Pack &pack) {
    return pack.game->readiness() && !pack.isLoose && !pack.isLibrary;
}

ChecklistView *makeView(Session &session) {
    auto *view = new ChecklistView;
    QObject::connect(view, &ChecklistView::fixChosen, view,
                     [view, &session](const Creature &creature, Need need) {
                         // What is shown may lag the files, so the step is worked out afresh.
                         commitTyping(view->window());
                         const Checklist now = checklistOf(session.files(), creature);
                         if (const Gap *gap = now.gap(need); gap && !gap->fix.isEmpty())
                             session.apply(gap->fix);
                     });
    return view;
}

} // namespace

CreatureChecklist::CreatureChecklist(Session &session)
    : m_session(session), m_view(makeView(session)), m_query([this](const Checklist &list) {
          m_showsAnother = false;
          m_view->show();
          m_view->present(list);
          m_view->setEnabled(true);
          emit answered(list.creature.file, list.missing().isEmpty());
      }) {
    setObjectName("checklist");
    setAttribute(Qt::WA_StyledBackground);
    theme::setLook(this, "strip");
    // Room for its one line, so that the form stays put when the first answer comes.
    QBoxLayout *layout = column(this);
    layout->setContentsMargins(14, 4, 10, 4);
    QBoxLayout *line = row(nullptr, 0);
    line->addStrut(fontMetrics().height() + 4);
    line->addWidget(m_view);
    layout->addLayout(line);
    hide();
    m_outdated.setSingleShot(true);
    connect(&m_outdated, &QTimer::timeout, this, [this] { m_view->setEnabled(false); });
    connect(&session, &Session::caughtUp, this, [this] {
        m_outdated.stop();
        if (!m_creature.file.isEmpty() && m_session.files().exists(m_creature.file))
            ask();
    });
}

void CreatureChecklist::present(const std::optional<Creature> &creature) {
    const bool applies = creature && hasChecklist(creature->pack);
    setVisible(applies);
    if (!applies) {
        m_query.cancel();
        m_creature = {};
        return;
    }
    m_showsAnother |= std::exchange(m_creature, *creature) != *creature;
    if (m_showsAnother)
        m_view->setEnabled(false);
    if (!m_session.isBehind())
        return ask();
    // It would read the same model, so it waits. If that takes more than this turn, the other's list goes.
    m_query.cancel();
    QTimer::singleShot(0, this, [this] {
        if (m_session.isBehind() && m_showsAnother)
            m_view->hide();
    });
    if (!m_outdated.isActive())
        m_outdated.start(300);
}

bool CreatureChecklist::isAwaited() const {
    return !isHidden() && !m_view->isEnabled();
}

void CreatureChecklist::ask() {
    using When = BackgroundQuery<Checklist>::When;
    m_query.ask([files = m_session.files(), which = m_creature] { return checklistOf(files, which); },
                m_view->isEnabled() ? When::AfterTyping : When::Now);
}

void PackChecklist::addTo(FormDialog &dialog, Session &session, EditorPage &editor, const Pack &pack) {
    if (!hasChecklist(pack))
        return;
    auto *list = new PackChecklist(session, pack);
    dialog.addPanel(list);
    connect(list->m_view, &ChecklistView::gapChosen, &dialog,
            [&dialog, &editor](const Creature &creature, const Gap &gap) {
                dialog.reject();
                editor.navigator().showGap(creature, gap);
            });
}

PackChecklist::PackChecklist(Session &session, Pack pack)
    : m_session(session),
      m_pack(std::move(pack)),
      m_title(wrappingLabel(tr("Not ready to play yet:"), "warning")),
      m_view(makeView(session)),
      m_scroller(new QScrollArea),
      m_query([this](const QList<Checklist> &lists) { present(lists); }) {
    setObjectName("unready");
    m_view->layout()->setContentsMargins(0, 0, 6, 0);
    m_view->layout()->setAlignment(Qt::AlignTop);
    m_scroller->setWidget(m_view);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout *layout = column(this, 4);
    layout->addWidget(m_title);
    layout->addWidget(m_scroller);
    hide();
    connect(&session, &Session::changed, this, &PackChecklist::ask);
    ask();
}

PackChecklist::~PackChecklist() {
    m_progress->cancelled = true;
}

void PackChecklist::ask() {
    m_progress->cancelled = true;
    m_progress = std::make_shared<Progress>();
    // The pack may have been given a library meanwhile.
    const Pack now = m_session.packOf(m_pack.roots.first()).value_or(m_pack);
    m_query.ask(
        [files = m_session.files(), now, progress = m_progress] { return unreadyIn(files, now, *progress); },
        BackgroundQuery<QList<Checklist>>::When::Now);
}

void PackChecklist::present(const QList<Checklist> &lists) {
    m_view->present(lists);
    m_title->setVisible(!lists.isEmpty());
    if (lists.isEmpty() || !isHidden())
        return;
    // It keeps this height, so that the dialog's buttons stay where they are as gaps are closed.
    m_scroller->setFixedHeight(
        std::min(m_view->heightForWidth(window()->width() * 9 / 10), fontMetrics().height() * 9));
    show();
}

} // namespace bestiary
