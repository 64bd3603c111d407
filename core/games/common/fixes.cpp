#include "core/games/common/fixes.h"

namespace bestiary {

void offerText(Report::Entry entry, const json::Pointer &at, const QString &text) {
    if (!text.isEmpty())
        entry.fix(Text::tr("Use %1").arg(text), json::Set{at, json::quoted(text)});
}

} // namespace bestiary
