#include "widgets/forms/editors/interval_editors.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/controls/wrapping_row.h"
#include "widgets/forms/editors/input.h"
#include "widgets/forms/editors/parts.h"
#include "widgets/forms/editors/row_editor.h"
#include "widgets/forms/editors/scale_bar.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace bestiary {

/// The numbers of a field from left to right, in cells of its step.
class IntervalBar final : public ScaleBar {
public:
    /// Called at each move of one drag, with what that covers so far.
    using Drag = std::function<void(Interval)>;

    IntervalBar(const Binding &binding, const Field &unit)
        : ScaleBar(binding, {*unit.minimum, *unit.maximum + 1}),
          m_first(int(*unit.minimum)),
          m_last(int(*unit.maximum)),
          m_step(int(unit.step)) {
        setToolTip(IntervalEditor::tr("Drag along the bar to choose."));
    }

    /// Gives each number a cell and a caption. A long bar, which has no room for that, gets a few.
    void numberCells() {
        constexpr int mostCells = 20;
        constexpr int partsOfLongBar = 4;
        const int count = m_last - m_first + 1;
        const bool isLong = count > mostCells;
        setCells(isLong ? partsOfLongBar : count);
        for (int number = m_first; number <= m_last; number += isLong ? (count - 1) / partsOfLongBar : 1)
            addCaption(number + 0.5, QString::number(number));
    }

    void present(const QList<Interval> &intervals, bool isWritten) {
        QList<Span> spans;
        for (const Interval one : intervals) {
            if (!one.isEmpty())
                spans << Span(one.first, one.last + 1.0);
        }
        light(spans, isWritten);
    }

    /// Gets the number that is pressed.
    std::function<Drag(int)> startDrag;

private:
    int cellAt(const QMouseEvent *event) const {
        const int offset = std::min(int(numberAt(event) - m_first), m_last - m_first);
        return m_first + offset - offset % m_step;
    }

