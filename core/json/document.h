#pragma once

#include "core/base/text.h"
#include "core/json/pointer.h"
#include "core/json/span.h"

#include <optional>
#include <vector>

namespace bestiary::json {

enum class Kind { Null, Bool, Number, String, Array, Object };

enum class Dialect {
    Standard,       ///< JSON, with `//` and `/* */` comments.
    TrailingCommas, ///< Also a comma after the last entry, which is noted as an oddity.
    /// What Gson reads in lenient mode: also `#` comments, single quotes or none, `=` and `=>` for `:`, `;`
    /// for `,`, numbers as Java spells them, and an array entry that is left out, which is a null without
    /// text.
    Gson,
};

/// A value, with the place where it and its key stand in the text.
struct Node {
    Kind kind = Kind::Null;
    bool boolean = false;
    double number = 0;
    QString string;
    QString key; ///< Of an object's member.
    Span span;
    Span keySpan;               ///< Empty unless it is an object's member.
    std::vector<Node> children; ///< In the author's order, repeated keys included.

    bool isObject() const { return kind == Kind::Object; }
    bool isArray() const { return kind == Kind::Array; }
    bool isString() const { return kind == Kind::String; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isScalar() const { return !isObject() && !isArray(); }
    /// The key and the value together.
    Span whole() const { return {keySpan.size() > 0 ? keySpan.begin : span.begin, span.end}; }

    /// A member by key (the last, if repeated) or an element by index; null when there is none.
    const Node *child(const QString &token) const;
    const Node *find(const Pointer &pointer) const;
    /// Like child(), but gives a null value for what is absent, so that lookups can be chained.
    const Node &operator[](const QString &token) const { return orAbsent(child(token)); }

    // The same for a key in quotes, without making a string of it.
    // NOLINTBEGIN(modernize-avoid-c-arrays)
    template <size_t size>
    const Node *child(const char (&token)[size]) const {
        return childNamed(QLatin1String(token, size - 1));
    }
    template <size_t size>
    const Node &operator[](const char (&token)[size]) const {
        return orAbsent(child(token));
    }
    // NOLINTEND(modernize-avoid-c-arrays)

private:
    const Node *childNamed(QLatin1String token) const;
    static const Node &orAbsent(const Node *node);
};

/// `a == b`, but quicker for keys, which mostly differ in length or at the end, or are one shared string.
inline bool isSameKey(const QString &a, const QString &b) {
    return a.size() == b.size() &&
           (a.constData() == b.constData() || a.isEmpty() || (a.back() == b.back() && a == b));
}

/// A mistake in the text itself, and the splices that mend it where that is clear.
struct SyntaxMistake {
    QString code;
    Text message;
    Span span;
    Text fixLabel;
    QList<Splice> fix;
};

/// An author's JSON: the exact bytes, and a tree that points into them.
///
/// Comments always parse; whether a game accepts them is that game's verdict.
struct Document {
    QByteArray text;
    Node root;                  ///< Null when there is an error.
    std::vector<Span> comments; ///< In order, up to the end of the root.
    std::optional<SyntaxMistake> error;
    std::vector<SyntaxMistake> oddities; ///< What parses but is surely unintended, such as a repeated key.

    std::optional<SyntaxMistake>
        liberty; ///< Where the text first leaves the standard, if its dialect let it.

    static Document parse(QByteArray text, Dialect dialect = Dialect::Standard);

    QByteArray source(Span span) const { return text.mid(span.begin, span.size()); }
    /// The value at `pointer`, or else the innermost one that would hold it.
    const Node &nearest(const Pointer &pointer) const;
    /// The innermost member or element that the byte at `offset` is part of.
    Pointer pointerAt(qsizetype offset) const;
};

/// The first place where two values differ, layout and key order aside.
std::optional<Pointer> firstDifference(const Node &a, const Node &b);

/// `text` as Java reads a number, such as `.5`, `+1` or `0.25F`.
std::optional<double> javaNumber(QStringView text);

/// `text` as a JSON string.
QByteArray quoted(const QString &text);

} // namespace bestiary::json
