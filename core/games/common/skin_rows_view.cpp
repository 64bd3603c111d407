#include "core/games/common/skin_rows_view.h"

#include "core/json/compose.h"
#include "core/model/formats/reader.h"

#include <algorithm>

namespace bestiary {

using json::Pointer;

std::optional<Pointer> SkinRowsView::placeOf(const Diagnostic &problem) const {
    if (!problem.file.endsWith(u".png"))
        return std::nullopt;
    const auto &skins = shown().root.children;
    const auto worn = std::ranges::find(skins, problem.file, &json::Node::string);
    return worn == skins.end() ? std::nullopt : std::optional(Pointer{worn->key});
}

QByteArray SkinRowsView::text() const {
    constexpr qsizetype mostShown = 32;
    Members members;
    for (const QString &look : looks().mid(0, mostShown))
        members.append({look, json::quoted(fileOf(look))});
    return objectOf(members);
}

ChangeSet SkinRowsView::set(const Pointer &inside, const json::Document &value) const {
    if (inside.isRoot())
        return onlyInParts();
    if (!looks().contains(inside.last()))
        return noSuchEntry(inside.last());
    const auto png = readAsPng(value.root.string, readFile);
    return png ? dressing(inside.last(), *png) : ChangeSet::refused(png.failure().message);
}

} // namespace bestiary
