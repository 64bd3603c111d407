#pragma once

#include "core/games/bedrock/client/client_file.h"

// Edits of what an entity is drawn with: its pictures, and the render controller that chooses among them.
namespace bestiary::bedrock {

/// The game's own render controller for an entity with one model, texture and material.
inline const QString plainRenderController = "controller.render.default";
/// The JSON of one that does the same.
QByteArray plainRenderControllerText();

/// The render controller that draws the entity's body.
struct MainController {
    QString file;
    std::shared_ptr<const json::Node> node; ///< Null when none is at hand.

    explicit MainController(const ClientFile &client);
    /// An edit at `inside` it.
    Change setting(const json::Pointer &inside, const QByteArray &value) const;
    Change removing(const json::Pointer &inside) const;
};

/// Gives it a render controller of its own, in place of the game's plain one or of none.
QList<Change> addingRenderController(const ClientFile &client);

using OutfitStep = std::function<ChangeSet(const Subject &, const ClientFile &, const MainController &)>;
/// Takes `step` once the entity has a main controller, and files that nothing else uses.
ChangeSet changingOutfit(const Subject &subject, const OutfitStep &step);
/// For a choice in a render controller that is too unusual to be edited from the form.
ChangeSet chosenByHand(const MainController &main);

/// The short name of the texture that its body wears in a preview.
QString wornIn(const Subject &subject, const ClientFile &client, const Preview &preview);
/// Puts `png` in the place of a picture of any format.
QList<Change> replacingPicture(const QString &file, const QByteArray &png);
/// Makes `png` the texture of this short name. A picture that anything else uses is left as it is.
QList<Change> settingTexture(const Subject &subject, const ClientFile &client, const QString &name,
                             const QByteArray &png);
/// Takes away a short name under `geometry` or `textures`, with its file if nothing else uses that.
QList<Change> removingAsset(const Subject &subject, const ClientFile &client, const QString &group,
                            const QString &name);

} // namespace bestiary::bedrock
