#include "widgets/viewport/notice.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/buttons.h"
#include "widgets/viewport/wrapping_row.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace bestiary {

Notice::Notice(QWidget *parent) : QFrame(parent), m_text(new QLabel), m_buttons(new WrappingRow) {
    theme::setLook(this, "banner");
    setAccessibleName(tr("Notice"));
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_buttons->setSpacing(16);
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(4);
    column->addWidget(m_text);
    column->addLayout(m_buttons);
    parent->installEventFilter(this);
    hide();
}

void Notice::set(const QString &text, const QList<QAction *> &actions) {
    if (actions != this->actions()) {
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
    place();
}

bool Notice::eventFilter(QObject *, QEvent *event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Notice::place() {
    constexpr int margin = 10;
    const int width = parentWidget()->width() - 2 * margin;
    layout()->invalidate();
    setGeometry(margin, margin / 2, width, heightForWidth(width));
}

} // namespace bestiary
