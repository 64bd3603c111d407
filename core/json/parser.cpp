#include "core/base/interruption.h"
#include "core/base/limits.h"
#include "core/json/document.h"
#include "core/json/footprint.h"
#include "core/json/lexing.h"
#include "core/json/string_pool.h"
#include "core/json/syntax_mistakes.h"

#include <QRegularExpression>

#include <algorithm>
#include <cctype>
#include <deque>

namespace bestiary::json {
namespace {

using mistakes::Expected;

enum class Keep { WholeTree, Start };

/// Recursive descent. Every step returns false once it has recorded the document's error.
class Parser {
public:
    Parser(Document &document, Dialect dialect, Keep keep)
        : m_document(document),
          m_text(document.text),
          m_bytes(m_text.constData()),
          m_lenient(dialect == Dialect::Gson),
          m_takesTrailingCommas(dialect == Dialect::TrailingCommas),
          m_keep(keep) {}

    void run() {
        m_at = m_text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0;
        if (!value(m_document.root, 0) || !isWithinLimit()) {
            m_document.root = {};
            m_document.oddities.clear();
            return;
        }
        if (const Span rest{m_at, m_text.size()}; !m_document.source(rest).trimmed().isEmpty()) {
            skipSpace();
            m_document.oddities.push_back(
                {"trailing-text",
                 Text::tr("The JSON ends before this text, so the game ignores it."),
                 {m_at, rest.end},
                 Text::tr("Remove it"),
                 {{rest, "\n"}}});
        }
    }

private:
    // A QByteArray always ends in a zero byte, so looking one past the end is safe.
    char peek() const { return m_bytes[m_at]; }
    QByteArrayView rest() const { return QByteArrayView(m_text).sliced(m_at); }

    bool fail(SyntaxMistake slip) {
        m_document.error = std::move(slip);
        return false;
    }
    bool fail(Expected expected) { return fail(mistakes::unexpected(m_text, m_at, m_previousEnd, expected)); }

    bool isFull() const { return m_held + std::ssize(m_document.comments) > limits::jsonValues; }
    bool isWithinLimit() { return !isFull() || fail(tooManyValues()); }

    /// More of them would help nobody, and each takes far more memory than its text.
    bool hasRoomForOddity() const {
        constexpr size_t most = 1000;
        return m_document.oddities.size() < most;
    }

    /// Lets go of the entry that was just read. `heldBefore` is from before it. A member's key has to stay,
    /// to tell whether it is repeated.
    void forgetLast(std::vector<Node> &entries, bool areMembers, qint64 heldBefore) {
        constexpr qint64 alwaysKept = 100'000;
        if (m_keep == Keep::WholeTree || heldBefore < alwaysKept)
            return;
        if (areMembers)
            entries.back().children = std::vector<Node>();
        else
            entries.pop_back();
        m_held = heldBefore + (areMembers ? 1 : 0);
    }

    void skipSpace() {
        const char *at = m_bytes + m_at;
        while (isSpace(*at))
            ++at;
        m_at = at - m_bytes;
    }

    void skipTrivia() {
        skipSpace();
        if (peek() == '/' || peek() == '#')
            skipComments();
    }

    Q_NEVER_INLINE void skipComments() {
        for (; peek() == '/' || (m_lenient && peek() == '#'); skipSpace()) {
            const qsizetype begin = m_at;
            if (peek() == '#' || rest().startsWith("//")) {
                while (m_at < m_text.size() && peek() != '\n' && peek() != '\r')
                    ++m_at;
            } else if (rest().startsWith("/*") && rest().indexOf("*/", 2) >= 0) {
                m_at += rest().indexOf("*/", 2) + 2;
            } else {
                return;
            }
            if (!isFull())
                m_document.comments.push_back({begin, m_at});
        }
    }

    bool take(char mark) {
        skipTrivia();
        if (peek() != mark)
            return false;
        m_previousEnd = ++m_at;
        return true;
    }

    bool take(QByteArrayView token) {
        skipTrivia();
        if (peek() != token.front() || !rest().startsWith(token))
            return false;
        m_previousEnd = m_at += token.size();
        return true;
    }

