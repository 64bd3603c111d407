#include "core/games/hytale/definition/detail_boxes.h"

#include "core/games/hytale/internal.h"
#include "core/json/compose.h"
#include "core/model/fitting/measure.h"
#include "core/model/model.h"

#include "core/games/links/view.h"
#include <algorithm>
#include <cmath>

namespace bestiary::hytale {
namespace {

using json::Pointer;

/// Of the node's own shapes, or of all under it if it has none, as the creature stands.
Box boundsOf(const Definition &definition, const QString &node) {
    const Figure figure = appearance().look(definition.subject(), {}).figure;
    if (!figure.model)
        return {};
    const Measurement measured = measure(figure, idleMoment(figure.clips));
    Box own;
    Box below;
    std::vector<bool> isBelow;
    for (const Bone &bone : figure.model->bones) {
        // An export gives a node's further cubes nodes of their own.
        const bool isOwn = bone.name == node || bone.name.startsWith(node + "--C");
        isBelow.push_back(isOwn || (bone.parent >= 0 && isBelow[size_t(bone.parent)]));
        if (isBelow.back())
            (isOwn ? own : below).include(measured.bones.value(bone.name));
    }
    return own.isEmpty() ? below : own;
}

/// The offset turns with the creature and the box does not, so the box is centred on the offset.
QList<std::pair<Pointer, double>> numbersFor(const Box &bounds) {
    constexpr double thinnest = 0.02;
    const auto rounded = [](double blocks) { return std::round(blocks * 100) / 100 + 0.0; };
    QList<std::pair<Pointer, double>> numbers;
    for (int axis = 0; const char *name : {"X", "Y", "Z"}) {
        const double half = std::max(rounded(bounds.size()[axis] / 2), thinnest);
        numbers.append({{"Offset", name}, rounded(bounds.center()[axis++])});
        numbers.append({{"Box", "Min", name}, -half});
        numbers.append({{"Box", "Max", name}, half});
    }
    return numbers;
}

ChangeSet noShape(const QString &node) {
    return ChangeSet::refused(Text::tr("The model has no node “%1” with a shape to fit.").arg(node));
}

} // namespace

QList<Pointer> detailBoxesOf(const Definition &definition) {
    constexpr qsizetype mostDrawn = 1000;
    QList<Pointer> all;
    for (const json::Node &zone : definition.root()["DetailBoxes"].children) {
        for (qsizetype index = 0;
             zone.isArray() && index < std::ssize(zone.children) && all.size() < mostDrawn; ++index)
            all << Pointer{"DetailBoxes", zone.key} / index;
    }
    return all;
}

ChangeSet fittingToNode(const Definition &definition, const Pointer &address, const QString &node) {
    const Box bounds = boundsOf(definition, node);
    if (!detailBoxesOf(definition).contains(address))
        return noSuchEntry(address.last());
    if (bounds.isEmpty())
        return noShape(node);
    QList<std::pair<Pointer, double>> numbers = numbersFor(bounds);
    for (auto &[inside, number] : numbers)
        inside = address / inside;
    return definition.assignAll(Text::tr("Fit to %1").arg(node), numbers);
}

ChangeSet addingBoxOnNode(const Definition &definition, const QString &node) {
    const Box bounds = boundsOf(definition, node);
    if (bounds.isEmpty())
        return noShape(node);
    QByteArray box = "{}";
    for (const auto &[inside, number] : numbersFor(bounds))
        box = json::edited(json::Document::parse(box), json::Set{inside, formatNumber(number).toLatin1()})
                  .valueOr(box);
    const Pointer zone{"DetailBoxes", node};
    return definition.edit(Text::tr("Add a box on %1").arg(node), definition.root().find(zone)
                                                                      ? json::Set{zone / "-", box}
                                                                      : json::Set{zone, arrayOf({box})});
}

} // namespace bestiary::hytale
