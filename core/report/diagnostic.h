#pragma once

#include "core/report/change_set.h"

namespace bestiary {

/// In rising order of gravity.
enum class Severity {
    Hint,    ///< Advice, or something that could not be checked.
    Warning, ///< The game loads the file, but will not do what the author wrote.
    Error,   ///< The game refuses the file, or it cannot be read. Blocks export, never saving.
};

struct Diagnostic {
    QString file;
    json::Span span;
    json::LineIndex::Position position;
    json::Pointer pointer; ///< May name an absent key.
    Severity severity = Severity::Error;
    QString code; ///< Stable: scripts depend on it. Each is listed in docs/diagnostics.md.
    Text message;
    ChangeSet fix; ///< Empty when there is no clear one.
};

using Diagnostics = QList<Diagnostic>;

/// "error", "warning" or "hint", in every language.
QString severityName(Severity severity);
qsizetype countOf(const Diagnostics &diagnostics, Severity severity);
std::optional<Severity> worstOf(const Diagnostics &diagnostics);
Diagnostics errorsIn(Diagnostics diagnostics);
/// Such as "1 error, 2 warnings".
Text tally(const Diagnostics &diagnostics);

} // namespace bestiary
