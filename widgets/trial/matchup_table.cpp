#include "widgets/trial/matchup_table.h"

#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <functional>

namespace bestiary {
namespace {

using theme::Role;

constexpr qsizetype mostShown = 80;
constexpr int toneRole = Qt::UserRole;

/// Draws a cell's two lines on a tile in its tone: the verdict, and under it the blows.
class TileDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const QString text = index.data().toString();
        const auto tone = Role(index.data(toneRole).toInt());
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        const QColor fill = tintOf(tone, text.isEmpty() ? 0 : tone == Role::Dim ? 0.07F : 0.2F);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::color(Role::Link), 2)
                                                                      : Qt::NoPen);
        painter->setBrush(fill);
        painter->drawRoundedRect(tile, 5, 5);
        const int middle = tile.center().y() + 1;
        painter->setPen(theme::color(tone));
        painter->drawText(QRect(tile.topLeft(), QPoint(tile.right(), middle - 1)),
                          Qt::AlignHCenter | Qt::AlignBottom, text.section(u'\n', 0, 0));
        painter->setPen(theme::color(tone == Role::Dim ? Role::Dim : Role::Text));
        painter->drawText(QRect(QPoint(tile.left(), middle), tile.bottomRight()),
                          Qt::AlignHCenter | Qt::AlignTop, text.section(u'\n', 1));
        painter->restore();
    }
};

/// Its details are put in words only when they are asked for.
class Cell final : public QTableWidgetItem {
public:
    explicit Cell(std::function<QString()> details) : m_details(std::move(details)) {}

    QVariant data(int role) const override {
        return role == Qt::ToolTipRole                 ? theme::plainToolTip(m_details())
               : role == Qt::AccessibleDescriptionRole ? m_details()
                                                       : QTableWidgetItem::data(role);
    }

private:
    std::function<QString()> m_details;
};

} // namespace

MatchupTable::MatchupTable(QWidget *parent)
    : QWidget(parent), m_caption(wrappingLabel({}, "dim")), m_table(new QTableWidget) {
    m_table->setAccessibleName(tr("Who beats whom"));
    m_table->setItemDelegate(new TileDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setCornerButtonEnabled(false);
    if (auto *corner = m_table->findChild<QAbstractButton *>())
        corner->setAccessibleName(tr("Corner of the table"));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 18);
    for (QHeaderView *header : {m_table->verticalHeader(), m_table->horizontalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
    }
    m_caption->setContentsMargins(10, 8, 10, 8);
    QBoxLayout *layout = column(this);
    layout->addWidget(m_caption);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(m_table, &QTableWidget::cellActivated, this,
            [this](int own, int other) { emit pairChosen(m_files.value(own), m_files.value(other)); });
}

void MatchupTable::present(const Snapshot &files, const QList<Candidate> &candidates) {
    QList<Subject> subjects;
    QStringList names;
    m_files.clear();
    for (const Candidate &candidate : candidates.mid(0, mostShown)) {
        if (const Subject subject(files, candidate.creature); !subject.document->error) {
            subjects << subject;
            names << fontMetrics().elidedText(candidate.name, Qt::ElideRight,
                                              22 * fontMetrics().averageCharWidth());
            m_files << candidate.creature.file;
        }
    }
    QList<std::shared_ptr<const json::Document>> documents;
    for (const Subject &subject : std::as_const(subjects))
        documents << subject.document;
    const bool hasSameFiles = std::exchange(m_documents, documents) == documents;
    if (std::exchange(m_names, names) == names && hasSameFiles && !names.isEmpty())
        return;
    const QString guide = tr("What each row does about each column, when it is hungry and on open ground. "
                             "Double-click a cell to put the two in the pen.");
    m_caption->setText(candidates.size() > mostShown
                           ? guide + u' ' + tr("Only the first %1 creatures are shown.").arg(mostShown)
                           : guide);
    const int count = int(subjects.size());
    m_table->setRowCount(count);
    m_table->setColumnCount(count);
    if (count == 0)
        return;
    m_table->setHorizontalHeaderLabels(names);
    m_table->setVerticalHeaderLabels(names);
    const QList<QList<Matchup>> all = subjects.first().game().play()->matchups(subjects, subjects);
    QSet<QString> texts(names.cbegin(), names.cend());
    for (int own = 0; own < count; ++own) {
        for (int other = 0; other < count; ++other) {
            auto *cell = new Cell([all, names, own, other] {
                return own == other ? tr("A creature never attacks its own species.")
                                    : detailsOf(all[own][other], all[other][own], names[own], names[other]);
            });
            if (own != other)
                fill(*cell, all[own][other], all[other][own]);
            texts << cell->text();
            m_table->setItem(own, other, cell);
        }
    }
    int widest = 0;
    for (const QString &text : std::as_const(texts))
        widest = std::max(widest, fontMetrics().size(0, text).width());
    m_table->horizontalHeader()->setDefaultSectionSize(widest + 20);
}

void MatchupTable::fill(QTableWidgetItem &cell, const Matchup &own, const Matchup &other) {
    const auto [verdict, tone] =
        own.hunts && own.catches    ? std::pair(tr("Hunts, catches"), Role::Error)
        : own.hunts && own.canMeet  ? std::pair(tr("Hunts, too slow"), Role::Warning)
        : own.hunts                 ? std::pair(tr("Hunts, cannot reach"), Role::Warning)
        : own.flees && !other.hunts ? std::pair(tr("Flees"), Role::Link)
        : own.flees && other.catches
            ? std::pair(own.fightsBack ? tr("Flees, then fights") : tr("Flees, is caught"), Role::Link)
        : own.flees                     ? std::pair(tr("Flees, escapes"), Role::String)
        : other.hunts && own.fightsBack ? std::pair(tr("Fights back"), Role::Keyword)
        : other.hunts                   ? std::pair(tr("Is prey"), Role::Keyword)
                                        : std::pair(tr("Leaves alone"), Role::Dim);
    const Text blows = !own.canAttack    ? Text::tr("no attack")
                       : own.blowsToKill ? Text::tr("%n blow(s) to kill", nullptr, *own.blowsToKill)
                                         : Text::tr("no damage");
    cell.setText(verdict + u'\n' + blows.toString());
    cell.setData(toneRole, int(tone));
}

QString MatchupTable::detailsOf(const Matchup &own, const Matchup &other, const QString &name,
                                const QString &otherName) {
    const auto chase = [](const Matchup &matchup, const QString &hunter, const QString &prey) {
        if (!matchup.hunts)
            return Text();
        return (matchup.escapeSpeed > 0 ? Text::tr("%1 chases at %3 blocks a second, and %2 flees at %4.")
                                        : Text::tr("%1 chases at %3 blocks a second, and %2 does not flee."))
            .arg(hunter)
            .arg(prey)
            .arg(matchup.chaseSpeed, 1)
            .arg(matchup.escapeSpeed, 1);
    };
    const auto blow = [](const Matchup &matchup, const QString &attacker) {
        return !matchup.canAttack ? Text::tr("%1 has no attack.").arg(attacker)
                                  : Text::tr("%1 deals %2 a blow, from %3 blocks between their centres.")
                                        .arg(attacker)
                                        .arg(matchup.damagePerBlow, 2)
                                        .arg(matchup.reachBetweenCentres, 2);
    };
    return Text::joined({chase(own, name, otherName), chase(other, otherName, name), blow(own, name),
                         blow(other, otherName)},
                        "\n")
        .toString();
}

} // namespace bestiary