    bool value(Node &node, int depth) {
        skipTrivia();
        node.span.begin = m_at;
        const bool read = content(node, depth);
        if (read)
            m_previousEnd = node.span.end = m_at;
        return read;
    }

    bool content(Node &node, int depth) {
        if (atQuote()) {
            node.kind = Kind::String;
            return string(node.string);
        }
        if (peek() == '{' || peek() == '[')
            return container(node, depth + 1);
        if (m_lenient)
            return bareValue(node);
        if (peek() == '-' || atDigit())
            return number(node);
        node.boolean = take("true");
        if (node.boolean || take("false")) {
            node.kind = Kind::Bool;
            return true;
        }
        return take("null") || fail(Expected::Value);
    }

    bool container(Node &node, int depth) {
        stopIfCancelled();
        if (depth > limits::nesting) {
            return fail(
                {"too-deep",
                 Text::tr("The JSON is nested deeper than the limit of %1 levels.").arg(limits::nesting),
                 {m_at, m_at + 1}});
        }
        node.kind = peek() == '{' ? Kind::Object : Kind::Array;
        const char close = node.isObject() ? '}' : ']';
        m_previousEnd = ++m_at;
        if (take(close))
            return true;
        std::vector<Node> &entries = entriesAt(depth);
        do {
            const qint64 heldBefore = m_held++;
            if (!isWithinLimit())
                return false;
            Node &child = entries.emplace_back();
            const bool isLeftOut = node.isArray() && leftOut(child);
            if (!isLeftOut && ((node.isObject() && !key(child)) || !value(child, depth)))
                return false;
            forgetLast(entries, node.isObject(), heldBefore);
        } while ((take(',') && !isTrailingComma(close)) || (m_lenient && take(';')));
        if (!take(close))
            return fail(node.isObject() ? Expected::CommaOrBrace : Expected::CommaOrBracket);
        handOver(entries, node);
        if (node.isObject() && mayRepeatAKey(node))
            noteRepeatedKeys(node);
        return true;
    }

    /// Entries are gathered apart, so that a node's own list is allocated once, and no larger than it must
    /// be.
    std::vector<Node> &entriesAt(int depth) {
        constexpr size_t usualCount = 8;
        if (std::ssize(m_gathered) < depth)
            m_gathered.emplace_back().reserve(usualCount);
        return m_gathered[size_t(depth - 1)];
    }

    static void handOver(std::vector<Node> &entries, Node &container) {
        constexpr size_t tooManyToHoldTwice = 1000;
        if (entries.size() >= tooManyToHoldTwice)
            container.children.swap(entries);
        else
            container.children.assign(std::make_move_iterator(entries.begin()),
                                      std::make_move_iterator(entries.end()));
        entries.clear();
    }

    bool isTrailingComma(char close) {
        if (!m_takesTrailingCommas)
            return false;
        const Span comma{m_at - 1, m_at};
        skipTrivia();
        if (peek() != close)
            return false;
        if (!hasRoomForOddity())
            return true;
        m_document.oddities.push_back(
            {"trailing-comma",
             Text::tr("The last entry ends with a comma, which the game may refuse."),
             comma,
             Text::tr("Remove the comma"),
             {{comma, {}}}});
        return true;
    }

    bool key(Node &member) {
        skipTrivia();
        member.keySpan.begin = m_at;
        if (atQuote() ? !string(member.key) : !bareWord(member.key, Expected::Key))
            return false;
        m_previousEnd = member.keySpan.end = m_at;
        return take(':') || (m_lenient && (take("=>") || take('='))) || fail(Expected::Colon);
    }

    bool atQuote() const { return peek() == '"' || (m_lenient && peek() == '\''); }

    bool leftOut(Node &element) {
        if (!m_lenient)
            return false;
        skipTrivia();
        element.span = {m_previousEnd, m_previousEnd};
        return QByteArrayView(",;]").contains(peek());
    }

