#include "widgets/trial/trial_view.h"

#include "core/operations/overriding.h"
#include "core/operations/trial/playback.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/trial/cast_bar.h"
#include "widgets/trial/matchup_table.h"
#include "widgets/trial/odds_view.h"
#include "widgets/trial/trial_player.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace bestiary {
namespace {

/// That of the current file, or else of the first pack that has rules of play.
const Game *gameToTry(const QList<PackStatus> &packs, const QString &current) {
    const Game *found = nullptr;
    for (const PackStatus &status : packs) {
        if (status.pack.game->play() && (!found || status.pack.holds(current)))
            found = status.pack.game;
    }
    return found;
}

/// The file that now stands for `was`: its own, its override's, that of what it overrode, or its new name.
QString successorOf(const Candidate &was, const QList<Candidate> &candidates,
                    const QList<Candidate> &newcomers) {
    if (candidateIn(candidates, was.creature.file))
        return was.creature.file;
    for (const Candidate &candidate : candidates) {
        if (candidate.creature.id == was.creature.id &&
            candidate.creature.pack.game == was.creature.pack.game)
            return candidate.creature.file;
    }
    return newcomers.size() == 1 ? newcomers.first().creature.file : QString();
}

Text warningAbout(const TrialSetup &setup) {
    for (const TrialSetup::Group &group : setup.groups) {
        const Subject &subject = group.subject;
        if (const Diagnostics errors = loadErrorsOf(subject); !errors.isEmpty())
            return Text::tr("The game would not load %1. %2")
                .arg(subject.game().layout().captionOf(subject.files, subject.creature))
                .arg(errors.first().message);
    }
    return {};
}

} // namespace

TrialView::TrialView(QWidget *parent)
    : QWidget(parent),
      m_staging([this](const Staging &staging) { showStaging(staging); }),
      m_tabs(new QTabBar),
      m_omissions(new ElidedLabel("dim")),
      m_castBar(new CastBar),
      m_runMany(new QPushButton(tr("Run %1").arg(OddsView::runs))),
      m_conditions(new ConditionsBar),
      m_notice(new Notice),
      m_pages(new QStackedWidget),
      m_player(new TrialPlayer),
      m_odds(new OddsView),
      m_matchups(new MatchupTable) {
    setAccessibleName(tr("Trial"));
    for (QWidget *page : std::initializer_list<QWidget *>{m_player, m_odds, m_matchups})
        m_pages->addWidget(page);
    QBoxLayout *layout = column(this);
    layout->addWidget(makeHeader());
    layout->addWidget(m_setup = makeSetup());
    layout->addWidget(m_notice);
    layout->addWidget(m_pages, 1);
    setFocusProxy(m_player);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) { showPage(Page(tab)); });
    connect(m_runMany, &QPushButton::clicked, this, [this] { showPage(Page::Odds); });
    connect(m_castBar, &CastBar::countChosen, this, &TrialView::setCount);
    connect(m_castBar, &CastBar::added, this, &TrialView::add);
    connect(m_castBar, &CastBar::creatureChosen, this, &TrialView::creatureChosen);
    connect(m_player, &TrialPlayer::creatureChosen, this, &TrialView::creatureChosen);
    connect(m_matchups, &MatchupTable::pairChosen, this, &TrialView::tryPair);
    connect(m_conditions, &ConditionsBar::changed, this,
            [this] { restage(BackgroundQuery<Staging>::When::AfterTyping); });
}

