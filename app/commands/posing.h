#pragma once

#include "app/commands/operands.h"
#include "core/model/menu_picture.h"
#include "core/operations/build_scene.h"

// What `measure` and `render` share: from FILE and its options to something to look at.
namespace bestiary {

QList<Command::Option> posingOptions();

struct Posed {
    Scene scene;
    std::optional<Subject> creature;
    std::optional<QStringList> playing; ///< With `--state`: the full names of the clips that play.
    std::optional<QStringList> groups;  ///< The active ones, of a creature whose game has events.
};

/// FILE, a model or a creature, as the main actor of a scene. `texture` and `variant` are empty where a
/// command has no such option.
OrExit<Posed> pose(const Invocation &invocation, Textures textures, const QString &texture = {},
                   const QString &variant = {});

/// A creature in the menus of its game that have an id, by that id. None for a model alone.
QMap<QString, MenuPicture> menuPicturesOf(const Posed &posed);

} // namespace bestiary
