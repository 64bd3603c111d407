#include "widgets/controls/notice.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/wrapping_row.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace bestiary {

Notice::Notice(QWidget *parent) : QFrame(parent), m_text(new QLabel), m_buttons(new WrappingRow) {
    theme::setLook(this, "strip");
    setAccessibleName(tr("Notice"));
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_buttons->setSpacing(16);
    auto *column = new QVBoxLayout(this);

    column->setContentsMargins(12, 5, 12, 3);
    column->setSpacing(0);
    column->addWidget(m_text);
    column->addLayout(m_buttons);

    hide();
}

void Notice::set(const QString &text, const QList<QAction *> &actions) {
    if (!std::ranges::equal(actions, this->actions())) { // With empty lists, == trips UBSan in Qt 6.4.
        for (QAction *action : this->actions())
            removeAction(action);
        addActions(actions);
        while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater(); // Its own click may be what led here.
        }
        for (QAction *action : actions) {
            QToolButton *button = barButton({}, action->iconText());
            button->setDefaultAction(action);
            theme::setLook(button, "link");
            connect(action, &QObject::destroyed, button, &QWidget::hide);
            m_buttons->addWidget(button);
            button->show();
        }
    }
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

} // namespace bestiary
