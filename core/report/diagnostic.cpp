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

} // namespace bestiary
