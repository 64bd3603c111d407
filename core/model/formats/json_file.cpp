#include "core/model/formats/json_file.h"

#include "core/base/limits.h"
#include "core/json/footprint.h"
#include "core/json/lexing.h"
#include "core/model/formats/reading.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bestiary {
namespace {

[[noreturn]] void refuseAt(QByteArrayView text, qsizetype offset, const Text &cause) {
    const QByteArrayView before = text.first(offset);
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    const Text place = Text::tr("line %1, column %2")
                           .arg(double(before.count('\n') + 1))
                           .arg(double(QString::fromUtf8(line).size() + 1));
    refuse(placed(place, cause));
}

/// The parser for authors' files is slower, but can tell a decimal comma from a curly quote.
void refuseNamingTheSlip(const QByteArray &text) {
    if (text.size() > 4 * limits::mebibyte)
        return;
    const auto document = json::parseForMistakes(text, json::Dialect::TrailingCommas);
    if (document.error)
        refuseAt(text, document.error->span.begin, document.error->message);
    for (const json::SyntaxMistake &oddity : document.oddities) {
        if (oddity.code == "encoding")
            refuseAt(text, oddity.span.begin, oddity.message);
    }
}

bool hasTwins(std::vector<std::string_view> &keys) {
    if (constexpr size_t quickerToSort = 24; keys.size() > quickerToSort) {
        std::ranges::sort(keys);
        return std::ranges::adjacent_find(keys) != keys.end();
    }
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        const auto isSame = [&](std::string_view other) {
            return other.size() == key->size() && (other.empty() || other.back() == key->back()) &&
                   other == *key;
        };
        if (std::any_of(keys.begin(), key, isSame))
            return true;
    }
    return false;
}

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

} // namespace

/// Recursive descent. A QByteArray always ends in a zero byte, at which every loop stops.
class JsonFile::Parser {
public:
    explicit Parser(JsonFile &file) : m_file(file), m_start(file.m_text.constData()), m_at(m_start) {}

    void run() {
        m_at += m_file.m_text.startsWith(json::byteOrderMark) ? json::byteOrderMark.size() : 0;
        value({}, 0);
        if (peek() != 0)
            fail();
    }

private:
    [[noreturn]] void fail() const {
        refuseNamingTheSlip(m_file.m_text);
        refuseAt(m_file.m_text, m_at - m_start, Text::tr("This is not valid JSON."));
    }

    Span spanFrom(const char *begin) const { return {quint32(begin - m_start), quint32(m_at - begin)}; }

    /// The next byte that is neither space nor comment.
    char peek() {
        const char *at = m_at;
        while (json::isSpace(*at))
            ++at;
        m_at = at;
        return *at == '/' ? afterComments() : *at;
    }

    Q_NEVER_INLINE char afterComments() {
        while (json::isSpace(*m_at) || *m_at == '/') {
            const QByteArrayView rest(m_at, m_start + m_file.m_text.size());
            if (rest.startsWith("//"))
                m_at = std::ranges::find_first_of(rest, std::array{'\n', '\r'});
            else if (const qsizetype end = rest.startsWith("/*") ? rest.indexOf("*/", 2) : -1; end >= 0)
                m_at += end + 2;
            else if (*m_at == '/')
                fail();
            else
                ++m_at;
        }
        return *m_at;
    }

    bool take(char wanted) {
        const bool isThere = peek() == wanted;
        m_at += isThere;
        return isThere;
    }

    void add(Type type, Span key, Span text) {
        if (std::ssize(m_file.m_nodes) >= limits::modelValues)
            refuseForSize();
        m_file.m_nodes.push_back({.type = type, .key = key, .text = text});
    }

    [[noreturn]] static void refuseForSize() {
        refuse(Text::tr("The file has more than the limit of %1 values.").arg(double(limits::modelValues)));
    }

    void value(Span key, int depth) {
        const char first = peek();
        if (first == '"')
            add(Type::String, key, string());
        else if (first == '{' || first == '[')
            container(key, depth + 1);
        else if (first == '-' || isDigit(first))
            add(Type::Number, key, number());
        else
            add(first == 'n' ? Type::Null : Type::Boolean, key, word());
    }

    Q_NEVER_INLINE void container(Span key, int depth) {
        if (depth > limits::nesting)
            refuseAt(m_file.m_text, m_at - m_start,
                     Text::tr("The file nests deeper than %1 levels.").arg(limits::nesting));
        if (constexpr int often = 256; ++m_containers % often == 0)
            stopIfCancelled();
        const bool isObject = *m_at++ == '{';
        const char closer = isObject ? '}' : ']';
        const size_t own = m_file.m_nodes.size();
        add(isObject ? Type::Object : Type::Array, key, {});
        for (bool isClosed = take(closer); !isClosed;) {
            value(isObject ? keyAndColon() : Span(), depth);
            const bool hasComma = take(',');
            isClosed = take(closer);
            if (!hasComma && !isClosed)
                fail();
            if (hasComma && isClosed)
                m_file.m_hasTrailingComma = true;
        }
        m_file.m_nodes[own].extent = quint32(m_file.m_nodes.size() - own);
    }

