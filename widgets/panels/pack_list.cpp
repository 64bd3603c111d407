#include "widgets/panels/pack_list.h"

#include "core/operations/overriding.h"
#include "widgets/controls/keyboard.h"
#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/panels/distinct_names.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>

namespace bestiary {

namespace {

bool fits(const QString &text, const QPainter &painter, int width) {
    return painter.fontMetrics().horizontalAdvance(text) < width;
}

/// The namespace gives way first, since the name is what tells creatures apart.
QString shortenedId(const QString &id, const QStringList &others, const QFontMetrics &metrics, int width) {
    const qsizetype colon = std::max<qsizetype>(0, id.indexOf(u':'));
    if (colon == 0)
        return elidedApart(id, others, metrics, width);
    const QString name = id.mid(colon);
    const QString space =
        metrics.elidedText(id.left(colon), Qt::ElideRight, width - metrics.horizontalAdvance(name) - 1);
    return metrics.elidedText(space + name, Qt::ElideRight, width);
}

} // namespace

using theme::Role;

class PackList::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(PackList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const int line = option.fontMetrics.height();
        return {0, rowAt(index).line ? line + 8 : rowAt(index).isHeading() ? line + 14 : 2 * line + 14};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        const Row &row = rowAt(index);
        const bool isHeading = row.isHeading();
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool isCurrent = !row.creature.file.isEmpty() && row.creature.file == m_list->m_current;
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme::color(Role::Link))
                                                              : QPen(Qt::NoPen));
        painter->setBrush(isCurrent                                ? theme::color(Role::Selection)
                          : option.state & QStyle::State_MouseOver ? theme::color(Role::Button)
                                                                   : Qt::transparent);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -0.5), 6, 6);

        QRect area = option.rect.adjusted(5, 5, -5, -4);
        if (row.line) {
            paintFile(painter, row, option.rect.adjusted(5, 1, -5, 0));
            painter->restore();
            return;
        }
        if (isHeading) {
            theme::icon("more", Role::Dim).paint(painter, area.right() - 14, area.center().y() - 7, 16, 16);
            area.setRight(area.right() - 18);
        } else {
            const QRect tile(area.topLeft(), QSize(area.height() + 6, area.height()));
            paintThumbnail(*painter, tile, Role::Bar, m_list->m_thumbnails(row.creature));
            area.setLeft(tile.right() + 9);
        }
        paintBadge(painter, row, area);
        paintText(painter, row, area, isHeading);
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                   const QModelIndex &index) override {
        if (!index.isValid())
            return false;
        const Row &row = rowAt(index);
        const QStringList places = row.isHeading() ? row.creature.pack.roots
                                                   : QStringList{row.line ? row.line->path : row.creature.id};
        QToolTip::showText(
            event->globalPos(),
            theme::plainToolTip(
                (QStringList{row.title} + places << tally(row.problems).toString()).join(u'\n')),
            view);
        return true;
    }

private:
    const Row &rowAt(const QModelIndex &index) const { return m_list->m_rows[index.row()]; }

    void paintFile(QPainter *painter, const Row &row, QRect area) const {
        const char *icon = !row.line->isFolder                           ? "file"
                           : m_list->m_unfolded.contains(row.line->path) ? "expanded"
                                                                         : "collapsed";
        area.setLeft(area.left() + 9 * std::min(row.line->depth, 6));
        theme::icon(icon, Role::Dim).paint(painter, area.left(), area.center().y() - 7, 16, 16);
        area.setLeft(area.left() + 20);
        paintBadge(painter, row, area);
        const QString mark = row.isModified ? " •" : "";
        const QFontMetrics metrics = painter->fontMetrics();
        painter->setPen(theme::color(Role::Text));
        painter->drawText(
            area, Qt::AlignVCenter,
            metrics.elidedText(row.title, Qt::ElideMiddle, area.width() - metrics.horizontalAdvance(mark)) +
                mark);
    }

    /// The count of the worst kind, after its icon. Hints get no badge.
    static void paintBadge(QPainter *painter, const Row &row, QRect &area) {
        const auto worst = worstOf(row.problems);
        if (worst < Severity::Warning)
            return;
        const QString count = QString::number(countOf(row.problems, *worst));
        painter->setPen(theme::color(colorOf(*worst)));
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, count);
        area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(count) - 20);
        iconOf(*worst).paint(painter, area.right() + 5, area.center().y() - 6, 14, 14);
    }

    QStringList textsOf(QString Row::*text) const {
        QStringList all;
        for (const Row &row : m_list->m_rows)
            all << row.*text;
        return all;
    }

    void paintText(QPainter *painter, const Row &row, QRect area, bool isHeading) const {
        QFont font = painter->font();
        font.setBold(isHeading);
        painter->setFont(font);
        const QString mark = row.isModified ? " •" : "";
        const int reserved =
            painter->fontMetrics().horizontalAdvance(mark + (isHeading ? "  " + row.detail : QString()));
        const int room = area.width() - reserved;
        const QString title = (fits(row.title, *painter, room) ? row.title
                                                               : elidedApart(row.title, textsOf(&Row::title),
                                                                             painter->fontMetrics(), room)) +
                              mark;
        painter->setPen(theme::color(Role::Text));
        painter->drawText(area, isHeading ? Qt::AlignVCenter : Qt::AlignTop, title);
        if (isHeading)
            area.setLeft(area.left() + painter->fontMetrics().horizontalAdvance(title + u' '));
        font.setBold(false);
        painter->setFont(smallerFont(font));
        if (!row.mark.isEmpty()) {
            painter->setPen(theme::color(Role::Link));
            painter->drawText(area, Qt::AlignBottom, row.mark);
            return;
        }
        painter->setPen(theme::color(Role::Dim));
        painter->drawText(
            area, isHeading ? Qt::AlignVCenter : Qt::AlignBottom,
            fits(row.detail, *painter, area.width())
                ? row.detail
                : shortenedId(row.detail, textsOf(&Row::detail), painter->fontMetrics(), area.width()));
    }

    const PackList *m_list;
};

