#include "core/report/report.h"

#include <algorithm>

namespace bestiary {
namespace {

// Of each severity in one file. More help nobody, and placing each one costs a pass over its line.
constexpr int mostKept = 200;

/// Underlining a whole block would bury the problems inside it.
json::Span markOf(const json::Node &node) {
    if (node.isScalar())
        return node.span;
    return node.keySpan.size() > 0 ? node.keySpan : json::Span{node.span.begin, node.span.begin + 1};
}

} // namespace

Report::Entry &Report::Entry::atKey() {
    if (const json::Node *node = m_report.m_document.root.find(m_diagnostic.pointer);
        node && node->keySpan.size() > 0)
        m_diagnostic.span = node->keySpan;
    return *this;
}

Report::Entry &Report::Entry::fix(const Text &label, const json::Edit &edit) {
    return fix({label, {{m_report.m_file, edit, m_report.m_style}}});
}

Report::Entry &Report::Entry::fix(const ChangeSet &changes) {
    m_diagnostic.fix.label = changes.label;
    m_diagnostic.fix.changes += changes.changes;
    return *this;
}

Report::Report(QString file, const json::Document &document, const json::Style *style)
    : m_file(std::move(file)), m_document(document), m_style(style) {}

bool Report::checkSyntax(Comments comments) {
    if (m_document.error) {
        addMistake(Severity::Error, *m_document.error);
        return false;
    }
    for (const json::SyntaxMistake &oddity : m_document.oddities)
        addMistake(Severity::Warning, oddity);
    if (m_document.liberty) { // Odd quotes and spaces become part of a key or a word, which nobody means.
        json::SyntaxMistake slip = *m_document.liberty;
        const bool garbles = uchar(m_document.text[slip.span.begin]) >= 0x80;
        if (!garbles) {
            slip.code = "lenient-json";
            slip.message = Text::tr("The game reads this, but other tools may not. %1").arg(slip.message);
        }
        addMistake(garbles ? Severity::Warning : Severity::Hint, slip);
    }
    if (comments == Comments::Refused) {
        for (const json::Span comment : m_document.comments) {
            addMistake(Severity::Error, {"comment",
                                         Text::tr("The game does not allow a comment in this file."),
                                         comment,
                                         Text::tr("Remove the comment"),
                                         {json::commentRemoval(m_document, comment)}});
        }
    }
    return true;
}

void Report::addMistake(Severity severity, const json::SyntaxMistake &slip) {
    if (isFull(severity)) {
        ++m_counts.at(size_t(severity));
        return;
    }
    Entry entry = add(severity, slip.code, m_document.pointerAt(slip.span.begin), slip.message);
    m_diagnostics.last().span = slip.span;
    if (!slip.fix.isEmpty())
        entry.fix({slip.fixLabel, {{m_file, Retype{m_document.text, slip.fix}}}});
}

Report::Entry Report::add(Severity severity, const QString &code, const json::Pointer &pointer,
                          const Text &message) {
    const bool full = isFull(severity);
    ++m_counts.at(size_t(severity));
    if (full)
        return {*this, m_discarded = {}};
    m_diagnostics << Diagnostic{m_file, markOf(m_document.nearest(pointer)), {}, pointer, severity, code,
                                message};
    return {*this, m_diagnostics.last()};
}

bool Report::isFull(Severity severity) const {
    return m_counts.at(size_t(severity)) >= mostKept;
}

bool Report::hasErrorAt(const json::Pointer &pointer) const {
    return std::ranges::any_of(m_diagnostics, [&](const Diagnostic &other) {
        return other.severity == Severity::Error && other.code != "comment" && !other.pointer.isRoot() &&
               (pointer.contains(other.pointer) || other.pointer.contains(pointer));
    });
}

Diagnostics Report::finish() {
    if (m_diagnostics.isEmpty())
        return {};
    if (std::ranges::max(m_counts) >= mostKept) {
        m_diagnostics << aboutFile(
            m_file, Severity::Hint, "too-many-problems",
            Text::tr("Only the first %1 problems of each kind are listed.").arg(mostKept));
    }
    std::ranges::stable_sort(m_diagnostics, {},
                             [](const Diagnostic &diagnostic) { return diagnostic.span.begin; });
    // Lines after the last problem need no counting. A few more bytes complete a line end or a byte-order
    // mark.
    const json::LineIndex lines(
        m_document.text.left(m_diagnostics.last().span.begin + json::byteOrderMark.size()));
    for (Diagnostic &diagnostic : m_diagnostics)
        diagnostic.position = lines.at(diagnostic.span.begin);
    return std::move(m_diagnostics);
}

Diagnostic aboutFile(const QString &file, Severity severity, const QString &code, const Text &message,
                     const ChangeSet &fix) {
    return {.file = file, .severity = severity, .code = code, .message = message, .fix = fix};
}

} // namespace bestiary
