#include "core/games/common/java/authoring.h"
#include "core/games/common/java/file_kinds.h"
#include "core/games/common/origin_records.h"

namespace bestiary::java {

std::optional<Authoring::Origin> ModAuthoring::originOf(const Subject &subject) const {
    return recordedOrigin(subject, originLink(subject));
}

Result<Id> newId(const Pack &pack, const QString &text, const QString &defaultSpace) {
    if (pack.isLoose)
        return Failure{Text::tr("This file is not in a pack, so there is no place for another creature.")};
    const auto id = Id::split(text, defaultSpace);
    const auto isHidden = [](const QString &part) { return part.isEmpty() || part.startsWith(u'.'); };
    if (text.startsWith(u':') || isHidden(id.space) || std::ranges::any_of(id.path.split(u'/'), isHidden))
        return Failure{Text::tr("An id has a namespace and a name, such as “mypack:dodo”.")};
    if (!id.isValid())
        return Failure{Text::tr("An id allows only a-z, 0-9, “_”, “.” and “-”. “%1” would do.")
                           .arg(id.tidied().toString())};
    return id;
}

} // namespace bestiary::java
