#include "widgets/panels/problem_list.h"

#include "widgets/controls/keyboard.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/panels/problem_row.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <map>

namespace bestiary {
namespace {

/// Measuring thousands of rows would be felt at each key. Going to a later one brings its file's to the top.
constexpr int mostWrapped = 40;

class RowDelegate final : public QStyledItemDelegate {
public:
    explicit RowDelegate(ProblemList *list) : QStyledItemDelegate(list), m_list(*list) {}

    /// Rows are kept, since going to another creature only brings the same ones in another order.
    const ProblemRow &rowAt(int row) const {
        constexpr size_t mostKept = 1000;
        if (const std::pair now(m_list.font(), m_list.viewport()->width());
            std::exchange(m_basis, now) != now || m_rows.size() > mostKept)
            m_rows.clear();
        const Diagnostic &problem = m_list.problems()[row];
        const int mostLines = row < mostWrapped ? 5 : 1;
        const Key key{problem.message.toString(), placeOf(problem),
                      problem.fix.isEmpty() ? QString() : problem.fix.label.toString(), problem.severity,
                      mostLines};
        return m_rows.try_emplace(key, problem, m_basis.first, m_basis.second, mostLines).first->second;
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        return {0, index.row() < mostWrapped ? rowAt(index.row()).height()
                                             : ProblemRow::heightOf(option.font, 1)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        using theme::Role;
        if (option.state & (QStyle::State_HasFocus | QStyle::State_MouseOver))
            painter->fillRect(
                option.rect,
                theme::color(option.state & QStyle::State_HasFocus ? Role::Selection : Role::Button));
        painter->translate(option.rect.topLeft());
        rowAt(index.row()).paint(*painter);
        painter->translate(-option.rect.topLeft());
    }

private:
    using Key = std::tuple<QString, QString, QString, Severity, int>;

    const ProblemList &m_list;
    mutable std::pair<QFont, int> m_basis; ///< With the width.
    mutable std::map<Key, ProblemRow> m_rows;
};

} // namespace

/// Its text is for screen readers.
class ProblemList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Diagnostics &problems() const { return m_problems; }

    /// Returns whether the rows read differently.
    bool setProblems(const Diagnostics &problems) {
        const bool readAlike =
            std::ranges::equal(problems, m_problems, [](const Diagnostic &a, const Diagnostic &b) {
                return a.file == b.file && a.position.line == b.position.line && a.message == b.message &&
                       a.severity == b.severity && a.fix.label == b.fix.label;
            });
        if (!readAlike)
            beginResetModel();
        m_problems = problems;
        if (!readAlike)
            endResetModel();
        return !readAlike;
    }

    int rowCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(m_problems.size());
    }

    QVariant data(const QModelIndex &index, int role) const override {
        const Diagnostic &problem = m_problems[index.row()];
        if (role == Qt::DisplayRole)
            return wordFor(problem.severity) + ": " + problem.message.toString() + u' ' + placeOf(problem);
        return role == Qt::AccessibleDescriptionRole ? problem.fix.label.toString() : QVariant();
    }

private:
    Diagnostics m_problems;
};

ProblemList::ProblemList(QWidget *parent) : QListView(parent), m_model(new Model(this)) {
    theme::setLook(this, "flat");
    setAccessibleName(tr("Problems"));
    setAccessibleDescription(tr("Enter goes to a problem, and Ctrl+Enter applies its fix."));
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change where rows wrap.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
}

const Diagnostics &ProblemList::problems() const {
    return m_model->problems();
}

void ProblemList::present(const Diagnostics &problems, bool isChecking) {
    setChecking(isChecking);
    const int scrolled = verticalScrollBar()->value();
    const int current = currentIndex().row();
    if (m_model->setProblems(problems)) {
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
        if (hasFocus())
            setCurrentIndex(m_model->index(std::min(std::max(current, 0), int(problems.size()) - 1)));
        viewport()->update();
    }
}

void ProblemList::setChecking(bool isChecking) {
    if (std::exchange(m_isChecking, isChecking) != isChecking)
        viewport()->update();
}

void ProblemList::setUnready(bool isUnready) {
    if (std::exchange(m_isUnready, isUnready) != isUnready)
        viewport()->update();
}

QString ProblemList::textWhenEmpty() const {
    if (m_isChecking)
        return tr("Checking…");
    return m_isUnready ? tr("It loads, but is not ready to play. See the checklist above the form.")
                       : tr("No problems found.");
}

QRect ProblemList::linkRect(int row) const {
    if (row < 0 || row >= problems().size())
        return {};
    const ProblemRow &laidOut = static_cast<const RowDelegate *>(itemDelegate())->rowAt(row);
    return laidOut.link().translated(visualRect(m_model->index(row)).topLeft());
}

void ProblemList::resizeEvent(QResizeEvent *event) {
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
    QListView::resizeEvent(event);
}

void ProblemList::paintEvent(QPaintEvent *event) {
    QListView::paintEvent(event);
    if (problems().isEmpty()) {
        QPainter painter(viewport());
        if (hasFocus())
            painter.fillRect(0, 0, width(), ProblemRow::heightOf(font(), 1),
                             theme::color(theme::Role::Selection));
        painter.setPen(theme::color(theme::Role::Dim));
        painter.drawText(viewport()->rect().adjusted(12, 5, 0, 0), Qt::AlignTop, textWhenEmpty());
    }
}

bool ProblemList::viewportEvent(QEvent *event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int row = indexAt(help->pos()).row();
    const Diagnostic problem = problems().value(row);
    QToolTip::showText(help->globalPos(),
                       row < 0 ? QString()
                               : theme::plainToolTip(problem.message.toString() + u'\n' + problem.file +
                                                     u'\n' + accessibleDescription()),
                       this);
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
    if (!isEnter(event->key()))
        return QListView::keyPressEvent(event);
    const int row = currentIndex().row();
    const bool fixes = (event->modifiers() & Qt::ControlModifier) && !problems().value(row).fix.isEmpty();
    activate(row, fixes);
    if (fixes) { // So that the next press fixes the next one.
        setFocus(Qt::ShortcutFocusReason);
        setCurrentIndex(m_model->index(std::min(row, int(problems().size()) - 1)));
    }
}

void ProblemList::contextMenuEvent(QContextMenuEvent *event) {
    const int row = currentIndex().row();
    if (row < 0)
        return;
    const Diagnostic problem = problems()[row];
    QMenu menu(this);
    menu.addAction(tr("Go there"), this, [&] { emit chosen(problem); });
    if (!problem.fix.isEmpty()) {
        menu.addAction(theme::plainCaption(problem.fix.label.toString()) + u'\t' +
                           QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText),
                       this, [&] {
                           emit chosen(problem);
                           emit fixChosen(problem.fix);
                       });
    }
    menu.addAction(tr("Copy"), this, [text = currentIndex().data().toString()] {
        QGuiApplication::clipboard()->setText(text);
    });
    if (isSignalConnected(QMetaMethod::fromSignal(&ProblemList::explanationRequested)))
        menu.addAction(tr("Look “%1” up in the manual").arg(problem.code), this,
                       [&] { emit explanationRequested(problem.code); });
    menu.exec(event->globalPos());
}

void ProblemList::activate(int row, bool fix) {
    if (row < 0)
        return;
    const Diagnostic problem = problems()[row]; // A copy: the list changes under these signals.
    emit chosen(problem);
    if (fix && !problem.fix.isEmpty())
        emit fixChosen(problem.fix);
}

} // namespace bestiary
