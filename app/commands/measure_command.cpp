#include "app/commands/output.h"
#include "app/commands/posing.h"
#include "core/model/fitting/fit.h"
#include "core/model/fitting/measure.h"
#include "core/model/fitting/menu_fit.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace bestiary {
namespace {

double tidy(float value) {
    return rounded(value, 5);
}

QJsonObject toJson(const Box &box) {
    const auto point = [](const QVector3D &p) { return QJsonArray{tidy(p.x()), tidy(p.y()), tidy(p.z())}; };
    return {{"min", point(box.min)}, {"max", point(box.max)}};
}

/// In pixels from the top left of the box. A menu whose values are not known is left out.
void addMenus(const Posed &posed, QJsonObject &result) {
    const QMap<QString, MenuPicture> pictures = menuPicturesOf(posed);
    for (auto picture = pictures.cbegin(); picture != pictures.cend(); ++picture) {
        const QRectF outline = outlineOf(*picture);
        const auto point = [&](const QPointF &fromCenter) {
            return QJsonArray{tidy(float(fromCenter.x() + picture->size.width() / 2)),
                              tidy(float(fromCenter.y() + picture->size.height() / 2))};
        };
        if (!outline.isNull() && picture->whyFixed.isEmpty())
            result.insert(picture.key(), QJsonObject{{"min", point(outline.topLeft())},
                                                     {"max", point(outline.bottomRight())}});
    }
}

void printJson(const Posed &posed, const Measurement &measurement, const std::optional<Fit> &fit) {
    const Actor &actor = posed.scene.mainActor();
    QJsonObject result;
    if (!measurement.bounds.isEmpty()) {
        QJsonObject bones;
        for (const auto &[name, box] : measurement.bones.asKeyValueRange())
            bones.insert(name, toJson(box));
        result = toJson(measurement.bounds);
        result.insert("bones", bones);
    }
    if (fit)
        result.insert("fit", QJsonObject{{"width", tidy(fit->width)},
                                         {"height", tidy(fit->height)},
                                         {"eye_height", tidy(fit->eyeHeight)}});
    addMenus(posed, result);
    if (actor.hitbox) {
        result.insert("hitbox", toJson(actor.hitbox->box));
        result.insert("eye_height", tidy(actor.hitbox->eyeHeight));
    }
    if (posed.playing)
        result.insert("playing", QJsonArray::fromStringList(*posed.playing));
    if (posed.groups)
        result.insert("groups", QJsonArray::fromStringList(*posed.groups));
    print(result);
}

void printText(const Posed &posed, const Measurement &measurement, const std::optional<Fit> &fit) {
    const Actor &actor = posed.scene.mainActor();
    const auto line = [](const Text &text, const QVector3D &values) {
        print(text.arg(values.x(), 3).arg(values.y(), 3).arg(values.z(), 3));
    };
    if (!measurement.bounds.isEmpty())
        line(Text::tr("Model: %1 × %2 × %3 blocks"), measurement.bounds.size());
    if (actor.hitbox)
        line(Text::tr("Hitbox: width %1, height %2, eye %3"),
             {actor.hitbox->box.size().x(), actor.hitbox->box.size().y(), actor.hitbox->eyeHeight});
    if (fit)
        line(Text::tr("Fit: width %1, height %2, eye %3"), {fit->width, fit->height, fit->eyeHeight});
    if (posed.groups && !posed.groups->isEmpty())
        print(Text::tr("Groups: %1").arg(posed.groups->join(", ")));
    if (posed.playing)
        print(posed.playing->isEmpty() ? Text::tr("No clip plays")
                                       : Text::tr("Playing: %1").arg(posed.playing->join(", ")));
}

Status run(const Invocation &invocation) {
    const auto posed = pose(invocation, Textures::Skip);
    if (!posed)
        return posed.status();
    const Actor &actor = posed->scene.mainActor();
    (invocation.options.isSet("json") ? printJson : printText)(*posed, measure(actor.figure, actor.pose),
                                                               fitHitbox(actor.figure, actor.pose));
    return Status::Done;
}

} // namespace

Command measureCommand() {
    return {.name = "measure",
            .operands = "FILE",
            .most = 1,
            .summary = Text::tr("Gives the sizes of a model or a creature, in blocks."),
            .options = posingOptions() << Command::Option{{"json"}, Text::tr("Print JSON, with every bone.")},
            .run = run};
}

} // namespace bestiary
