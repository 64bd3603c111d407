#pragma once

#include "core/games/bedrock/client/assets.h"
#include "core/games/common/client_entity/client_entity.h"
#include "core/games/links/own_files.h"

namespace bestiary::bedrock {

/// A client entity, with the means to find what it names.
struct ClientFile {
    /// That of an entity, whose `entity.file` is empty if it has none. `subject` must outlive this.
    explicit ClientFile(const Subject &subject, const Preview &preview = {});
    /// `snapshot` and `addOn` must outlive this.
    ClientFile(const Snapshot &snapshot, const Pack &addOn, const QString &subpack, const QString &file);

    /// It is there, and parses.
    bool isUsable() const { return description().isObject(); }
    const json::Node &description() const { return client::descriptionIn(document->root); }
    /// Whether it is for one of the game's own entities.
    bool isForTheGames() const;
    /// Format 1.8.0 knows no `scripts.animate`.
    bool isOld() const;

    /// The geometry called `default`, or else its first. Empty and null while that is not at hand.
    QString mainModelFile() const;
    std::shared_ptr<const Model> mainModel() const;

    /// Its render controllers in one state of the entity, once its scripts have run. This must outlive it.
    client::Dresser dresser(const molang::Context &queries) const;
    /// `initialize` or `pre_animation`. The game reads the lines as one text; should that not compile, the
    /// good lines still count here.
    QList<molang::Expression> script(const QString &name) const;

    /// An edit at `inside` its description.
    Change setting(const json::Pointer &inside, const QByteArray &value) const;
    /// Has it play an entry of `scripts.animate`, in a newer format if need be.
    QList<Change> playing(const QByteArray &entry) const;

    const Snapshot &files;
    const Pack &pack;
    Assets assets;
    std::shared_ptr<const json::Document> document;
    client::Entity entity;

private:
    void read(const QString &file);
    QString mainGeometry() const;
};

/// A place in the resource pack at `path`, or else beside it, that no file has.
QString freeResource(const ClientFile &client, const QString &path);

/// Empty when the entity has none.
QString clientEntityOf(const Subject &subject);
/// inOwnFiles() for the files of the resource pack.
ChangeSet inOwnClientFiles(const Subject &subject, const EditStep &step);

/// Materials are defined in files of the game that no pack holds, so their names have to tell.
Material materialNamed(const QString &name);

} // namespace bestiary::bedrock