    bool bareWord(QString &result, Expected expected) {
        const qsizetype begin = m_at;
        while (m_lenient && peek() != 0 && !QByteArrayView("{}[]:,;=#/\\ \t\f\r\n").contains(peek()))
            ++m_at;
        result = QString::fromUtf8(m_text.constData() + begin, m_at - begin);
        return m_at > begin || fail(expected);
    }

    bool bareValue(Node &node) {
        QString word;
        if (!bareWord(word, Expected::Value))
            return false;
        const QString lower = word.toLower();
        if (const auto number = javaNumber(word)) {
            node.kind = Kind::Number;
            node.number = *number;
        } else if (lower == u"true" || lower == u"false") {
            node.kind = Kind::Bool;
            node.boolean = lower == u"true";
        } else if (lower != u"null") {
            node.kind = Kind::String;
            node.string = word;
        }
        return true;
    }

    static bool mayRepeatAKey(const Node &object) {
        constexpr size_t quickerToSort = 48;
        const std::vector<Node> &members = object.children;
        if (members.size() > quickerToSort)
            return true;
        for (auto member = members.begin(); member != members.end(); ++member) {
            if (std::any_of(members.begin(), member,
                            [&](const Node &other) { return isSameKey(other.key, member->key); }))
                return true;
        }
        return false;
    }

    void noteRepeatedKeys(const Node &object) {
        std::vector<const Node *> byKey;
        byKey.reserve(object.children.size());
        for (const Node &member : object.children)
            byKey.push_back(&member);
        std::ranges::sort(byKey, {},
                          [](const Node *member) { return std::pair(QStringView(member->key), member); });
        for (size_t i = 1; i < byKey.size() && hasRoomForOddity(); ++i) {
            const Node *earlier = byKey[i - 1];
            if (earlier->key != byKey[i]->key)
                continue;
            const Span upToNext{earlier->keySpan.begin, (earlier + 1)->keySpan.begin};
            m_document.oddities.push_back(
                {"duplicate-key",
                 Text::tr("“%1” is given again further on, and only the last one counts.").arg(earlier->key),
                 earlier->keySpan,
                 Text::tr("Remove this one"),
                 {{upToNext, commentsIn(upToNext)}}});
        }
    }

    QByteArray commentsIn(Span span) const {
        QByteArray text;
        auto comment = std::ranges::lower_bound(m_document.comments, span.begin, {}, &Span::begin);
        for (; comment != m_document.comments.end() && comment->end <= span.end; ++comment)
            text += m_document.source(*comment) + '\n';
        return text;
    }

    bool string(QString &result) {
        const char *begin = m_bytes + m_at + 1;
        const char *end = endOfPlainText(begin);
        if (peek() != '"' || *end != '"')
            return unusualString(result);
        result = m_strings.stringOf(QLatin1String(begin, end));
        m_at = end + 1 - m_bytes;
        return true;
    }

    Q_NEVER_INLINE bool unusualString(QString &result) {
        const char quote = peek();
        const qsizetype begin = m_at++;
        const uchar lowest = m_lenient ? 1 : ' ';
        for (;;) {
            const qsizetype run = m_at;
            while (uchar(peek()) >= lowest && peek() != quote && peek() != '\\')
                ++m_at;
            if (QByteArrayView(m_text).sliced(run).startsWith(byteOrderMark)) // Which fromUtf8() drops.
                result += QChar::ByteOrderMark;
            result += QString::fromUtf8(m_text.constData() + run, m_at - run);
            if (peek() == quote) {
                ++m_at;
                return true;
            }
            if (peek() != '\\' || !escape(result))
                return fail(mistakes::badString(m_text, begin, m_at));
        }
    }

    bool escape(QString &result) {
        const QByteArrayView after = rest().sliced(1);
        if (const qsizetype kind = after.isEmpty() ? -1 : QByteArrayView("\"\\/bfnrt").indexOf(after[0]);
            kind >= 0) {
            result += QLatin1Char("\"\\/\b\f\n\r\t"[kind]);
            m_at += 2;
            return true;
        }
        if (m_lenient && (after.startsWith('\'') || after.startsWith('\n'))) {
            result += QLatin1Char(after[0]);
            m_at += 2;
            return true;
        }
        const auto isHex = [](char byte) { return std::isxdigit(uchar(byte)) != 0; };
        if (after.size() < 5 || after[0] != 'u' || !std::ranges::all_of(after.sliced(1, 4), isHex))
            return false;
        result += QChar(after.sliced(1, 4).toUShort(nullptr, 16));
        m_at += 6;
        return true;
    }

