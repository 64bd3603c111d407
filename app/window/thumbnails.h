#pragma once

#include "core/games/creature.h"
#include "core/model/figure.h"
#include "widgets/controls/background_query.h"

#include <QObject>

namespace bestiary {

class Session;

/// Small pictures of creatures, made one at a time as they are asked for. A worker reads and draws them, and
/// a picture is drawn again only when its model or a texture has changed.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    explicit Thumbnails(Session &session);

    /// What there is now, which may be nothing or out of date. ready() follows if that changes.
    QImage request(const Creature &creature);
    bool isBusy() const { return m_working; }

signals:
    /// A picture has changed.
    void ready(const QString &file);

private:
    struct Entry {
        QImage picture;
        std::weak_ptr<const Model> model;
        QList<qint64> textures;
        bool isCurrent = false;
    };

    using Drawn = std::pair<QString, Entry>; ///< With the creature's file.

    static Entry drawn(const Subject &subject, const Entry &before);
    void startNext();
    void take(const Drawn &result);

    Session &m_session;
    QHash<QString, Entry> m_entries;
    QList<Creature> m_queue;
    bool m_working = false;
    BackgroundQuery<Drawn> m_drawing;
};

} // namespace bestiary