    Span keyAndColon() {
        if (peek() != '"')
            fail();
        const Span key = string();
        if (!take(':'))
            fail();
        return key;
    }

    Span string() {
        const char *begin = m_at + 1;
        m_at = json::endOfPlainText(begin);
        const Span text = *m_at == '"' ? spanFrom(begin) : unusualString(begin);
        ++m_at;
        return text;
    }

    /// One with escapes, or letters beyond ASCII.
    Q_NEVER_INLINE Span unusualString(const char *begin) {
        for (; *m_at != '"'; ++m_at) {
            m_at += *m_at == '\\';
            if (uchar(*m_at) < ' ')
                fail();
        }
        const QByteArrayView spelt(begin, m_at);
        if (!spelt.isValidUtf8())
            fail();
        if (!spelt.contains('\\'))
            return spanFrom(begin);
        const auto alone = json::Document::parse(QByteArray(begin - 1, spelt.size() + 2));
        if (alone.error)
            fail();
        const QByteArray text = alone.root.string.toUtf8();
        const Span span{quint32(m_file.m_text.size() + m_file.m_unescaped.size()), quint32(text.size())};
        m_file.m_unescaped += text;
        return span;
    }

    void digits() {
        const char *at = m_at;
        if (!isDigit(*at))
            fail();
        while (isDigit(*++at)) {
        }
        m_at = at;
    }

    Span number() {
        const char *begin = m_at;
        m_at += *m_at == '-';
        if (*m_at == '0')
            ++m_at;
        else
            digits();
        if (*m_at == '.') {
            ++m_at;
            digits();
        }
        const bool hasExponent = *m_at == 'e' || *m_at == 'E';
        if (hasExponent) {
            m_at += m_at[1] == '+' || m_at[1] == '-' ? 2 : 1;
            digits();
        }
        constexpr qsizetype surelyFinite = 300;
        if ((hasExponent || m_at - begin > surelyFinite) && !std::isfinite(json::numberOf({begin, m_at})))
            refuseAt(m_file.m_text, begin - m_start, Text::tr("This number is too large."));
        return spanFrom(begin);
    }

    Span word() {
        const char *begin = m_at;
        for (const QByteArrayView known : {"true", "false", "null"}) {
            if (QByteArrayView(m_at, m_start + m_file.m_text.size()).startsWith(known)) {
                m_at += known.size();
                return spanFrom(begin);
            }
        }
        fail();
    }

    JsonFile &m_file;
    const char *m_start;
    const char *m_at;
    int m_containers = 0;
};

JsonFile::JsonFile(const QByteArray &bytes) : m_text(bytes) {
    if (bytes.size() > limits::jsonBytes)
        refuse(Text::tr("The file is larger than the limit of %1 MiB.")
                   .arg(double(limits::jsonBytes) / limits::mebibyte));
    if (bytes.startsWith("\xff\xfe") || bytes.startsWith("\xfe\xff"))
        refuse(Text::tr("The file is in UTF-16. Save it as UTF-8."));
    constexpr qsizetype usualBytesPerValue = 10;
    m_nodes.reserve(size_t(std::min<qint64>(bytes.size() / usualBytesPerValue, limits::modelValues)));
    Parser(*this).run();
}

JsonValue JsonFile::root() const {
    return {this, m_nodes.data()};
}

qint64 JsonFile::footprint() const {
    return m_text.size() + m_unescaped.size() + qint64(m_nodes.capacity() * sizeof(Node));
}

bool JsonFile::isTidy() const {
    std::vector<std::string_view> keys;
    for (const Node &node : m_nodes) {
        if (node.type != Type::Object)
            continue;
        keys.clear();
        for (const Node *child = &node + 1; child != &node + node.extent; child += child->extent)
            keys.push_back(view(child->key));
        if (hasTwins(keys))
            return false;
    }
    return !m_hasTrailingComma;
}

bool JsonFile::hasKey(std::string_view key) const {
    return std::ranges::any_of(
        m_nodes, [&](const Node &node) { return node.key.length == key.size() && view(node.key) == key; });
}

bool JsonFile::hasString(const std::function<bool(QByteArrayView)> &fits) const {
    return std::ranges::any_of(
        m_nodes, [&](const Node &node) { return node.type == Type::String && fits(view(node.text)); });
}

} // namespace bestiary
