#pragma once

#include "core/games/links/view.h"

namespace bestiary::java {

/// Makes the links for languages that a creature lacks, and refuses what is no language code.
EntriesView::NewLink forLanguageCodes(const std::function<Link(const QString &language)> &linkFor);

/// `@names`: a creature's display name in each language. `linkFor` gives the link for one that it lacks.
std::unique_ptr<View> namesView(const Values &creature, Links names,
                                const std::function<Link(const QString &language)> &linkFor);

} // namespace bestiary::java
