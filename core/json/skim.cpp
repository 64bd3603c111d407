#include "core/json/skim.h"

#include "core/json/document.h"
#include "core/json/lexing.h"

#include <algorithm>

namespace bestiary::json {
namespace {

class Skimmer {
public:
    explicit Skimmer(QByteArrayView text) : m_at(text.begin()), m_end(text.end()) {}

    /// The next character that is neither space nor comment; 0 at the end.
    char peek() {
        while (m_at < m_end) {
            if (uchar(*m_at) <= ' ')
                ++m_at;
            else if (*m_at == '/' && m_end - m_at > 1 && (m_at[1] == '/' || m_at[1] == '*'))
                skipComment();
            else
                return *m_at;
        }
        return 0;
    }

    /// As peek(), but also passes over all that is neither a brace nor a string.
    char peekAtStructure() {
        static constexpr auto stops =
            bytesWhere([](size_t one) { return one == '"' || one == '{' || one == '}' || one == '/'; });
        m_at = std::find_if(m_at, m_end, [](char one) { return stops[uchar(one)]; });
        return peek();
    }

    void skip() { ++m_at; }
    QByteArrayView rest() const { return {m_at, m_end}; }

    QByteArrayView string() {
        const char *start = ++m_at;
        static constexpr auto stops = bytesWhere([](size_t one) { return one == '"' || one == '\\'; });
        for (;; m_at += std::min<qsizetype>(2, m_end - m_at)) {
            m_at = std::find_if(m_at, m_end, [](char one) { return stops[uchar(one)]; });
            if (m_at == m_end || *m_at == '"')
                break;
        }
        const QByteArrayView content(start, m_at);
        m_at += m_at < m_end;
        return content;
    }

private:
    void skipComment() {
        const QByteArrayView ending = m_at[1] == '/' ? "\n" : "*/";
        const qsizetype length = QByteArrayView(m_at, m_end).indexOf(ending, 2);
        m_at = length < 0 ? m_end : m_at + length + ending.size();
    }

    const char *m_at;
    const char *m_end;
};

} // namespace

void skim(QByteArrayView text, size_t depth, const std::function<void(const Glimpse &)> &visit) {
    Skimmer skimmer(text);
    Glimpse glimpse;
    size_t level = 0;
    while (const char next = skimmer.peekAtStructure()) {
        if (next != '"') {
            level += next == '{';
            level -= next == '}' && level > 0;
            skimmer.skip();
            continue;
        }
        const QByteArrayView key = skimmer.string();
        if (level == 0 || level > depth || skimmer.peek() != ':')
            continue;
        skimmer.skip();
        glimpse.keys.resize(level);
        glimpse.keys.back() = key;
        const bool isString = skimmer.peek() == '"';
        glimpse.rest = skimmer.rest();
        glimpse.string = isString ? skimmer.string() : QByteArrayView();
        visit(glimpse);
    }
}

QString unescaped(QByteArrayView spelt) {
    return spelt.contains('\\') ? Document::parse('"' + spelt.toByteArray() + '"').root.string
                                : QString::fromUtf8(spelt);
}

} // namespace bestiary::json
