#include "app/commands/output.h"
#include "app/commands/picture_file.h"
#include "app/commands/posing.h"
#include "core/base/limits.h"
#include "widgets/viewport/render/offscreen.h"

namespace bestiary {
namespace {

std::optional<QVector3D> pointIn(const QString &text) {
    const QStringList parts = text.split(u',');
    QVector3D point;
    for (int axis = 0; axis < 3; ++axis) {
        const auto number = numberIn(parts.value(axis));
        if (!number || parts.size() != 3)
            return std::nullopt;
        point[axis] = float(*number);
    }
    return point;
}

bool showsMenu(const QCommandLineParser &options) {
    return options.value("view") == u"portrait" || options.value("view") == u"profile";
}

Result<Shot> shotFrom(const QCommandLineParser &options) {
    static const QHash<QString, ViewAngle> views{{"", ViewAngle::Perspective},
                                                 {"3d", ViewAngle::Perspective},
                                                 {"front", ViewAngle::Front},
                                                 {"side", ViewAngle::Side},
                                                 {"top", ViewAngle::Top}};
    Shot shot;
    shot.plain = options.isSet("plain");
    shot.size = options.isSet("size") ? options.value("size").toInt() : shot.size;
    if (shot.size < 1 || shot.size > limits::textureSide)
        return Failure{Text::tr("--size takes a whole number from 1 to %1.").arg(limits::textureSide)};
    if (showsMenu(options)) {
        for (const char *option : {"eye", "target", "ortho", "state", "animation"}) {
            if (options.isSet(option))
                return Failure{
                    Text::tr("A menu has its own camera and pose, so leave out --%1.").arg(QString(option))};
        }
        return shot;
    }
    if (!views.contains(options.value("view")))
        return Failure{Text::tr("--view takes 3d, front, side, top, portrait or profile.")};
    shot.view = views[options.value("view")];
    shot.eye = pointIn(options.value("eye"));
    shot.target = pointIn(options.value("target"));
    if (options.isSet("eye") != shot.eye.has_value() || options.isSet("target") != shot.target.has_value() ||
        (shot.eye && shot.eye == shot.target))
        return Failure{Text::tr("--eye and --target take two different points, each as X,Y,Z.")};
    if (options.isSet("ortho")) {
        shot.orthoSpan = float(numberIn(options.value("ortho")).value_or(0));
        if (shot.orthoSpan <= 0)
            return Failure{Text::tr("--ortho takes a number of blocks above 0.")};
    }
    return shot;
}

Result<QImage> renderMenu(const Posed &posed, const QString &id, Shot shot) {
    const MenuPicture picture = menuPicturesOf(posed).value(id);
    if (picture.size.isEmpty())
        return Failure{Text::tr("--view %1 needs a creature whose game shows one in its menus.").arg(id)};
    if (!picture.actor.figure.model)
        return Failure{Text::tr("There is no model to frame.")};
    if (!picture.whyFixed.isEmpty())
        remark(picture.whyFixed);
    shot.eye = QVector3D(0, 0, 1);
    shot.target = QVector3D();
    shot.orthoSpan = float(picture.size.height());
    shot.bare = true;
    return renderShot({.actors = {picture.actor}}, shot);
}

Status run(const Invocation &invocation) {
    const QString output = invocation.options.value("output");
    if (output.isEmpty())
        return refuse(Text::tr("Name the picture to write with -o."));
    if (const auto free = checkPictureTarget(output, invocation); !free)
        return refuse(free.failure().message);
    const auto shot = shotFrom(invocation.options);
    if (!shot)
        return refuse(shot.failure().message);
    const auto posed = pose(invocation, Textures::Decode, invocation.options.value("texture"),
                            invocation.options.value("variant"));
    if (!posed)
        return posed.status();
    const auto image = showsMenu(invocation.options)
                           ? renderMenu(*posed, invocation.options.value("view"), *shot)
                           : renderShot(posed->scene, *shot);
    const auto written = image ? writePicture(output, *image) : image.failure();
    return written ? Status::Done : refuse(written.failure().message);
}

} // namespace

Command renderCommand() {
    const QList<Command::Option> own{
        {{"o", "output"}, Text::tr("The picture to write."), "PNG"},
        {{"size"}, Text::tr("Its width and height in pixels."), "N"},
        {{"view"},
         Text::tr("3d, front, side or top; or portrait or profile, as a game's menu has it."),
         "VIEW"},
        {{"texture"}, Text::tr("Use this texture."), "PNG"},
        {{"variant"}, Text::tr("Show this variant of a creature."), "ID"},
        {{"eye"}, Text::tr("Where the camera is."), "X,Y,Z"},
        {{"target"}, Text::tr("What the camera looks at."), "X,Y,Z"},
        {{"ortho"}, Text::tr("No perspective; the picture spans this many blocks."), "BLOCKS"},
        {{"plain"}, Text::tr("Only the unlit model on white, without anti-aliasing.")}};
    return {.name = "render",
            .operands = "FILE -o PNG",
            .most = 1,
            .summary = Text::tr("Draws a model, or a creature with its hitbox, eye plane and look arrow."),
            .options = own + posingOptions(),
            .run = run,
            .needs = Command::Needs::Display};
}

} // namespace bestiary
