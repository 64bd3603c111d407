#pragma once

#include "core/model/scene.h"
#include "widgets/viewport/camera.h"

#include <QList>
#include <QWidget>

namespace bestiary {

class DrawingArea;
class ViewButtons;

/// Creatures side by side at true scale, with a player for comparison.
class LineUp : public QWidget {
    Q_OBJECT
public:
    explicit LineUp(QWidget *parent = nullptr);

    /// Each needs an id and a name, and is posed and placed here. The camera stays unless the set of ids
    /// changes.
    void setActors(const QList<Actor> &actors);
    /// Says that models are being read, unless there are creatures to look at meanwhile.
    void expectActors();

    QSize sizeHint() const override { return {900, 560}; }

signals:
    /// A creature or its label was double-clicked.
    void chosen(const QString &id);

private:
    void takeAngle();
    void placeActors();
    void enableButtons();

    DrawingArea *m_area;
    ViewButtons *m_views;
    QList<Actor> m_actors; ///< Each at the origin.
    Camera m_angle;        ///< Of the last fixed view. Orbiting leaves the creatures where they stand.
};

} // namespace bestiary
