#pragma once

#include "core/schema/intervals.h"
#include "widgets/forms/editor.h"

class QToolButton;

namespace bestiary {

class IntervalBar;

/// Text that stands for whole numbers, above a bar that shows them and takes drags. See intervals.h.
class IntervalEditor : public Editor {
    Q_OBJECT

public:
    QWidget *reveal(const json::Pointer &target) override { return m_line->reveal(target); }

protected:
    /// `unit` has the bounds and the step of the numbers.
    IntervalEditor(const Binding &binding, const Field &unit);

    void display(Diagnostics &problems) override;
    QString text() const;

    virtual QList<Interval> intervals() const = 0;
    /// The text after a drag over `span`, which began on a number that was `wasIn` or not.
    virtual QString dragged(const QString &before, Interval span, bool wasIn) const = 0;

    IntervalBar *m_bar;

private:
    Editor *m_line;
};

/// A "range-bar": one range, such as light levels.
class RangeEditor final : public IntervalEditor {
public:
    explicit RangeEditor(const Binding &binding);

private:
    QList<Interval> intervals() const override;
    QString dragged(const QString &before, Interval span, bool wasIn) const override;
};

/// A "timeline": any parts of a day, with a button for each named one. The default of its `item` is midnight.
class TimelineEditor final : public IntervalEditor {
    Q_OBJECT
public:
    explicit TimelineEditor(const Binding &binding);

private:
    void display(Diagnostics &problems) override;
    QList<Interval> intervals() const override;
    QString dragged(const QString &before, Interval span, bool wasIn) const override;
    void toggle(const QString &name, bool on);

    QList<QToolButton *> m_names;
};

} // namespace bestiary
