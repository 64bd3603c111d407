#pragma once

#include "core/games/authoring.h"
#include "core/model/bedrock_assets.h"

// From an author's model to files in Bedrock's formats, which several games read.
namespace bestiary {

/// Reads the files that `source` names, and of what they refer to only that which lies beside the model.
Result<BedrockAssets> importedAssets(const ModelSource &source, const QString &geometryId,
                                     const QString &animationPrefix);

/// A grey PNG, for a model that has no texture yet.
QByteArray plainTexture();

/// The clip for a purpose: the first of `words` that a name is, or else contains.
QString clipFor(const QStringList &names, const QStringList &words);

/// How a game tells an animation controller what a creature is doing, in Molang.
struct Cues {
    QString moving;
    QString still;
    QString attacking;
    QString notAttacking;
};

/// An animation controller file. It idles, moves by `gait` ("walk", "swim" or "fly") and attacks, as far as
/// there are clips for that.
QByteArray controllerFile(const QString &id, const QStringList &clips, const QString &gait, const Cues &cues);

using Members = QList<std::pair<QString, QByteArray>>;

/// The members of a client entity that play `animation.<stem>.<clip>` through `controller.animation.<stem>`.
Members animationMembers(const QString &stem, const QStringList &clips);
QByteArray clientEntityFile(const Members &description);

/// A JSON object of values that are JSON already.
QByteArray objectOf(const Members &members);
/// JSON that we made up, in canonical form.
QByteArray tidy(const QByteArray &text, const json::Style *style = nullptr);

// Blockbench projects usually lie beside a pack. So the path of one is the only path in a pack that may lead
// out of it, and it is followed only with the user's consent.

/// What a pack in `root` stores to remember the project that a model was made from; empty for any other kind
/// of model. The user has chosen `source`, so this also notes their consent.
QByteArray originRecord(const QString &root, const ModelSource &source);
/// Without consent, the project is not looked at and counts as unchanged.
std::optional<Authoring::Origin> originIn(const json::Node &record, const QString &root);
/// Whether `project` is inside one of `roots`, or this user has chosen it for one before.
bool mayFollow(const QStringList &roots, const QString &project);

} // namespace bestiary
