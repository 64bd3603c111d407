#pragma once

#include "widgets/forms/binding.h"

#include <QMap>
#include <QWidget>

namespace bestiary {

/// A stretch of numbers from left to right, with parts of it lit and captions below. Subclasses take drags.
class ScaleBar : public QWidget {
public:
    using Span = std::pair<double, double>;

    /// Divides it into `count` cells.
    void setCells(int count) { m_cells = count; }
    void addCaption(double number, const QString &text) { m_captions.insert(number, text); }

protected:
    ScaleBar(const Binding &binding, Span whole);

    /// A value that is not written is faint. Each of `grips` gets a mark to drag.
    void light(const QList<Span> &spans, bool isWritten, const QList<double> &grips = {});
    double xOf(double number) const;
    /// The number under the pointer, or the nearer end.
    double numberAt(const QMouseEvent *event) const;

    void paintEvent(QPaintEvent *event) override;

private:
    int barHeight() const { return fontMetrics().height() + 2; }

    Span m_whole;
    int m_cells = 1;
    QMap<double, QString> m_captions;
    QList<Span> m_lit;
    QList<double> m_grips;
    bool m_isWritten = false;
};

} // namespace bestiary
