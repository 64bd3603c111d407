#pragma once

#include "core/games/ancient_creature/client/resources.h"

namespace bestiary::ancient_creature {

/// The settings and the client entity that draw a species.
struct ClientFiles {
    explicit ClientFiles(const Subject &subject) : ClientFiles(subject.files, subject.creature) {}
    ClientFiles(const Snapshot &files, const Creature &creature);

    java::Id id;
    QString settingsFile;
    std::shared_ptr<const json::Document> settings;
    bool isFormat1 = false;
    QString entityId;
    /// Format 1 settings amount to a client entity, and stand in for one here. No file means no appearance.
    client::Entity entity;
    QString textureSpace; ///< Of a texture that names none.

    /// The texture that a short name stands for.
    java::Id texture(const QString &shortName) const {
        return Resources::textureId(entity.textures.value(shortName).target, textureSpace);
    }
    GeoAxes axes() const { return isFormat1 ? GeoAxes::World : GeoAxes::Mirrored; }
};

/// The file of its client entity, which points to all its other client files.
QString clientEntityOf(const Subject &subject);

/// The place for a new file at `relative`, with a number added to its name if that is taken.
QString freePlace(const Subject &subject, const QString &relative);

} // namespace bestiary::ancient_creature
