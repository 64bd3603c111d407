#include "widgets/trial/odds_view.h"

#include "core/operations/trial/narration.h"
#include "core/operations/trial/playback.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/trial/group_icon.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QtConcurrentRun>

namespace bestiary {
namespace {

enum Column { Sentence, Share, When };
constexpr int shareRole = Qt::UserRole;
constexpr int colorRole = Qt::UserRole + 1;

/// Draws a bar beside the percentage, and gives rows some air.
class ShareDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(24, 12);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != Share)
            return;
        QRectF bar = option.rect.adjusted(option.fontMetrics.horizontalAdvance("100%") + 16, 0, -16, 0);
        bar = {bar.left(), bar.center().y() - 6, bar.width(), 12};
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::color(theme::Role::Button));
        painter->drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * index.data(shareRole).toDouble());
        painter->setBrush(index.data(colorRole).value<QColor>());
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }
};

} // namespace

OddsView::OddsView(QWidget *parent)
    : QWidget(parent),
      m_status(wrappingLabel({}, "dim")),
      m_bar(new QProgressBar),
      m_button(new QPushButton),
      m_list(new QTreeWidget) {
    m_bar->setAccessibleName(tr("Runs done"));
    m_bar->setRange(0, runs);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(8);
    m_list->setAccessibleName(tr("Odds"));
    m_list->setHeaderLabels({tr("What happens"), tr("In how many runs"), tr("Usually first at")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setItemDelegate(new ShareDelegate(m_list));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Share, QHeaderView::Stretch);
    QBoxLayout *top = row(nullptr, 12);
    top->addWidget(m_status, 1);
    top->addWidget(m_bar, 1);
    top->addWidget(m_button);
    QBoxLayout *layout = column(this, 8);
    layout->setContentsMargins(10, 6, 10, 10);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    setFocusProxy(m_list);

    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, &OddsView::refresh);
    connect(m_button, &QPushButton::clicked, this, [this] { isRunning() ? cancel() : run(); });
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (const Result<QList<Outcome>> outcomes = m_work.result(); outcomes && m_progress) {
            m_progress.reset();
            showOutcomes(*outcomes);
        }
    });
    refresh();
}

OddsView::~OddsView() {
    if (m_progress)
        m_progress->cancelled = true;
}

void OddsView::setTrial(std::shared_ptr<const StagedTrial> staged, quint64 seed, int ticks) {
    m_staged = std::move(staged);
    m_seed = seed;
    m_ticks = ticks;
    m_list->clear();
    cancel();
}

void OddsView::run() {
    if (!m_staged || isRunning() || m_list->topLevelItemCount() > 0)
        return;
    m_progress = std::make_shared<Progress>();
    m_work.setFuture(
        QtConcurrent::run([arena = m_staged->arena, seed = m_seed, ticks = m_ticks, progress = m_progress] {
            return oddsOf(*arena, seed, runs, ticks, *progress);
        }));
    m_poll.start();
    refresh();
}

void OddsView::cancel() {
    if (const std::shared_ptr<Progress> progress = std::exchange(m_progress, nullptr))
        progress->cancelled = true;
    refresh();
}

void OddsView::showOutcomes(const QList<Outcome> &outcomes) {
    for (const Outcome &outcome : outcomes) {
        auto *item = new QTreeWidgetItem(
            m_list, {sentenceOf(outcome, *m_staged->arena, m_staged->groupNames).toString(),
                     tr("%1%").arg(100 * outcome.runs / runs),
                     outcome.medianTick ? clockOf(*outcome.medianTick) : QString()});
        item->setIcon(Sentence, groupIcon(outcome.group));
        item->setData(Share, shareRole, double(outcome.runs) / runs);
        item->setData(Share, colorRole, colorOfGroup(outcome.group));
    }
    refresh();
}

void OddsView::refresh() {
    const bool hasOdds = m_list->topLevelItemCount() > 0;
    if (!isRunning())
        m_poll.stop();
    m_bar->setVisible(isRunning());
    m_bar->setValue(isRunning() ? m_progress->done.load() : 0);
    m_button->setText(isRunning() ? tr("Cancel") : tr("Run %1").arg(runs));
    m_button->setVisible(!hasOdds && m_staged);
    m_status->setText(isRunning() ? tr("%1 of %2 runs done").arg(m_bar->value()).arg(runs)
                      : hasOdds   ? tr("%1 runs of %2 min, with the seeds from %3 up.")
                                      .arg(runs)
                                      .arg(m_ticks / ticksPerMinute)
                                      .arg(m_seed)
                                : tr("One run may be luck. Many give the odds."));
}

} // namespace bestiary
