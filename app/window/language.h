#pragma once

#include <QStringList>

/// The language of everything that users read. A code is one such as "de" or "zh_CN".
namespace bestiary::language {

/// English, those that are built in, and those in `translations/` beside the program.
QStringList available();
/// In that language.
QString nameOf(const QString &code);
/// The first of `preferred` that is available, whatever its country; else English.
QString bestOf(const QStringList &preferred);

/// Empty while the language follows the system.
QString chosen();
void choose(const QString &code);

/// Translates whatever is shown from now on into `code`, else the chosen language, else the system's.
void install(const QString &code = {});

} // namespace bestiary::language
