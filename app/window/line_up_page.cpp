#include "app/window/line_up_page.h"

#include "app/window/session.h"
#include "core/operations/build_scene.h"
#include "core/operations/overriding.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/viewport/line_up.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace bestiary {

LineUpPage::LineUpPage(Session &session)
    : m_session(session),
      m_lineUp(new LineUp),
      m_remove(new QToolButton),
      m_loading([this](const QList<Actor> &actors) { m_lineUp->setActors(actors); }) {
    auto *add = new QPushButton(tr("Add a creature…"));
    add->setObjectName("line-up-add");
    m_remove->setObjectName("line-up-remove");
    m_remove->setText(tr("Take out"));
    m_remove->setPopupMode(QToolButton::InstantPopup);
    m_remove->setMenu(new QMenu(m_remove));
    m_remove->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    QBoxLayout *bar = row();
    bar->setContentsMargins(8, 6, 8, 6);
    bar->addWidget(add);
    bar->addWidget(m_remove);
    bar->addSpacing(6);
    bar->addWidget(
        wrappingLabel(tr("Or select rows in the table. Double-click a creature to edit it."), "dim"), 1);
    QBoxLayout *layout = column(this);
    layout->addLayout(bar);
    layout->addWidget(m_lineUp, 1);
    setFocusProxy(m_lineUp);
    connect(add, &QPushButton::clicked, this, [this, add] { pickOne(add); });
    connect(m_remove->menu(), &QMenu::aboutToShow, this, &LineUpPage::fillRemoveMenu);
    connect(m_lineUp, &LineUp::chosen, this, &LineUpPage::chosen);
}

void LineUpPage::present(QList<Creature> offered) {
    constexpr qsizetype mostAtFirst = 40;
    // The first few of a large library would only crowd the author's own.
    const auto isTheirs = [&](const Creature &one) { return isReadOnly(m_session.files(), one.pack); };
    if (offered.size() > mostAtFirst && !std::ranges::all_of(offered, isTheirs))
        offered.removeIf(isTheirs);
    QStringList files;
    for (const Creature &creature : offered.mid(0, mostAtFirst))
        files << creature.file;
    if (std::exchange(m_offered, files) != files)
        m_shown = files;
    refresh();
}

void LineUpPage::pickOne(QWidget *button) {
    Picker::Options options{tr("Search the creatures")};
    for (const PackStatus &pack : m_session.statuses()) {
        for (const CreatureStatus &status : pack.creatures) {
            if (!m_shown.contains(status.creature.file))
                options.entries << Picker::Entry{status.creature.file, status.name, pack.name,
                                                 status.creature.id};
        }
    }
    Picker::openUnder(button, 400, options, [this](const QString &file) {
        m_shown << file;
        refresh();
    });
}

void LineUpPage::fillRemoveMenu() {
    QMenu *menu = m_remove->menu();
    menu->clear();
    menu->addAction(tr("All of them"), this, [this] {
        m_shown.clear();
        refresh();
    });
    menu->addSeparator();
    for (qsizetype index = 0; const QString &caption : captions()) {
        menu->addAction(theme::plainCaption(caption), this, [this, file = m_shown[index++]] {
            m_shown.removeOne(file);
            refresh();
        });
    }
}

QStringList LineUpPage::captions() const {
    QStringList names;
    for (const QString &file : m_shown)
        names << m_session.titleOf(file);
    QStringList captions = names;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const auto pack = names.count(names[index]) > 1 ? m_session.packOf(m_shown[index]) : std::nullopt)
            captions[index] =
                tr("%1, in %2").arg(names[index], pack->game->layout().nameOf(m_session.files(), *pack));
    }
    return captions;
}

void LineUpPage::refresh() {
    m_shown.removeIf([&](const QString &file) { return !m_session.creatureIn(file); });
    QList<Creature> creatures;
    for (const QString &file : std::as_const(m_shown))
        creatures << *m_session.creatureIn(file);
    if (std::exchange(m_asked, m_shown) != m_shown)
        m_loading.cancel();
    m_loading.ask([files = m_session.files(), creatures, names = captions()] {
        QList<Actor> actors;
        for (const Creature &creature : creatures) {
            Actor actor = buildScene({files, creature}, {{"size", "average"}}).scene.mainActor();
            actor.id = creature.file;
            actor.name = names[actors.size()];
            actors << actor;
        }
        return actors;
    });
    m_loading.wait();
    if (m_loading.isBusy())
        m_lineUp->expectActors();
    m_remove->setEnabled(!m_shown.isEmpty());
}

} // namespace bestiary
