#include "core/json/canonical.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace bestiary::json {
namespace {

constexpr qsizetype lineWidth = 100;

class Writer {
public:
    Writer(const Document &document, Setting setting) : m_document(document), m_setting(std::move(setting)) {}

    QByteArray run(const Style *style) {
        for (const Span comment : commentsIn({0, m_document.root.span.begin})) {
            writeComment(comment);
            breakLine(0);
        }
        write(m_document.root, style, 0, m_setting.inArray, 0);
        return m_out;
    }

private:
    /// A member or element with the comments that travel with it.
    struct Entry {
        const Node *node;
        const Style *style;
        int rank;
        std::vector<Span> above;
        std::vector<Span> beside;
    };

    std::span<const Span> commentsIn(Span span) const {
        const auto &all = m_document.comments;
        return {std::ranges::lower_bound(all, span.begin, {}, &Span::begin),
                std::ranges::lower_bound(all, span.end, {}, &Span::begin)};
    }

    bool sameLine(qsizetype from, qsizetype to) const {
        return std::none_of(m_document.text.begin() + from, m_document.text.begin() + to,
                            [](char byte) { return byte == '\n' || byte == '\r'; });
    }

    /// The entries in output order. Comments after the last that belong to none go to `below`.
    std::vector<Entry> entriesOf(const Node &container, const Style *style, std::vector<Span> &below) const {
        std::vector<Entry> entries;
        // Hands out the comments between the last entry and `end`, and returns those that are not its own.
        const auto gapUpTo = [&](qsizetype end, bool entryFollows) {
            const qsizetype begin = entries.empty() ? container.span.begin : entries.back().node->span.end;
            std::vector<Span> others;
            for (const Span comment : commentsIn({begin, end})) {
                const bool beside = !entries.empty() && others.empty() && sameLine(begin, comment.begin) &&
                                    !(entryFollows && sameLine(comment.end, end));
                (beside ? entries.back().beside : others).push_back(comment);
            }
            return others;
        };
        for (const Node &child : container.children) {
            const QString token = container.isObject() ? child.key : QString::number(entries.size());
            std::vector<Span> above = gapUpTo(child.whole().begin, true);
            std::ranges::copy(commentsIn({child.whole().begin, child.span.begin}), std::back_inserter(above));
            entries.push_back({&child,
                               style ? style->inner(container, token) : nullptr,
                               style && container.isObject() ? style->rank(container, token) : 0,
                               above,
                               {}});
        }
        below = gapUpTo(container.span.end, false);
        std::ranges::stable_sort(entries, {}, &Entry::rank);
        return entries;
    }

    /// `reserve` is the number of columns that must stay free after the value.
    void write(const Node &node, const Style *style, int depth, bool inArray, int reserve) {
        if (node.isScalar()) {
            m_out += spelling(node, style);
            return;
        }
        std::vector<Span> below;
        const std::vector<Entry> entries = entriesOf(node, style, below);
        const bool flat = (node.isArray() || inArray) && std::ranges::all_of(node.children, &Node::isScalar);
        if (commentsIn(node.span).empty() && (flat || entries.empty() || m_setting.oneLine)) {
            const qsizetype start = m_out.size();
            writeLine(node, entries);
            if (entries.empty() || m_setting.oneLine || column() + reserve <= lineWidth)
                return;
            m_out.truncate(start);
        }
        writeBlock(node, entries, below, depth);
    }

    void writeLine(const Node &node, const std::vector<Entry> &entries) {
        const QByteArray padding = node.isObject() && !entries.empty() ? " " : "";
        m_out += (node.isObject() ? '{' : '[') + padding;
        for (const Entry &entry : entries) {
            writeEntry(node, entry, 0, 0);
            m_out += &entry == &entries.back() ? "" : ", ";
        }
        m_out += padding + (node.isObject() ? '}' : ']');
    }

    void writeBlock(const Node &node, const std::vector<Entry> &entries, const std::vector<Span> &below,
                    int depth) {
        const auto writeLines = [&](const std::vector<Span> &comments) {
            for (const Span comment : comments) {
                breakLine(depth + 1);
                writeComment(comment);
            }
        };
        m_out += node.isObject() ? '{' : '[';
        for (const Entry &entry : entries) {
            const bool last = &entry == &entries.back();
            writeLines(entry.above);
            breakLine(depth + 1);
            writeEntry(node, entry, depth + 1, last ? 0 : 1);
            m_out += last ? "" : ",";
            for (const Span comment : entry.beside) {
                m_out += ' ';
                writeComment(comment);
            }
        }
        writeLines(below);
        breakLine(depth);
        m_out += node.isObject() ? '}' : ']';
    }

    void writeEntry(const Node &container, const Entry &entry, int depth, int reserve) {
        if (container.isObject())
            m_out += m_document.source(entry.node->keySpan) + ": ";
        write(*entry.node, entry.style, depth, container.isArray(), reserve);
    }

    QByteArray spelling(const Node &node, const Style *style) const {
        QByteArray text = m_document.source(node.span);
        if (!node.isNumber() || !style || style->wholeNumbers() == Style::WholeNumbers::AsWritten)
            return text;
        static const QRegularExpression whole(R"(^(-?\d+)(\.0+)?$)");
        const auto match = whole.match(QString::fromLatin1(text));
        if (!match.hasMatch())
            return text;
        return match.captured(1).toLatin1() +
               (style->wholeNumbers() == Style::WholeNumbers::WithPoint ? ".0" : "");
    }

    void writeComment(Span comment) {
        m_out += m_document.source(comment)
                     .replace("\r\n", "\n")
                     .replace('\r', '\n')
                     .replace('\n', m_setting.newline);
    }

    void breakLine(int depth) {
        m_out += m_setting.newline + m_setting.indent + m_setting.step.repeated(depth);
    }

    qsizetype column() const {
        const qsizetype lineStart = m_out.lastIndexOf('\n') + 1;
        return QString::fromUtf8(m_out.mid(lineStart)).size() +
               (lineStart == 0 ? m_setting.indent.size() : 0);
    }

    const Document &m_document;
    Setting m_setting;
    QByteArray m_out;
};

} // namespace

QByteArray laidOut(const Document &value, const Style *style, const Setting &setting) {
    return Writer(value, setting).run(style);
}

QByteArray canonical(const Document &document, const Style *style) {
    // A bare word has no layout, and without its byte order mark it may even pass for UTF-16.
    if (document.liberty && document.root.isScalar())
        return document.text;
    QByteArray rest =
        document.text.mid(document.root.span.end).trimmed().replace("\r\n", "\n").replace('\r', '\n');
    return laidOut(document, style, {}) + '\n' + (rest.isEmpty() ? rest : rest + '\n');
}

} // namespace bestiary::json
