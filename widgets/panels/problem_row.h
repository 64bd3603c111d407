#pragma once

#include "core/report/diagnostic.h"

#include <QRect>

class QFont;
class QPainter;

namespace bestiary {

/// Such as "dodo.json:12".
QString placeOf(const Diagnostic &problem);

/// One problem laid out in a row of the list, from the row's top left corner.
class ProblemRow {
public:
    /// The message wraps into at most `mostLines`, and the link follows it.
    ProblemRow(const Diagnostic &problem, const QFont &font, int width, int mostLines);

    static int heightOf(const QFont &font, int lines);
    int height() const { return m_height; }
    QRect link() const { return m_link.rect; }
    void paint(QPainter &painter) const;

private:
    struct Run {
        QString text;
        QRect rect;
    };

    Severity m_severity;
    QList<Run> m_message;
    Run m_link;
    Run m_place;
    int m_height = 0;
};

} // namespace bestiary
