#include "widgets/controls/notice.h"

#include "widgets/controls/bar_buttons.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/controls/wrapping_row.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace bestiary {

Notice::Notice(QWidget *parent) : QFrame(parent), m_text(wrappingLabel()), m_buttons(new WrappingRow) {
    theme::setLook(this, "strip");
    setAccessibleName(tr("Notice"));

    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_buttons->setSpacing(16);
    QBoxLayout *layout = column(this);
    layout->setContentsMargins(12, 5, 12, 3);
    layout->addWidget(m_text);
    layout->addLayout(m_buttons);

    hide();
}

void Notice::set(const QString &text, const QList<QAction *> &actions) {
    if (!std::ranges::equal(actions, this->actions())) { // With empty lists, == trips UBSan in Qt 6.4.
        for (QAction *action : this->actions())
            removeAction(action);
        addActions(actions);
        m_buttons->clear();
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
