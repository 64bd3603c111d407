#pragma once

#include "core/games/bedrock/client/client_files.h"
#include "core/games/converter.h"
#include "core/json/compose.h"

// A Blueprint, made into the files of an add-on.
namespace bestiary::bedrock {

const Converter &converter();

/// What the steps of one conversion share.
struct Job {
    void note(Finding::Fidelity fidelity, const Text &topic, const Text &detail) {
        findings << Finding{fidelity, topic, detail};
    }

    /// A group or an event of the entity, in its namespace.
    QString named(const QString &name) const;
    /// The one that only its own kind is of.
    QString family() const;
    bool swims() const { return blueprint.habitat == Blueprint::Habitat::Water; }
    bool has(Blueprint::Goal::Kind kind) const;

    const Blueprint &blueprint;
    QString id;                             ///< As Bedrock allows it.
    QStringList food;                       ///< By Bedrock's ids.
    QString lootTable;                      ///< Its path; empty without one.
    QMap<QString, QByteArray> saddleTables; ///< The loot tables that give its saddle back, by their paths.
    QMap<QString, QString> soundEffects;    ///< The definition of each short name that its animations play.
    QList<Finding> findings;
};

/// Bedrock's words for what Java calls otherwise: resources/games/bedrock/from-java.json.
const json::Node &fromJava();

/// These two fill in `food` and `lootTable`, and so come before builtEntity(). The table is empty
/// for a creature that drops nothing.
void findFood(Job &job);
QByteArray builtLoot(Job &job);
/// The file of the behavior pack. It fills in `saddleTables`.
QByteArray builtEntity(Job &job);

struct BuiltSounds {
    QByteArray entry;                      ///< Of `sounds.json`; empty when it needs none.
    QMap<QString, QByteArray> definitions; ///< By name.
    QMap<QString, QByteArray> files;       ///< By their paths in the resource pack.
};

/// It fills in `soundEffects`, and so comes before builtLook().
BuiltSounds builtSounds(Job &job);
/// The JSON without the sounds that are not among `soundEffects`.
QByteArray withKnownSounds(const Job &job, const QByteArray &clipOrController);

/// The files of the resource pack that draw it, by their paths there.
QMap<QString, QByteArray> builtLook(Job &job, const Blueprint::Look &look);

QByteArray numberOf(double number);

} // namespace bestiary::bedrock