/// Adds for screen readers what the delegate paints.
class PackList::Titles final : public QStringListModel {
public:
    explicit Titles(PackList *list) : QStringListModel(list), m_list(list) {}

    QVariant data(const QModelIndex &index, int role) const override {
        if (role != Qt::AccessibleDescriptionRole)
            return QStringListModel::data(index, role);
        const Row row = m_list->m_rows.value(index.row());
        return Text::joined({Text::verbatim(row.detail), Text::verbatim(row.mark), tally(row.problems),
                             row.isModified ? Text::tr("unsaved") : Text()},
                            ", ")
            .toString();
    }

private:
    const PackList *m_list;
};

PackList::PackList(ThumbnailSource thumbnails, QWidget *parent)
    : QWidget(parent),
      m_thumbnails(std::move(thumbnails)),
      m_filter(new QLineEdit),
      m_view(new QListView),
      m_titles(new Titles(this)) {
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter creatures"));
    m_filter->setAccessibleName(tr("Filter creatures"));
    m_filter->setClearButtonEnabled(true);
    theme::setLook(m_view, "flat");
    m_view->setAccessibleName(tr("Packs and creatures"));
    m_view->setModel(m_titles);
    m_view->setItemDelegate(new Delegate(this));
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setMouseTracking(true);
    QBoxLayout *layout = column(this, 6);
    layout->setContentsMargins(8, 8, 6, 0);
    layout->addWidget(m_filter);
    layout->addWidget(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, &PackList::rebuild);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                const QString file =
                    selected.isEmpty() ? QString() : m_rows[selected.first().top()].creature.file;
                if (!m_selecting && !file.isEmpty())
                    emit creatureChosen(file);
            });
    connect(m_view, &QListView::clicked, this, &PackList::activate);
    m_view->installEventFilter(this);
    m_filter->installEventFilter(this);
    setFocusProxy(m_view);
    connect(m_view, &QListView::customContextMenuRequested, this, [this](QPoint position) {
        requestMenu(m_view->indexAt(position).row(), m_view->viewport()->mapToGlobal(position));
    });
}

bool PackList::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::ContextMenu && watched == m_view) { // The mouse's go to the viewport.
        const QModelIndex current = m_view->currentIndex();
        requestMenu(current.row(), m_view->viewport()->mapToGlobal(m_view->visualRect(current).bottomLeft()));
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == 0)
        return false;
    if (watched == m_filter) {
        if (!isEnter(key) && key != Qt::Key_Down)
            return false;
        const auto first =
            std::ranges::find_if(m_rows, [](const Row &row) { return !row.creature.file.isEmpty(); });
        m_view->setCurrentIndex(m_titles->index(int(first - m_rows.begin())));
        m_view->setFocus(Qt::TabFocusReason);
        return true;
    }
    const Row row = m_rows.value(m_view->currentIndex().row());
    const bool folds = row.line && row.line->isFolder &&
                       key == (m_unfolded.contains(row.line->path) ? Qt::Key_Left : Qt::Key_Right);
    if (isEnter(key) && !row.creature.file.isEmpty())
        emit entered(row.creature.file);
    else if (folds || isEnter(key) || key == Qt::Key_Space)
        activate(m_view->currentIndex());
    else
        return false;
    return true;
}

