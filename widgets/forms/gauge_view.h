#pragma once

#include "core/games/gauges.h"

#include <QWidget>

class QLabel;

namespace bestiary {

/// A gauge's bars, the labels of its marks under them, and its note.
class GaugeView : public QWidget {
public:
    /// `indent` is the room for the bars' labels, to their left.
    explicit GaugeView(int indent);
    /// Hides itself when there is no gauge.
    void present(const std::optional<Gauge> &gauge);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int barHeight() const;
    void paintBar(QPainter &painter, const Gauge::Bar &bar, const QRectF &track) const;
    void paintMarks(QPainter &painter, const QRectF &tracks) const;

    Gauge m_gauge;
    int m_indent;
    QLabel *m_note;
};

QColor colorOf(Gauge::Tone tone);

} // namespace bestiary
