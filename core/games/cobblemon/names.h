#pragma once

#include "core/games/common/java/id.h"
#include "core/games/links/view.h"
#include "core/report/report.h"

// A species' entries in the language files. Their keys are made of its namespace and its `name`, not its id.
namespace bestiary::cobblemon {

/// The key of a species' name or description (`part` is `name` or `desc`) in a language file.
QString languageKey(const QString &space, const QString &name, const QString &part = "name");
QString languagePath(const QString &space);

/// Its display name and its description, in English and every other language of its namespace in the pack.
Links textLinks(const Subject &species);
std::unique_ptr<View> namesView(const Values &species);
/// `@description`: what the Pokédex says of it, in each language.
std::unique_ptr<View> descriptionView(const Values &species);
/// Whether that view leaves nothing to show of the species' `pokedex` list.
bool descriptionSaysAll(const Subject &species);

enum class Carrying { Move, Copy };
/// Gives those entries to the species in `file`, which has the namespace `space` and the `name`. A copy gets
/// only the description.
QList<Change> carryingTexts(const Subject &species, const QString &file, const QString &space,
                            const QString &name, Carrying how);

/// Writes an English text into the pack's language file for the namespace `space`.
Change namingInEnglish(const Snapshot &files, const Pack &pack, const QString &space, const QString &key,
                       const QString &text);
/// A hint at `at` unless `key` has an English text. Its fix gives it `name`.
void checkNamedInEnglish(const Subject &file, const QString &space, const QString &key, const QString &name,
                         const json::Pointer &at, Report &report);

/// What has to follow when the `name` of a species changes, since the keys of its texts and its ambient call
/// are made of that. An English name that was the same as the old one changes with it.
QList<Change> followingName(const Subject &species, const QString &name);

} // namespace bestiary::cobblemon