QWidget *TrialView::makeHeader() {
    m_tabs->setAccessibleName(tr("Trial"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString &title : {tr("Pen"), tr("Odds"), tr("Who beats whom")})
        m_tabs->addTab(title);
    m_omissions->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *header = new QWidget;
    theme::setLook(header, "bar");
    QBoxLayout *layout = row(header, 12);
    layout->setContentsMargins(0, 0, 10, 0);
    layout->addWidget(m_tabs);
    layout->addWidget(m_omissions, 1);
    return header;
}

QWidget *TrialView::makeSetup() {
    m_runMany->setObjectName("run-many");
    m_runMany->setToolTip(tr("Run this trial with %1 seeds, and give the odds.").arg(OddsView::runs));
    theme::setLook(m_runMany, "primary");
    QBoxLayout *first = row(nullptr, 10);
    first->addWidget(m_castBar, 1);
    first->addWidget(m_runMany, 0, Qt::AlignTop);
    auto *setup = new QWidget;
    QBoxLayout *layout = column(setup, 6);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addLayout(first);
    layout->addWidget(m_conditions);
    return setup;
}

void TrialView::showPage(Page page) {
    const QSignalBlocker notByHand(m_tabs);
    m_tabs->setCurrentIndex(int(page));
    m_pages->setCurrentIndex(int(page));
    m_setup->setVisible(page != Page::Matchups);
    setFocusProxy(m_pages->currentWidget());
    m_wantsOdds = page == Page::Odds && m_isStaging;
    if (page == Page::Odds && !m_isStaging)
        m_odds->run();
    if (page == Page::Matchups)
        m_matchups->present(m_files, m_candidates);
}

void TrialView::present(const Snapshot &files, const QList<PackStatus> &packs, const QString &current) {
    m_files = files;
    m_current = current;
    const Game *game = gameToTry(packs, current);
    if (std::exchange(m_game, game) != game && game) {
        m_conditions->setBiomes(game->play()->biomes());
        m_omissions->setText(game->play()->omissions().toString());
        m_omissions->setToolTip(m_omissions->text());
    }
    takeCandidates(packs);
    const bool hasCurrent = std::ranges::count(m_cast, m_current, &CastEntry::file) > 0;
    const bool isWelcome = !m_candidates.isEmpty() && std::exchange(m_wantsSuggestion, false);
    if (!m_castIsAuthors && (m_cast.isEmpty() || (isWelcome && !hasCurrent)))
        suggest();
    using When = BackgroundQuery<Staging>::When;
    restage(isWelcome ? When::Now : When::AfterTyping);
    if (m_pages->currentWidget() == m_matchups)
        m_matchups->present(m_files, m_candidates);
    if (isWelcome && !m_cast.isEmpty() && !candidateIn(m_candidates, current))
        emit creatureChosen(candidateIn(m_candidates, m_current) ? m_current : m_cast.first().file);
}

void TrialView::takeCandidates(const QList<PackStatus> &packs) {
    const QList<Candidate> before = std::exchange(m_candidates, {});
    QSet<QString> known;
    for (const Candidate &candidate : before)
        known << candidate.creature.file;
    // The game loads an override in place of its original, so only the override can be tried.
    const QHash<QString, Creature> originals = originalsIn(m_files, packs);
    QSet<QString> overridden;
    for (auto original = originals.cbegin(); original != originals.cend(); ++original) {
        overridden << original->file;
        if (original->file == m_current)
            m_current = original.key();
    }
    QList<Candidate> newcomers;
    for (const PackStatus &pack : packs) {
        for (const CreatureStatus &status :
             pack.pack.game == m_game ? pack.creatures : QList<CreatureStatus>()) {
            if (overridden.contains(status.creature.file))
                continue;
            m_candidates << Candidate{status.creature, status.name, pack.name};
            if (!known.contains(status.creature.file))
                newcomers << m_candidates.last();
        }
    }
    for (CastEntry &entry : m_cast) {
        const Candidate *was = candidateIn(before, entry.file);
        entry.file = was ? successorOf(*was, m_candidates, newcomers) : QString();
    }
    if (m_cast.removeIf([](const CastEntry &entry) { return entry.file.isEmpty(); }) > 0 && m_cast.isEmpty())
        m_castIsAuthors = false;
}

Subject TrialView::subjectOf(const QString &file) const {
    return {m_files, candidateIn(m_candidates, file)->creature};
}

void TrialView::suggest() {
    if (m_candidates.isEmpty())
        return;
    constexpr qsizetype mostWeighed = 200;
    QList<Subject> others;
    for (const Candidate &candidate : m_candidates.mid(0, mostWeighed))
        others << Subject(m_files, candidate.creature);
    m_cast =
        suggestCast(candidateIn(m_candidates, m_current) ? subjectOf(m_current) : others.first(), others);
}

void TrialView::setCast(const QList<CastEntry> &cast) {
    m_cast = cast;
    m_cast.removeIf(
        [&](const CastEntry &entry) { return entry.count < 1 || !candidateIn(m_candidates, entry.file); });
    m_castIsAuthors = true;
    restage(BackgroundQuery<Staging>::When::Now);
}

void TrialView::setCount(const QString &file, int count) {
    QList<CastEntry> cast = m_cast;
    for (CastEntry &entry : cast)
        entry.count = entry.file == file ? count : entry.count;
    setCast(cast);
}

void TrialView::add(const QString &file) {
    if (!candidateIn(m_candidates, file))
        return;
    int room = TrialSetup::mostCreatures;
    for (const CastEntry &entry : std::as_const(m_cast))
        room -= entry.count;
    if (const auto there = std::ranges::find(m_cast, file, &CastEntry::file); there != m_cast.end())
        setCount(file, there->count + 1);
    else
        setCast(m_cast + QList{CastEntry{file, std::min(room, usualCount(subjectOf(file)))}});
}

void TrialView::tryPair(const QString &file, const QString &otherFile) {
    setCast(file == otherFile ? QList{CastEntry{file, 2}} : QList{CastEntry{file}, CastEntry{otherFile}});
    showPage(Page::Pen);
    m_player->setFocus(Qt::MouseFocusReason);
    emit creatureChosen(file);
}

void TrialView::restage(BackgroundQuery<Staging>::When when) {
    m_castBar->present(m_cast, m_candidates, m_current);
    if (m_cast.isEmpty())
        return showNothing(m_candidates.isEmpty() ? tr("None of the open packs has a creature to try.")
                                                  : tr("The pen is empty. Add a creature."));
    Recipe recipe{.cast = m_cast, .conditions = m_conditions->conditions()};
    const TrialConditions &chosen = recipe.conditions;
    TrialSetup setup{.width = chosen.width,
                     .length = chosen.length,
                     .temperature = chosen.temperature,
                     .startsHungry = chosen.startsHungry,
                     .hasTrees = chosen.hasTrees,
                     .player = chosen.player};
    for (const CastEntry &entry : std::as_const(m_cast)) {
        setup.groups.push_back({subjectOf(entry.file), entry.count});
        recipe.texts << setup.groups.back().subject.document->text;
    }
    m_isStaging = true;
    m_staging.ask([recipe, setup, shown = m_shown] { return stage(recipe, setup, shown); }, when);
}

TrialView::Staging TrialView::stage(const Recipe &recipe, const TrialSetup &setup, const Staging &shown) {
    Staging staging{.recipe = recipe, .warning = warningAbout(setup)};
    for (const TrialSetup::Group &group : setup.groups) {
        if (group.subject.document->error)
            return {.trial = Failure{staging.warning}};
        staging.stamps << stampOf(group.subject);
    }
    if (recipe == shown.recipe && staging.stamps == shown.stamps)
        return shown;
    const TrialConditions &conditions = recipe.conditions;
    staging.trial = stageTrial(setup, quint64(conditions.seed), conditions.minutes * ticksPerMinute);
    return staging;
}

void TrialView::showStaging(const Staging &staging) {
    if (!staging.trial)
        return showNothing(staging.trial.failure().message.toString());
    m_isStaging = false;
    const std::shared_ptr<const StagedTrial> &trial = *staging.trial;
    const Staging before = std::exchange(m_shown, staging);
    const bool isNew = before.recipe != staging.recipe;
    const TrialConditions &conditions = staging.recipe.conditions;
    m_notice->set(staging.warning.toString(), {});
    m_conditions->offerTrees(trial->arena->couldUseTrees);
    m_runMany->setEnabled(true);
    if (trial != *before.trial)
        m_player->setTrial(trial, isNew ? TrialPlayer::From::Start : TrialPlayer::From::SameMoment);
    if (isNew)
        m_odds->setTrial(trial, quint64(conditions.seed), conditions.minutes * ticksPerMinute);
    if (m_wantsOdds || (isNew && m_pages->currentWidget() == m_odds))
        m_odds->run();
    m_wantsOdds = false;
}

void TrialView::showNothing(const QString &whyNot) {
    m_staging.cancel();
    m_isStaging = false;
    m_shown = {};
    m_notice->set({}, {});
    m_runMany->setEnabled(false);
    m_player->clear(whyNot);
    m_odds->setTrial(nullptr, 0, 0);
}

} // namespace bestiary
