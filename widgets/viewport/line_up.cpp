#include "widgets/viewport/line_up.h"

#include "core/model/animation/animation.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/arrangement.h"
#include "widgets/viewport/bars/view_buttons.h"
#include "widgets/viewport/drawing_area.h"
#include "widgets/viewport/tools/actor_tool.h"
#include "widgets/viewport/viewport_input.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSet>

namespace bestiary {
namespace {

QSet<QString> idsOf(const QList<Actor> &actors) {
    QSet<QString> ids;
    for (const Actor &actor : actors)
        ids << actor.id;
    return ids;
}

} // namespace

LineUp::LineUp(QWidget *parent)
    : QWidget(parent),
      m_area(new DrawingArea),
      m_views(new ViewButtons(m_area->input(), tr("Frame the creatures"))) {
    setAccessibleName(tr("Line-up"));
    setAttribute(Qt::WA_StyledBackground);
    theme::setLook(this, "canvas");
    auto *legend = new QLabel(tr("Hitbox width × height, in blocks"));
    legend->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    theme::setLook(legend, "dim");
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 8, 10, 4);
    bar->addWidget(m_views);
    bar->addWidget(legend, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_area, 1);

    ViewportInput *input = &m_area->input();
    input->setFill(0.84F);
    setFocusProxy(input);
    connect(input, &ViewportInput::turned, this, &LineUp::takeAngle);
    connect(input->addTool<ActorTool>(), &ActorTool::chosen, this, &LineUp::chosen);
    connect(m_area, &DrawingArea::failed, this, &LineUp::enableButtons);
    takeAngle();
    setActors({});
}

void LineUp::setActors(const QList<Actor> &actors) {
    const QSet<QString> before = idsOf(std::exchange(m_actors, actors));
    for (Actor &actor : m_actors) {
        actor.pose = idleMoment(actor.figure.clips);
        actor.placement = {};
        actor.detail = Actor::Detail::Brief;
    }
    placeActors();
    if (idsOf(m_actors) != before)
        m_area->input().frame();
    m_area->setMessage(actors.isEmpty() ? tr("There are no creatures to line up.") : QString());
    enableButtons();
}

void LineUp::expectActors() {
    if (m_actors.isEmpty())
        m_area->setMessage(tr("Reading the models…"));
}

void LineUp::takeAngle() {
    ViewportInput &input = m_area->input();
    // Perspective would shrink the creatures at the back, and sizes are what this view is for.
    if (!input.state().camera.orthographic)
        input.toggleOrthographic();
    m_angle = input.state().camera;
    placeActors();
}

void LineUp::placeActors() {
    ViewportInput &input = m_area->input();
    Scene scene{m_actors};
    input.setScene(scene); // This measures them.
    std::vector<Box> boxes{playerAt({})};
    for (qsizetype index = 0; index < m_actors.size(); ++index)
        boxes.push_back(input.state().actorBounds(index));
    const std::vector<QVector3D> places = arrange(boxes, m_angle);
    scene.playerFeet = places.front();
    for (size_t index = 0; Actor & actor : scene.actors)
        actor.placement.translate(places[++index]);
    input.setScene(scene);
}

void LineUp::enableButtons() {
    m_views->setEnabled(m_area->canDraw() && !m_actors.isEmpty());
}

} // namespace bestiary
