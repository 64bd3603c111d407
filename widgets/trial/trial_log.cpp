#include "widgets/trial/trial_log.h"

#include "core/operations/trial/narration.h"
#include "core/operations/trial/playback.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/painting.h"
#include "widgets/theme/theme.h"
#include "widgets/trial/group_icon.h"

#include <QCursor>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace bestiary {

class TrialLog::Lines final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setTrial(std::shared_ptr<const StagedTrial> trial) {
        beginResetModel();
        staged = std::move(trial);
        past = 0;
        m_icons.clear();
        for (int group = -1; staged && group < staged->groups.size(); ++group)
            m_icons << groupIcon(group);
        endResetModel();
    }

    const TrialEvent &eventAt(const QModelIndex &line) const {
        return staged->recording->events().at(size_t(line.row()));
    }

    int rowCount(const QModelIndex &parent) const override {
        return staged && !parent.isValid() ? int(staged->recording->events().size()) : 0;
    }

    QVariant data(const QModelIndex &line, int role) const override {
        const TrialEvent &event = eventAt(line);
        const bool isDeath = event.what == TrialEvent::What::Kills || event.what == TrialEvent::What::Dies;
        if (role == Qt::DisplayRole)
            return QString(clockOf(event.tick) + "  " +
                           sentenceOf(event, *staged->arena, staged->names).toString());
        if (role == Qt::ToolTipRole)
            return theme::plainToolTip(data(line, Qt::DisplayRole).toString());
        if (role == Qt::DecorationRole)
            return m_icons.value(staged->arena->entrants[event.who].group + 1);
        if (role == Qt::ForegroundRole)
            return theme::color(line.row() >= past ? theme::Role::Dim
                                : isDeath          ? theme::Role::Error
                                                   : theme::Role::Text);
        if (role == Qt::FontRole && opensAction(event.what))
            return boldFont({});
        return {};
    }

    std::shared_ptr<const StagedTrial> staged;
    int past = 0; ///< How many lines have happened.

private:
    QList<QIcon> m_icons; ///< The player's, and then each group's.
};

TrialLog::TrialLog(QWidget *parent) : QListView(parent), m_lines(new Lines(this)) {
    setAccessibleName(tr("Log"));
    setAccessibleDescription(tr("Enter goes to the moment of a line."));
    theme::setLook(this, "flat");
    setModel(m_lines);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 4, 0, 0);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &TrialLog::choose);
}

void TrialLog::setTrial(std::shared_ptr<const StagedTrial> staged) {
    m_lines->setTrial(std::move(staged));
    scrollToTop();
}

void TrialLog::setTime(int tick) {
    const int past = m_lines->staged ? int(m_lines->staged->recording->eventsBy(tick)) : 0;
    if (std::exchange(m_lines->past, past) == past)
        return;
    viewport()->update();
    const bool isPointedAt = underMouse() && rect().contains(mapFromGlobal(QCursor::pos()));
    if (!m_isChoosing && !isPointedAt)
        scrollTo(m_lines->index(std::max(0, past - 1)), PositionAtCenter);
}

void TrialLog::keyPressEvent(QKeyEvent *event) {
    if (isEnter(event->key()))
        choose(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void TrialLog::choose(const QModelIndex &line) {
    const QScopedValueRollback choosing(m_isChoosing, true);
    if (line.isValid())
        emit eventChosen(m_lines->eventAt(line));
}

} // namespace bestiary