void PackList::activate(const QModelIndex &index) {
    const int number = index.row();
    const Row row = m_rows.value(number);
    if (row.isHeading()) {
        requestMenu(number, m_view->viewport()->mapToGlobal(m_view->visualRect(index).bottomLeft()));
    } else if (row.line && row.line->isFolder) {
        if (!m_unfolded.remove(row.line->path))
            m_unfolded << row.line->path;
        const int scrolled = m_view->verticalScrollBar()->value();
        rebuild();
        m_view->setCurrentIndex(m_titles->index(number));
        m_view->verticalScrollBar()->setValue(scrolled);
    }
}

void PackList::requestMenu(int row, QPoint globalPosition) {
    if (const Row chosen = m_rows.value(row); chosen.creature.pack.game)
        emit menuRequested(chosen.creature.pack, chosen.line ? QString() : chosen.creature.file,
                           globalPosition);
}

void PackList::present(const Snapshot &files, const QList<PackStatus> &packs, const QSet<QString> &unsaved) {
    m_files = files;
    m_packs = packs;
    m_modified = unsaved;
    m_marks.clear();
    const QHash<QString, Creature> originals = originalsIn(files, packs);
    for (const auto &[file, original] : originals.asKeyValueRange()) {
        m_marks.insert(file, tr("Override", "a creature that replaces a library's"));
        m_marks.insert(original.file, tr("Overridden"));
    }
    rebuild();
}

void PackList::addFileRows(const PackStatus &status, const QString &filter) {
    for (const FileLine &line : fileLines(m_files, status, m_unfolded, filter)) {
        const auto isHere = [&](const QString &file) {
            return std::ranges::binary_search(line.places, file);
        };
        Diagnostics problems = status.otherProblems;
        problems.removeIf([&](const Diagnostic &problem) { return !isHere(problem.file); });
        m_rows << Row{{status.pack, line.isFolder ? QString() : line.path},
                      line.title,
                      {},
                      problems,
                      std::ranges::any_of(m_modified, isHere),
                      line};
    }
}

void PackList::rebuild() {
    const QString filter = m_filter->text().trimmed();
    m_rows.clear();
    for (const PackStatus &status : std::as_const(m_packs)) {
        const bool modified =
            std::ranges::any_of(m_modified, [&](const QString &file) { return status.pack.holds(file); });
        m_rows << Row{{status.pack},
                      status.name,
                      status.pack.isLoose ? QString() : QString::number(status.creatures.size()),
                      status.otherProblems,
                      modified};
        if (status.pack.isLibrary)
            m_rows.last().detail += " · " + tr("library");
        if (status.pack.roots.size() > 1 && !status.pack.game->layout().listsOtherFiles())
            m_rows.last().detail += " · " + tr("2 folders");
        if (filter.isEmpty())
            addFileRows(status, filter);
        const qsizetype first = m_rows.size();
        for (const auto &[creature, name, problems] : status.creatures) {
            if (name.contains(filter, Qt::CaseInsensitive) ||
                creature.id.contains(filter, Qt::CaseInsensitive))
                m_rows << Row{creature,
                              name,
                              creature.id,
                              problems,
                              m_modified.contains(creature.file),
                              {},
                              m_marks.value(creature.file)};
        }
        std::stable_sort(m_rows.begin() + first, m_rows.end(), [](const Row &a, const Row &b) {
            return a.title.compare(b.title, Qt::CaseInsensitive) < 0;
        });
        if (!filter.isEmpty()) // Creatures are what is mostly looked for.
            addFileRows(status, filter);
    }
    QStringList titles;
    for (const Row &row : std::as_const(m_rows))
        titles << row.title;
    if (titles != m_titles->stringList()) {
        const int scrolled = m_view->verticalScrollBar()->value();
        m_titles->setStringList(titles);
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(scrolled);
        setCurrentFile(m_current);
    }
    m_view->viewport()->update();
}

void PackList::setCurrentFile(const QString &file) {
    repaintRow(m_current);
    m_current = file;
    const QScopedValueRollback selecting(m_selecting, true);
    const auto found = std::ranges::find(m_rows, file, [](const Row &row) { return row.creature.file; });
    const QModelIndex index = file.isEmpty() ? QModelIndex() : m_titles->index(int(found - m_rows.begin()));
    const bool isOutOfSight =
        index != m_view->currentIndex() && !m_view->viewport()->rect().intersects(m_view->visualRect(index));
    m_view->setCurrentIndex(index);
    if (isOutOfSight)
        m_view->scrollTo(index, QAbstractItemView::PositionAtCenter);
    repaintRow(file);
}

void PackList::clearFilter() {
    m_filter->clear();
}

void PackList::repaintRow(const QString &file) {
    for (int row = 0; row < m_rows.size() && !file.isEmpty(); ++row) {
        if (m_rows.at(row).creature.file == file)
            m_view->update(m_titles->index(row));
    }
}

} // namespace bestiary
