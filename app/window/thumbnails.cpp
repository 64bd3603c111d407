#include "app/window/thumbnails.h"

#include "app/window/session.h"
#include "core/model/animation/idle.h"
#include "core/operations/build_scene.h"
#include "widgets/viewport/render/drawing_thread.h"
#include "widgets/viewport/render/offscreen.h"

namespace bestiary {

Thumbnails::Thumbnails(Session &session)
    : m_session(session), m_drawing([this](const Drawn &result) { take(result); }) {
    DrawingThread::instance();
    for (const auto signal : {&Session::opened, &Session::caughtUp}) {
        connect(&session, signal, this, [this] {
            if (!m_working)
                startNext();
        });
    }
    connect(&session, &Session::statusesChanged, this, [this] {
        m_entries.removeIf([&](const decltype(m_entries)::iterator &entry) {
            return !m_session.files().exists(entry.key());
        });
        for (Entry &entry : m_entries)
            entry.isCurrent = false;
    });
}

QImage Thumbnails::request(const Creature &creature) {
    Entry &entry = m_entries[creature.file];
    if (!std::exchange(entry.isCurrent, true)) {
        m_queue.removeOne(creature);
        m_queue << creature;
        if (!m_working)
            startNext();
    }
    return entry.picture;
}

void Thumbnails::startNext() {
    m_working = !m_queue.isEmpty() && !m_session.isOpening() && !m_session.isBehind();
    if (!m_working)
        return;
    const Creature creature = m_queue.takeLast(); // The latest first: those are the rows in sight.
    m_drawing.ask(
        [files = m_session.files(), creature, before = m_entries.value(creature.file)] {
            return Drawn(creature.file, drawn({files, creature}, before));
        },
        BackgroundQuery<Drawn>::When::Now);
}

Thumbnails::Entry Thumbnails::drawn(const Subject &subject, const Entry &before) {
    constexpr int pixels = 96;
    const Figure figure = buildScene(subject, standingOnly).scene.mainActor().figure;
    if (!figure.model)
        return {};
    QList<qint64> textures;
    for (const Layer &layer : figure.layers)
        textures << layer.texture.cacheKey();
    if (before.model.lock() == figure.model && before.textures == textures)
        return before;
    const Scene scene{.actors = {{.figure = figure, .pose = idleMoment(figure.clips)}}};
    return {renderShot(scene, {.size = pixels, .thumbnail = true}).valueOr({}), figure.model, textures};
}

void Thumbnails::take(const Drawn &result) {
    const auto &[file, made] = result;
    Entry &entry = m_entries[file];
    const bool differs = entry.picture.cacheKey() != made.picture.cacheKey();
    entry = {made.picture, made.model, made.textures, entry.isCurrent};
    startNext();
    if (differs)
        emit ready(file);
}

} // namespace bestiary
