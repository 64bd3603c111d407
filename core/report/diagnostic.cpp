#include "core/report/diagnostic.h"

#include <algorithm>

namespace bestiary {

QString severityName(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "hint";
}

qsizetype countOf(const Diagnostics &diagnostics, Severity severity) {
    return std::ranges::count(diagnostics, severity, &Diagnostic::severity);
}

std::optional<Severity> worstOf(const Diagnostics &diagnostics) {
    if (diagnostics.isEmpty())
        return std::nullopt;
    return std::ranges::max_element(diagnostics, {}, &Diagnostic::severity)->severity;
}

Diagnostics errorsIn(Diagnostics diagnostics) {
    diagnostics.removeIf([](const Diagnostic &one) { return one.severity != Severity::Error; });
    return diagnostics;
}

Text tally(const Diagnostics &diagnostics) {
    if (diagnostics.isEmpty())
        return Text::tr("no problems");
    const qsizetype errors = countOf(diagnostics, Severity::Error);
    const qsizetype warnings = countOf(diagnostics, Severity::Warning);
    const qsizetype hints = countOf(diagnostics, Severity::Hint);
    return Text::joined({errors > 0 ? Text::tr("%n error(s)", nullptr, errors) : Text(),
                         warnings > 0 ? Text::tr("%n warning(s)", nullptr, warnings) : Text(),
                         hints > 0 ? Text::tr("%n hint(s)", nullptr, hints) : Text()},
                        ", ");
}

} // namespace bestiary