    bool atDigit() const { return peek() >= '0' && peek() <= '9'; }

    bool skip(char byte) {
        const bool found = peek() == byte;
        m_at += found ? 1 : 0;
        return found;
    }

    bool digits() {
        const qsizetype begin = m_at;
        while (atDigit())
            ++m_at;
        return m_at > begin;
    }

    bool number(Node &node) {
        const qsizetype begin = m_at;
        skip('-');
        bool valid = skip('0') || digits();
        if (valid && skip('.'))
            valid = digits();
        if (valid && (skip('e') || skip('E'))) {
            if (!skip('+'))
                skip('-');
            valid = digits();
        }
        if (!valid || std::isalnum(uchar(peek())) != 0 || peek() == '.')
            return fail(mistakes::badNumber(m_text, begin));
        node.kind = Kind::Number;
        node.number = numberOf(QByteArrayView(m_text).sliced(begin, m_at - begin));
        return true;
    }

    Document &m_document;
    const QByteArray &m_text;
    const char *m_bytes;
    StringPool &m_strings = StringPool::ofThisThread();
    std::deque<std::vector<Node>> m_gathered; ///< By depth.
    bool m_lenient;
    bool m_takesTrailingCommas;
    Keep m_keep;
    qint64 m_held = 0; ///< How many values the tree has.
    qsizetype m_at = 0;
    qsizetype m_previousEnd = 0;
};

Document parseAs(QByteArray text, Dialect dialect, Keep keep) {
    Document document{std::move(text)};
    document.error = mistakes::unreadable(document.text);
    if (!document.error && keep == Keep::WholeTree)
        document.error = whyTooLarge(document.text);
    if (document.error)
        return document;
    Parser(document, dialect, keep).run();
    if (document.error && document.error->code == "syntax") {
        if (auto unclosed = mistakes::unclosedBlock(document.text);
            unclosed && unclosed->span.begin <= document.error->span.end)
            document.error = std::move(unclosed);
    }
    if (auto garbled = mistakes::notUtf8(document.text)) {
        // Curly quotes and odd spaces in another encoding can be named only once that is mended.
        if (document.error && document.error->span.begin == garbled->span.begin)
            document.error = std::move(garbled);
        else
            document.oddities.push_back(*std::move(garbled));
    }
    return document;
}

Document parseStandardFirst(QByteArray text, Dialect dialect, Keep keep) {
    Document standard = parseAs(std::move(text), Dialect::Standard, keep);
    if (!standard.error || dialect == Dialect::Standard)
        return standard;
    Document lenient = parseAs(standard.text, dialect, keep);
    if (dialect == Dialect::TrailingCommas)
        return lenient;
    if (!lenient.error) {
        lenient.liberty = std::move(standard.error);
        return lenient;
    }
    // A slip such as a decimal comma is taken for a word, and stops a lenient reader only a little later.
    const qsizetype stop = standard.error->span.begin;
    const bool isOneSlip =
        !standard.text.mid(stop, lenient.error->span.begin - stop).trimmed().contains('\n');
    return isOneSlip ? std::move(standard) : std::move(lenient);
}

} // namespace

Document Document::parse(QByteArray text, Dialect dialect) {
    return parseStandardFirst(std::move(text), dialect, Keep::WholeTree);
}

Document parseForMistakes(QByteArray text, Dialect dialect) {
    return parseStandardFirst(std::move(text), dialect, Keep::Start);
}

std::optional<double> javaNumber(QStringView text) {
    static const QRegularExpression spelling(R"(^\+?(-?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)[fFdD]?$)");
    const auto match = spelling.match(text.trimmed().toString());
    return match.hasMatch() ? std::optional(numberOf(match.captured(1).toLatin1())) : std::nullopt;
}

} // namespace bestiary::json
