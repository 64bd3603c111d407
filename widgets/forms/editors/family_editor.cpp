#include "widgets/forms/editors/family_editor.h"

#include "core/games/family.h"
#include "core/games/links/view.h"
#include "widgets/controls/painting.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/forms/editors/parts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace bestiary {
namespace {

using theme::Role;

/// A picture above a name and the way to get there.
class RelativeButton final : public QAbstractButton {
public:
    explicit RelativeButton(QWidget *parent) : QAbstractButton(parent) {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    void present(const Relative &shown, const QImage &picture) {
        relative = shown;
        m_picture = picture;
        const QString words = Text::joined({shown.name, shown.how}, ", ").toString();
        setObjectName("relative:" + shown.creature.id);
        setAccessibleName(words);
        setToolTip(theme::plainToolTip(words));
        setEnabled(!shown.creature.file.isEmpty());
        setCursor(isEnabled() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }

    Relative relative;

private:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setBrush(theme::color(relative.isSubject ? Role::Selection
                                      : underMouse()     ? Role::Hover
                                                         : Role::Input));
        painter.setPen(QPen(theme::color(hasFocus() ? Role::Link : Role::Border), hasFocus() ? 2 : 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        const int line = fontMetrics().height();
        const int side = std::min(width() - 8, height() - 2 * line - 8);
        const QRect frame((width() - side) / 2, 4, side, side);
        if (m_picture.isNull())
            theme::icon("cube", Role::Dim)
                .paint(&painter, frame.adjusted(side / 4, side / 4, -side / 4, -side / 4));
        else
            painter.drawImage(frame, m_picture);
        const auto write = [&](const Text &text, int fromBottom, Role role) {
            painter.setPen(theme::color(role));
            paintElided(painter, QRect(3, height() - 4 - fromBottom * line, width() - 6, line),
                        Qt::AlignCenter, text.toString());
        };
        write(relative.name, 2, isEnabled() ? Role::Text : Role::Dim);
        write(relative.how, 1, Role::Dim);
    }

    QImage m_picture;
};

} // namespace

/// A column for each stage. The first that grows from a creature is beside it, and the others below that.
class FamilyTree final : public QWidget {
public:
    explicit FamilyTree(FormContext &form) : m_form(form) {}

    void present(const QList<Relative> &relatives) {
        while (m_buttons.size() > relatives.size())
            discard(m_buttons.takeLast());
        m_cells.clear();
        for (qsizetype index = 0; index < relatives.size(); ++index) {
            const Relative &relative = relatives[index];
            if (index == m_buttons.size())
                addButton();
            const bool hasPicture = m_form.thumbnail && !relative.creature.file.isEmpty();
            m_buttons[index]->present(relative, hasPicture ? m_form.thumbnail(relative.creature) : QImage());
            m_cells << (relative.parent < 0
                            ? QPoint()
                            : QPoint(m_cells[relative.parent].x() + 1,
                                     m_cells.last().y() + (relative.parent == index - 1 ? 0 : 1)));
        }
        setFixedHeight(m_cells.isEmpty() ? 0 : (m_cells.last().y() + 1) * (cardHeight() + gap));
        arrange();
        update();
    }

    QWidget *first() { return m_buttons.isEmpty() ? static_cast<QWidget *>(this) : m_buttons.first(); }

private:
    static constexpr int gap = 6;

    int cardHeight() const { return fontMetrics().height() * 6; }

    void addButton() {
        auto *button = new RelativeButton(this);
        connect(button, &QAbstractButton::clicked, this, [this, button] {
            if (const QString file = button->relative.creature.file;
                !button->relative.isSubject || file != m_form.values->subject().creature.file)
                m_form.goTo(file, {});
        });
        button->show();
        m_buttons << button;
    }

    void arrange() {
        int stages = 1;
        for (const QPoint cell : std::as_const(m_cells))
            stages = std::max(stages, cell.x() + 1);
        const int arrow = fontMetrics().height() * 3 / 2;
        const int card = std::min((width() - arrow * (stages - 1)) / stages, fontMetrics().height() * 7);
        for (qsizetype index = 0; index < m_cells.size(); ++index)
            m_buttons[index]->setGeometry(m_cells[index].x() * (card + arrow),
                                          m_cells[index].y() * (cardHeight() + gap), card, cardHeight());
    }

    void resizeEvent(QResizeEvent *) override { arrange(); }

    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::color(Role::Dim), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        QPainterPath path;
        for (const RelativeButton *button : std::as_const(m_buttons)) {
            if (button->relative.parent < 0)
                continue;
            const QRectF from = m_buttons[button->relative.parent]->geometry();
            const QPointF tip(button->x() - 2, QRectF(button->geometry()).center().y());
            const double bend = from.right() + (tip.x() - from.right()) / 3;
            path.moveTo(from.right() + 1, from.center().y());
            path.lineTo(bend, from.center().y());
            path.lineTo(bend, tip.y());
            path.lineTo(tip);
            path.moveTo(tip + QPointF(-4, -4));
            path.lineTo(tip);
            path.lineTo(tip + QPointF(-4, 4));
        }
        painter.drawPath(path);
    }

    FormContext &m_form;
    QList<RelativeButton *> m_buttons;
    QList<QPoint> m_cells; ///< The stage and the row of each.
};

FamilyEditor::FamilyEditor(const Binding &binding) : Editor(binding), m_tree(new FamilyTree(binding.form)) {
    m_tree->setAccessibleName(binding.label());
    body()->addLayout(inset(m_tree));
}

void FamilyEditor::display(Diagnostics &) {
    const auto *family = dynamic_cast<const Family *>(binding().form.values->viewAt(binding().address));
    const QList<Relative> relatives = family ? family->relatives() : QList<Relative>();
    m_tree->present(relatives.size() > 1 ? relatives : QList<Relative>());
}

QWidget *FamilyEditor::reveal(const json::Pointer &) {
    return m_tree->first();
}

} // namespace bestiary
