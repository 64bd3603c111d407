#include "widgets/panels/problem_list.h"

#include "core/pack/files.h"
#include "widgets/controls/basics.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace bestiary {
namespace {

QString placeOf(const Diagnostic &problem) {
    return fileNameOf(problem.file) + u':' + QString::number(problem.position.line);
}

/// The parts of a row. When room is short, the message gives way first.
struct RowLayout {
    RowLayout(const Diagnostic &problem, const QRect &row, const QFontMetrics &metrics) {
        const auto part = [&](int left, const QString &text, int room) {
            return QRect(left, row.top(),
                         std::clamp(metrics.horizontalAdvance(text) + 1, 0, std::max(0, room)), row.height());
        };
        icon = QRect(row.left() + 10, row.center().y() - 6, 14, 14);
        place = part(0, placeOf(problem), row.width() / 4);
        place.moveRight(row.right() - 10);
        link = problem.fix.isEmpty() ? QRect() : part(0, problem.fix.label.toString(), row.width() / 3);
        const int left = icon.right() + 8;
        message =
            part(left, problem.message.toString().simplified(), place.left() - left - link.width() - 22);
        link.moveLeft(message.right() + 10);
    }

    QRect icon;
    QRect message;
    QRect link;
    QRect place;
};

} // namespace

class ProblemList::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(ProblemList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override {
        return {0, option.fontMetrics.height() + 10};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        using theme::Role;
        const Diagnostic &problem = m_list->m_problems[index.row()];
        if (option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver))
            painter->fillRect(
                option.rect,
                theme::color(option.state & QStyle::State_HasFocus ? Role::Selection : Role::Button));
        const RowLayout layout(problem, option.rect, option.fontMetrics);
        const auto draw = [&](const QRect &rect, const QString &text, Role role, Qt::TextElideMode mode) {
            painter->setPen(theme::color(role));
            painter->drawText(rect, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text.simplified(), mode, rect.width()));
        };
        iconOf(problem.severity).paint(painter, layout.icon);
        draw(layout.message, problem.message.toString(), Role::Text, Qt::ElideRight);
        draw(layout.link, problem.fix.label.toString(), Role::Link, Qt::ElideMiddle);
        draw(layout.place, placeOf(problem), Role::Dim, Qt::ElideMiddle);
    }

private:
    const ProblemList *m_list;
};

ProblemList::ProblemList(QWidget *parent) : QListView(parent), m_messages(new QStringListModel(this)) {
    theme::setLook(this, "flat");
    setAccessibleName(tr("Problems"));
    setModel(m_messages);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
}

void ProblemList::present(const Diagnostics &problems, bool isChecking) {
    m_isChecking = isChecking;
    viewport()->update();
    m_problems = problems;
    QStringList messages; // For screen readers.
    for (const Diagnostic &problem : problems)
        messages << severityName(problem.severity) + ": " + problem.message.toString() + u' ' +
                        placeOf(problem);
    if (messages != m_messages->stringList()) {
        const int scrolled = verticalScrollBar()->value();
        m_messages->setStringList(messages);
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    viewport()->update();
}

QRect ProblemList::linkRect(int row) const {
    if (row < 0 || row >= m_problems.size())
        return {};
    return RowLayout(m_problems[row], visualRect(m_messages->index(row)), fontMetrics()).link;
}

void ProblemList::paintEvent(QPaintEvent *event) {
    QListView::paintEvent(event);
    if (m_problems.isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme::color(theme::Role::Dim));
        painter.drawText(viewport()->rect().adjusted(12, 8, 0, 0), Qt::AlignTop,
                         m_isChecking ? tr("Checking…") : tr("No problems found."));
    }
}

bool ProblemList::viewportEvent(QEvent *event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int row = indexAt(help->pos()).row();
    const Diagnostic problem = m_problems.value(row);
    QToolTip::showText(
        help->globalPos(),
        row < 0 ? QString() : theme::plainToolTip(problem.message.toString() + u'\n' + problem.file), this);
    return true;
}

void ProblemList::mouseMoveEvent(QMouseEvent *event) {
    QListView::mouseMoveEvent(event);
    viewport()->setCursor(linkRect(indexAt(event->pos()).row()).contains(event->pos())
                              ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
}

void ProblemList::mouseReleaseEvent(QMouseEvent *event) {
    QListView::mouseReleaseEvent(event);
    const int row = indexAt(event->pos()).row();
    if (event->button() == Qt::LeftButton && !std::exchange(m_isSecondClick, false))
        activate(row, linkRect(row).contains(event->pos()));
}

void ProblemList::mouseDoubleClickEvent(QMouseEvent *) {
    m_isSecondClick = true; // By now the next problem, with its own fix, may be under the pointer.
}

void ProblemList::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        activate(currentIndex().row(), event->modifiers() & Qt::ControlModifier);
    else
        QListView::keyPressEvent(event);
}

void ProblemList::activate(int row, bool fix) {
    if (row < 0)
        return;
    const Diagnostic problem = m_problems[row]; // A copy: the list changes under these signals.
    emit chosen(problem);
    if (fix && !problem.fix.isEmpty())
        emit fixChosen(problem.fix);
}

} // namespace bestiary
