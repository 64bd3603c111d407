#include "widgets/controls/picker.h"

#include "widgets/controls/keyboard.h"
#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

#include <algorithm>

namespace bestiary {
namespace {

enum { IdRole = Qt::UserRole, DetailRole, SearchRole };

class EntryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override {
        return {0, option.fontMetrics.height() + 10};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override {
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect,
                              theme::color(option.state & QStyle::State_Selected ? theme::Role::Selection
                                                                                 : theme::Role::Button));
        QRect area = option.rect.adjusted(8, 0, -8, 0);
        const QFontMetrics &metrics = option.fontMetrics;
        const QString label = metrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width());
        painter->setPen(theme::color(theme::Role::Text));
        painter->drawText(area, Qt::AlignVCenter, label);
        area.setLeft(area.left() + metrics.horizontalAdvance(label) + 16);
        painter->setPen(theme::color(theme::Role::Dim));
        paintElided(*painter, area, Qt::AlignVCenter | Qt::AlignRight, index.data(DetailRole).toString());
    }
};

class EntryCompleter final : public QCompleter {
public:
    using QCompleter::QCompleter;

    QString pathFromIndex(const QModelIndex &index) const override { return index.data(IdRole).toString(); }
};

QStandardItem *itemOf(const Picker::Entry &entry) {
    auto *item = new QStandardItem(entry.label);
    item->setData(entry.id, IdRole);
    item->setData(entry.detail, DetailRole);
    item->setAccessibleDescription(entry.detail);
    item->setToolTip(theme::plainToolTip(entry.help));
    return item;
}

/// So that "cafe" finds "Café".
QString withoutAccents(const QString &text) {
    QString bare = text.normalized(QString::NormalizationForm_D);
    bare.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return bare;
}

/// Lower is better; nothing when the entry lacks one of the words, which come without accents.
std::optional<qsizetype> rankOf(const Picker::Entry &entry, const QStringList &words) {
    const QString label = withoutAccents(entry.label);
    const QString text = label + u' ' + withoutAccents(entry.detail + u' ' + entry.key + u' ' + entry.help);
    if (!std::ranges::all_of(words,
                             [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); }))
        return std::nullopt;
    const QString query = words.join(u' ');
    if (label.compare(query, Qt::CaseInsensitive) == 0 || entry.key == query ||
        entry.key.endsWith(u':' + query))
        return 0;
    // A label may start with its kind or its namespace, as in "Goal: Tempt".
    const QString name = label.section(u':', -1).trimmed();
    if (name.compare(query, Qt::CaseInsensitive) == 0)
        return 1;
    if (label.startsWith(query, Qt::CaseInsensitive))
        return 2;
    if (name.startsWith(query, Qt::CaseInsensitive))
        return 3;
    if ((u' ' + label).contains(u' ' + query, Qt::CaseInsensitive))
        return 4;
    return label.contains(query, Qt::CaseInsensitive) ? 5 : 6;
}

} // namespace

Picker::Picker(QWidget *parent, Options options, Callback onChosen)
    : QFrame(parent, Qt::Popup),
      m_options(std::move(options)),
      m_onChosen(std::move(onChosen)),
      m_search(new QLineEdit),
      m_list(new QListView),
      m_shown(new QStandardItemModel(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    theme::setLook(this, "popup");
    m_search->setPlaceholderText(m_options.prompt);
    m_search->setAccessibleName(m_options.prompt);
    m_search->installEventFilter(this);
    theme::setLook(m_list, "flat");
    m_list->setAccessibleName(tr("Matches"));
    m_list->setModel(m_shown);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setMouseTracking(true);

    QBoxLayout *layout = column(this, 6);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_list, &QListView::clicked, this, &Picker::choose);
    narrow();
}

void Picker::openUnder(QWidget *anchor, int width, Options options, Callback onChosen) {
    auto *picker = new Picker(anchor, std::move(options), std::move(onChosen));
    picker->popUp(anchor->mapToGlobal(anchor->rect().bottomLeft()), width);
}

void Picker::popUp(QPoint position, int width) {
    const QRect bounds =
        (parentWidget()->window()->geometry() & parentWidget()->screen()->availableGeometry())
            .adjusted(4, 4, -4, -4);
    resize(QSize(width, 340).boundedTo(bounds.size()));
    move(std::max(bounds.left(), std::min(position.x(), bounds.right() - this->width())),
         std::max(bounds.top(), std::min(position.y(), bounds.bottom() - height())));
    show();
    m_search->setFocus();
}

void Picker::narrow() {
    const QString typed = m_search->text().trimmed();
    const QStringList words = withoutAccents(typed).split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<qsizetype, Entry>> matches;
    for (const Entry &entry : std::as_const(m_options.entries)) {
        if (const auto rank = rankOf(entry, words))
            matches.emplace_back(*rank, entry);
    }
    std::ranges::stable_sort(matches, {}, [](const auto &match) { return match.first; });
    if (m_options.acceptsAnyText && !typed.isEmpty() && (matches.empty() || matches.front().first > 0))
        matches.emplace_back(0, Entry{typed, tr("Use “%1”").arg(typed), tr("not in the list")});

    QList<QStandardItem *> items;
    for (const auto &[rank, entry] : matches)
        items << itemOf(entry);
    if (items.isEmpty() && !typed.isEmpty())
        items << new QStandardItem(tr("No matches"));
    m_shown->clear();
    m_shown->appendColumn(items);
    m_list->setCurrentIndex(m_shown->index(0, 0));
}

void Picker::choose(const QModelIndex &index) {
    if (!index.data(IdRole).isValid())
        return;
    close();
    // It may run a dialog, during which this is deleted.
    const Callback onChosen = std::move(m_onChosen);
    onChosen(index.data(IdRole).toString());
}

bool Picker::eventFilter(QObject *, QEvent *event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (isEnter(key))
        choose(m_list->currentIndex());
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

QCompleter *completerOf(const QList<Picker::Entry> &entries, QLineEdit *line) {
    QList<QStandardItem *> items;
    for (const Picker::Entry &entry : entries) {
        items << itemOf(entry);
        items.last()->setData(entry.label + u'\n' + entry.key, SearchRole);
    }
    auto *completer = new EntryCompleter(line);
    auto *model = new QStandardItemModel(completer);
    model->appendColumn(items);
    completer->setModel(model);
    completer->setCompletionRole(SearchRole);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(10);
    completer->popup()->setItemDelegate(new EntryDelegate(completer));
    return completer;
}

} // namespace bestiary
