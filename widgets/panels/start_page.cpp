#include "widgets/panels/start_page.h"

#include "core/pack/files.h"
#include "widgets/controls/small_widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace bestiary {
namespace {

QPushButton *buttonFor(QAction *action) {
    auto *button = new QPushButton(action->iconText());
    button->setObjectName("start:" + action->objectName());
    button->setAccessibleDescription(action->whatsThis());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLayout *sampleRow(const QList<QAction *> &samples) {
    QBoxLayout *line = row(nullptr, 8);
    for (QAction *sample : samples) {
        QPushButton *button = buttonFor(sample);
        button->setText(sample->data().toString());
        button->setAccessibleName(sample->text());
        button->setFixedHeight(button->fontMetrics().height() + 18);
        theme::setLook(button, sample == samples.first() ? "primary" : "");
        QLabel *title = wrappingLabel(sample->whatsThis(), "dim");
        title->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        QBoxLayout *place = column(nullptr, 3);
        place->addWidget(button);
        place->addWidget(title);
        line->addLayout(place, 1);
    }
    return line;
}

} // namespace

StartPage::StartPage(const QList<QAction *> &samples, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent) {
    auto *card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 92);
    m_column = column(card, 8);

    auto *logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/logo.png").pixmap(QSize(56, 56), devicePixelRatio()));
    QLabel *title = wrappingLabel("Bestiary");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    large.setBold(true);
    title->setFont(large);
    QBoxLayout *top = row(nullptr, 14);
    top->addWidget(logo);
    top->addWidget(title, 1);
    m_column->addLayout(top);
    m_column->addWidget(wrappingLabel(
        tr("Edit a creature beside its model, and get the game's verdict as you type."), "dim"));
    m_column->addSpacing(12);
    m_column->addWidget(wrappingLabel(tr("Try a sample pack"), "heading"));
    m_column->addLayout(sampleRow(samples));
    m_column->addSpacing(6);
    m_column->addWidget(wrappingLabel(tr("Work on your own"), "heading"));

    int buttonWidth = card->width() * 3 / 8;
    for (const QAction *action : actions)
        buttonWidth = std::max(buttonWidth, fontMetrics().horizontalAdvance(action->iconText()) + 28);
    for (QAction *action : actions) {
        QPushButton *button = buttonFor(action);
        button->setFixedSize(buttonWidth, fontMetrics().height() + 18);
        QBoxLayout *line = row(nullptr, 14);
        line->addWidget(button);
        line->addWidget(wrappingLabel(action->whatsThis(), "dim"), 1);
        m_column->addLayout(line);
    }
    m_column->addSpacing(4);
    m_column->addWidget(wrappingLabel(tr("You can also drop a folder, a file or an archive here."), "dim"));

    QBoxLayout *layout = column(this);
    layout->addStretch(2);
    layout->addWidget(card, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void StartPage::setRecent(const QStringList &paths) {
    if (m_recent)
        discard(m_recent);
    m_column->addWidget(m_recent = new QWidget);
    QBoxLayout *list = column(m_recent, 4);
    list->setContentsMargins(0, 14, 0, 0);
    if (!paths.isEmpty())
        list->addWidget(wrappingLabel(tr("Recent"), "heading"));
    for (const QString &path : paths.mid(0, 6)) {
        QPushButton *link = linkButton(fontMetrics().elidedText(fileNameOf(path), Qt::ElideMiddle,
                                                                fontMetrics().averageCharWidth() * 40));
        link->setObjectName("recent");
        auto *place = new ElidedLabel("dim");
        place->setText(QDir::toNativeSeparators(folderOf(path)));
        place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(link, &QPushButton::clicked, this, [this, path] { emit recentChosen(path); });
        QBoxLayout *line = row(nullptr, 12);
        line->addWidget(link);
        line->addWidget(place, 1);
        list->addLayout(line);
    }
    m_recent->show();
}

} // namespace bestiary