    void mousePressEvent(QMouseEvent *event) override {
        if (event->button() != Qt::LeftButton)
            return;
        m_anchor = cellAt(event);
        m_drag = startDrag(m_anchor);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override {
        if (m_drag && (event->buttons() & Qt::LeftButton))
            m_drag({std::min(m_anchor, cellAt(event)), std::max(m_anchor, cellAt(event)) + m_step - 1});
    }

    int m_first;
    int m_last;
    int m_step;
    int m_anchor = 0;
    Drag m_drag;
};

IntervalEditor::IntervalEditor(const Binding &binding, const Field &unit)
    : Editor(binding), m_bar(new IntervalBar(binding, unit)), m_line(new RowEditor(binding)) {
    body()->addWidget(m_line);
    body()->addLayout(inset(m_bar));
    m_bar->startDrag = [this](int number) -> IntervalBar::Drag {
        const auto holds = [&](Interval one) { return one.first <= number && number <= one.last; };
        return [this, before = text(), wasIn = std::ranges::any_of(intervals(), holds),
                gesture = newGesture()](Interval span) {
            if (const QString next = dragged(before, span, wasIn); next != text())
                this->binding().assign(json::quoted(next), gesture);
        };
    };
}

QString IntervalEditor::text() const {
    const Effective value = binding().value();
    return value.value ? scalarText(*value.document, *value.value).value_or(QString()) : QString();
}

void IntervalEditor::display(Diagnostics &problems) {
    m_line->refresh(problems);
    m_bar->present(intervals(), binding().value().isWritten());
    m_bar->setEnabled(!binding().form.readOnly);
}

RangeEditor::RangeEditor(const Binding &binding) : IntervalEditor(binding, binding.field) {
    m_bar->numberCells();
}

QList<Interval> RangeEditor::intervals() const {
    return {rangeIn(text()).value_or(Interval{1, 0})};
}

QString RangeEditor::dragged(const QString &, Interval span, bool) const {
    return span.toString();
}

namespace {

Binding nextTo(const Binding &member) {
    const std::vector<const Field *> &siblings = member.holder().field->fields;
    const Field &next = **std::next(std::ranges::find(siblings, member.field.key, &Field::key));
    return {member.form, next, member.address.parent() / next.key};
}

} // namespace

SpanEditor::SpanEditor(const Binding &binding)
    : Editor(binding),
      m_most(nextTo(binding)),
      m_leastInput(makeInput(binding)),
      m_mostInput(makeInput(m_most)),
      m_reset(iconButton("reset", tr("Reset to the default"))),
      m_bar(new IntervalBar(binding, binding.field)) {
    m_bar->numberCells();
    m_bar->startDrag = [this](int) -> IntervalBar::Drag {
        return [this, gesture = newGesture()](Interval span) { write(span, gesture); };
    };
    m_reset->setObjectName("clear:" + binding.address.toString());
    keepRoomWhenHidden(m_reset);
    connect(m_reset, &QToolButton::clicked, this, [this] { write(std::nullopt, Gesture::None); });

    QBoxLayout *line = row(nullptr, 4);
    line->addWidget(fieldLabel(binding));
    line->addWidget(m_leastInput->widget(), 1);
    line->addWidget(new QLabel("–"));
    line->addWidget(m_mostInput->widget(), 1);
    line->addWidget(m_reset);

    body()->addLayout(line);
    body()->addLayout(inset(m_bar));
}

void SpanEditor::write(const std::optional<Interval> &span, Gesture gesture) const {
    const Values &values = *binding().form.values;
    const auto change = [&](const Binding &end, int number) {
        return span ? values.assign(end.address, QByteArray::number(number)) : values.reset(end.address);
    };
    ChangeSet both = change(binding(), span.value_or(Interval()).first);
    both.changes += change(m_most, span.value_or(Interval()).last).changes;
    binding().form.submit(both, gesture);
}

void SpanEditor::display(Diagnostics &problems) {
    const Values &values = *binding().form.values;
    const bool isWritten = binding().value().isWritten() || m_most.value().isWritten();
    m_leastInput->refresh(problems);
    m_mostInput->refresh({});
    m_bar->present({{int(values.number(binding().address)), int(values.number(m_most.address))}}, isWritten);
    m_bar->setEnabled(!binding().form.readOnly);
    m_reset->setVisible(isWritten && !binding().form.readOnly);
}

QWidget *SpanEditor::reveal(const json::Pointer &) {
    return m_leastInput->widget();
}

TimelineEditor::TimelineEditor(const Binding &binding) : IntervalEditor(binding, *binding.field.item) {
    constexpr int hours = 24;
    const Field &tick = *binding.field.item;
    const double day = *tick.maximum + 1;
    m_bar->setCells(hours);
    for (int hour = 0; hour < hours; hour += 6)
        m_bar->addCaption(std::fmod(tick.fallback.root.number + day * hour / hours, day),
                          QString("%1:00").arg(hour));

    auto *names = new WrappingRow;
    names->setContentsMargins(0, 0, 8, 4);
    names->setSpacing(4);
    for (const Field *name : binding.field.fields) {
        auto *button = new QToolButton;
        button->setObjectName("time:" + binding.address.toString() + u'/' + name->key);
        button->setText(name->label.toString());
        button->setToolTip(theme::plainToolTip(tr("Ticks %1").arg(name->fallback.root.string)));
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, name](bool on) { toggle(name->key, on); });
        names->addWidget(button);
        m_names << button;
    }
    body()->addLayout(names);
}

void TimelineEditor::display(Diagnostics &problems) {
    IntervalEditor::display(problems);
    const QStringList tokens = text().toLower().split(u',');
    for (size_t index = 0; QToolButton * button : std::as_const(m_names)) {
        button->setChecked(tokens.contains(binding().field.fields[index++]->key));
        button->setEnabled(!binding().form.readOnly);
    }
}

QList<Interval> TimelineEditor::intervals() const {
    return Timeline::read(binding().field, text()).intervals;
}

QString TimelineEditor::dragged(const QString &before, Interval span, bool wasIn) const {
    // Whatever the drag does not cut into keeps its name.
    QStringList tokens;
    for (const QString &token : before.split(u',', Qt::SkipEmptyParts)) {
        const Timeline own = Timeline::read(binding().field, token);
        const Timeline rest = own.with(span, false);
        tokens << (!wasIn || rest.intervals == own.intervals ? token : rest.toString());
    }
    if (!wasIn)
        tokens << span.toString();
    tokens.removeAll(QString());
    return tokens.join(u',');
}

void TimelineEditor::toggle(const QString &name, bool on) {
    QStringList tokens = text().split(u',', Qt::SkipEmptyParts);
    tokens.removeIf([&](const QString &token) { return token.trimmed().toLower() == name; });
    binding().assign(json::quoted((on ? tokens << name : tokens).join(u',')));
}

} // namespace bestiary
