#include "widgets/trial/pen_labels.h"

#include "core/operations/trial/playback.h"
#include "core/operations/trial/scenery.h"
#include "widgets/controls/painting.h"
#include "widgets/viewport/camera.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace bestiary {
namespace {

// They lie over the pen's own colours, which no theme changes.
const QColor plate(18, 20, 26, 200);
const QColor damage(255, 222, 130);
constexpr int blowShows = 22; ///< For how many ticks the damage of a blow floats up.

} // namespace

PenLabels::PenLabels(const Camera &camera, QWidget *parent) : QWidget(parent), m_camera(camera) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PenLabels::setPlayback(const Playback *playback) {
    m_playback = playback;
    update();
}

QString PenLabels::doing(const TrialActor &actor) {
    const CreatureState state = actor.activity.state;
    const Vitals vitals = actor.activity.vitals.value_or(Vitals());
    return state == CreatureState::Roar    ? tr("roaring")
           : actor.target >= 0             ? tr("attacking")
           : actor.threat >= 0             ? tr("fleeing")
           : state == CreatureState::Graze ? tr("grazing")
           : state == CreatureState::Eat   ? tr("eating")
           : vitals.isDistressed           ? tr("distressed")
           : vitals.isHungry               ? tr("hungry")
                                           : QString();
}

std::optional<QPointF> PenLabels::pointOver(int entrant) const {
    const double height = m_playback->staged().arena->entrants[entrant].height;
    return m_camera.project(m_playback->actors()[entrant].position +
                            QVector3D(0, float(height * 1.1 + 0.3), 0));
}

void PenLabels::paintEvent(QPaintEvent *) {
    if (!m_playback)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallerFont(font()));
    QList<QRectF> taken;
    // Those in a fight get the room for their words first.
    for (const bool fighting : {true, false}) {
        for (int entrant = 0; entrant < m_playback->actors().size(); ++entrant) {
            const TrialActor &actor = m_playback->actors()[entrant];
            if (actor.isAlive() && (actor.target >= 0) == fighting)
                paintActor(painter, entrant, taken);
        }
    }
    paintBlows(painter);
}

void PenLabels::paintActor(QPainter &painter, int entrant, QList<QRectF> &taken) const {
    const std::optional<QPointF> anchor = pointOver(entrant);
    if (!anchor || !rect().contains(anchor->toPoint()))
        return;
    const TrialActor &actor = m_playback->actors()[entrant];
    const Arena::Entrant &facts = m_playback->staged().arena->entrants[entrant];
    const double length = std::clamp(1.4 / m_camera.blocksPerPixel(), 18.0, 46.0);
    const QRectF bar(anchor->x() - length / 2, anchor->y() - 4, length, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(bar.adjusted(-1.5, -1.5, 1.5, 1.5), 3, 3);
    painter.setBrush(colorOfGroup(facts.group).lighter(115));
    painter.drawRoundedRect(bar.adjusted(0, 0, -length * (1 - actor.health / facts.maxHealth), 0), 2, 2);

    const QString words = doing(actor);
    QRectF place({}, QFontMetricsF(painter.font()).size(0, words) + QSizeF(10, 2));
    place.moveCenter({anchor->x(), bar.top() - 3 - place.height() / 2});
    if (words.isEmpty() ||
        std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(place); }))
        return;
    taken << place;
    painter.setBrush(actor.target >= 0 ? QColor(176, 40, 34, 225) : plate);
    painter.drawRoundedRect(place, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(place, Qt::AlignCenter, words);
}

void PenLabels::paintBlows(QPainter &painter) const {
    const Recording &recording = *m_playback->staged().recording;
    const int now = int(std::ceil(m_playback->time()));
    const QFont bold = boldFont(font());
    for (size_t index = recording.eventsBy(now - blowShows); index < recording.eventsBy(now); ++index) {
        const TrialEvent &event = recording.events()[index];
        const bool isBlow = event.what == TrialEvent::What::Hits;
        const std::optional<QPointF> anchor = pointOver(isBlow ? event.whom : event.who);
        if (!anchor || (!isBlow && event.what != TrialEvent::What::Starves))
            continue;
        const double age = std::max(0.0, m_playback->time() - event.tick) / blowShows;
        QPainterPath number;
        number.addText(*anchor + QPointF(34, 8 - 34 * age), bold, "−" + formatNumber(event.amount, 1));
        painter.setOpacity(std::min(1.0, 2.5 * (1 - age)));
        painter.strokePath(number, QPen(plate, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(number, damage);
    }
}

} // namespace bestiary
