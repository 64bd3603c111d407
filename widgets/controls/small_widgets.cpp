#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QToolButton>
#include <QUrl>

namespace bestiary {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, QWidget *parent, int spacing) {
    auto *layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

/// Remembers its heights. Nested layouts ask for each many times, and QLabel would lay the text out anew.
class WrappingLabel final : public QLabel {
public:
    int heightForWidth(int width) const override {
        constexpr qsizetype mostKept = 32;
        ensurePolished();
        if (const Basis now{text(), font(), contentsMargins(), margin()};
            std::exchange(m_basis, now) != now || m_heights.size() > mostKept)
            m_heights.clear();
        if (!m_heights.contains(width))
            m_heights.insert(width, QLabel::heightForWidth(width));
        return m_heights.value(width);
    }

private:
    using Basis = std::tuple<QString, QFont, QMargins, int>;

    mutable Basis m_basis;
    mutable QHash<int, int> m_heights; ///< By width.
};

/// Wraps where a plain button would be cut off.
class LinkButton final : public QPushButton {
public:
    LinkButton() {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return textSize(QWIDGETSIZE_MAX).grownBy(padding); }
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    int heightForWidth(int width) const override {
        return textSize(width - padding.left() - padding.right()).grownBy(padding).height();
    }

private:
    static constexpr QMargins padding{3, 2, 3, 2};
    static constexpr int flags = Qt::TextWordWrap | Qt::TextShowMnemonic;

    QSize textSize(int width) const {
        // Most links fit one line, at whatever width a layout tries.
        if (const std::pair now(text(), font());
            std::exchange(m_measured, now) != now || !m_oneLine.isValid())
            m_oneLine = fontMetrics().boundingRect(0, 0, QWIDGETSIZE_MAX, 0, flags, text()).size();
        return width > m_oneLine.width() ? m_oneLine
                                         : fontMetrics().boundingRect(0, 0, width, 0, flags, text()).size();
    }

    void paintEvent(QPaintEvent *) override {
        QStylePainter painter(this);
        QStyleOptionButton frame;
        initStyleOption(&frame);
        painter.drawControl(QStyle::CE_PushButtonBevel, frame);
        QFont letters = font();
        letters.setUnderline(isEnabled() && underMouse());
        painter.setFont(letters);
        painter.setPen(theme::color(isEnabled() ? theme::Role::Link : theme::Role::Dim));
        painter.drawText(rect() - padding, flags | Qt::AlignVCenter, text());
    }

    mutable std::pair<QString, QFont> m_measured;
    mutable QSize m_oneLine;
};

} // namespace

QLabel *plainLabel(const QString &text, const QString &look) {
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    theme::setLook(label, look);
    return label;
}

QLabel *wrappingLabel(const QString &text, const QString &look) {
    auto *label = new WrappingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    theme::setLook(label, look);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton *linkButton(const QString &text) {
    auto *button = new LinkButton;
    button->setText(theme::plainCaption(text));
    theme::setLook(button, "link");
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QToolButton *iconButton(const QString &icon, const QString &name) {
    auto *button = new QToolButton;
    theme::setLook(button, "flat");
    button->setIcon(theme::icon(icon));
    button->setToolTip(theme::plainToolTip(name));
    button->setAccessibleName(name);
    button->setFixedSize(22, 22);
    return button;
}

QBoxLayout *column(QWidget *parent, int spacing) {
    return box(QBoxLayout::TopToBottom, parent, spacing);
}

QBoxLayout *row(QWidget *parent, int spacing) {
    return box(QBoxLayout::LeftToRight, parent, spacing);
}

void keepRoomWhenHidden(QWidget *widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

void discard(QWidget *widget) {
    // Hiding the focused widget would send the focus, and the scroll position, somewhere else.
    if (QWidget *focused = widget->window()->focusWidget(); widget->isAncestorOf(focused))
        focused->clearFocus();
    widget->hide();
    if (QWidget *parent = widget->parentWidget(); parent && parent->layout())
        parent->layout()->removeWidget(widget);
    widget->deleteLater();
}

QStringList acceptFiles(QDropEvent *event) {
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!paths.isEmpty());
    return paths;
}

QString fittedFacts(const QString &facts, const QFontMetrics &metrics, int width, Qt::TextElideMode mode) {
    QString shown = facts;
    for (QStringList parts = facts.split(" · ");
         parts.size() > 1 && metrics.horizontalAdvance(shown) > width;) {
        parts.removeAt(mode == Qt::ElideLeft ? 0 : parts.size() - 1);
        shown = parts.join(" · ") + (mode == Qt::ElideLeft ? "" : " …");
    }
    return metrics.elidedText(shown, Qt::ElideRight, width);
}

QStringList abridged(const QStringList &lines, qsizetype most) {
    const qsizetype more = lines.size() - most;
    // One line more takes no more room than saying so.
    return more > 1 ? lines.first(most) << Text::tr("…and %n more", nullptr, more).toString() : lines;
}

Text percentOf(double share) {
    return Text::tr("%1%").arg(share * 100, share < 0.01 ? 2 : share < 0.1 ? 1 : 0);
}

QString fileFilter(const Text &kind, const QStringList &suffixes) {
    return kind.toString() + " (*." + suffixes.join(" *.") + ");;" + Text::tr("All files").toString() +
           " (*)";
}

theme::Role colorOf(Severity severity) {
    using theme::Role;
    return severity == Severity::Error     ? Role::Error
           : severity == Severity::Warning ? Role::Warning
                                           : Role::Hint;
}

QString wordFor(Severity severity) {
    return (severity == Severity::Error     ? Text::tr("Error")
            : severity == Severity::Warning ? Text::tr("Warning")
                                            : Text::tr("Hint"))
        .toString();
}

int widestWordIn(const QLabel *label) {
    static const QRegularExpression word(R"([\p{Latin}\d_]+\S?)"); // Other scripts may break anywhere.
    int widest = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(label->text()))
        widest = std::max(widest, label->fontMetrics().horizontalAdvance(match.captured()));
    return widest;
}

QIcon iconOf(Severity severity) {
    return theme::icon(severityName(severity), colorOf(severity));
}

ElidedLabel::ElidedLabel(const QString &look, QWidget *parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    theme::setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
}

} // namespace bestiary
