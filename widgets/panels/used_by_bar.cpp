#include "widgets/panels/used_by_bar.h"

#include "widgets/controls/picker.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/controls/wrapping_row.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace bestiary {

UsedByBar::UsedByBar()
    : m_query([this](const QList<UserOfFile> &users) { showUsers(users); }), m_row(new WrappingRow) {
    theme::setLook(this, "strip");
    auto *title = new QLabel(tr("Used by"));
    title->setContentsMargins(0, 2, 0, 2);
    m_row->setSpacing(10);
    QBoxLayout *layout = row(this, 10);
    layout->setContentsMargins(14, 4, 10, 4);
    layout->addWidget(title, 0, Qt::AlignTop);
    layout->addLayout(m_row, 1);
    hide();
}

void UsedByBar::present(const Snapshot &files, const Pack &pack, const QString &file) {
    const bool isAnother = std::exchange(m_file, file) != file;
    if (isAnother)
        showUsers({});
    m_query.ask([files, pack, file] { return usedBy(files, pack, file); },
                isAnother ? Query::When::Now : Query::When::AfterTyping);
}

void UsedByBar::clear() {
    m_file.clear();
    m_query.cancel();
    showUsers({});
}

void UsedByBar::showUsers(const QList<UserOfFile> &users) {
    if (std::ranges::equal(std::exchange(m_users, users), users))
        return;
    m_row->clear();
    const auto addLink = [this](const QString &text, const std::function<void()> &run) {
        QPushButton *link = linkButton(fontMetrics().elidedText(text, Qt::ElideMiddle, 240));
        connect(link, &QPushButton::clicked, this, run);
        m_row->addWidget(link);
        link->show();
    };
    constexpr qsizetype mostShown = 6;
    for (const UserOfFile &user : users.mid(0, mostShown))
        addLink(user.title.toString(), [this, file = user.file] { emit chosen(file); });
    if (users.size() > mostShown)
        addLink(Text::tr("…and %n more", nullptr, users.size() - mostShown).toString(),
                [this] { offerAll(); });
    setVisible(!users.isEmpty());
}

void UsedByBar::offerAll() {
    Picker::Options options{tr("Used by")};
    for (const UserOfFile &user : std::as_const(m_users))
        options.entries << Picker::Entry{user.file, user.title.toString(), fileNameOf(user.file)};
    auto *picker = new Picker(this, options, [this](const QString &file) { emit chosen(file); });
    picker->popUp(mapToGlobal(QPoint()), 420);
}

} // namespace bestiary
