#include "widgets/controls/notes.h"

#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace bestiary {

Notes::Notes(QWidget *parent) : QWidget(parent) {
    column(this, 3)->setContentsMargins(0, 1, 0, 3);
    hide();
}

void Notes::addLine() {
    const Line line{new QWidget, new QLabel, wrappingLabel(), linkButton()};
    auto *grid = new QGridLayout(line.widget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    line.icon->setFixedSize(14, fontMetrics().height());
    grid->addWidget(line.icon, 0, 0, Qt::AlignTop);
    grid->addWidget(line.message, 0, 1);
    grid->addWidget(line.link, 1, 1, Qt::AlignLeft);
    layout()->addWidget(line.widget);
    connect(line.link, &QPushButton::clicked, this,
            [this, index = m_lines.size()] { emit fixChosen(ChangeSet(m_lines[index].fix)); });
    m_lines << line;
}

void Notes::present(const Diagnostics &problems, const QString &remark, bool fixable) {
    if (!m_remark && !remark.isEmpty()) {
        m_remark = wrappingLabel({}, "dim");
        static_cast<QBoxLayout *>(layout())->insertWidget(0, m_remark);
    }
    if (m_remark) {
        m_remark->setText(remark);
        m_remark->setVisible(!remark.isEmpty());
    }
    constexpr qsizetype mostShown = 6; // The Problems list has the rest.
    while (m_lines.size() < std::min(problems.size(), mostShown))
        addLine();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        Line &line = m_lines[index];
        line.widget->setVisible(index < problems.size());
        if (index >= problems.size())
            continue;
        const Diagnostic &problem = problems[index];
        if (const QPixmap icon = iconOf(problem.severity).pixmap(QSize(14, 14), devicePixelRatio());
            icon.toImage() != line.icon->pixmap().toImage()) // Setting it has the form laid out again.
            line.icon->setPixmap(icon);
        line.icon->setAccessibleName(wordFor(problem.severity));
        line.message->setText(problem.message.toString());
        theme::setLook(line.message,
                       problem.severity == Severity::Hint ? QString() : severityName(problem.severity));
        line.fix = problem.fix;
        line.link->setText(theme::plainCaption(problem.fix.label.toString()));
        line.link->setVisible(fixable && !problem.fix.isEmpty());
    }
    setVisible(!problems.isEmpty() || !remark.isEmpty());
}

} // namespace bestiary
