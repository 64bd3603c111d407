#pragma once

#include "core/json/document.h"

namespace bestiary::json {

/// What a schema knows about writing one value.
class Style {
public:
    enum class WholeNumbers { AsWritten, WithPoint, Bare };
    static constexpr int unranked = std::numeric_limits<int>::max();

    virtual ~Style() = default;
    /// Where `key` belongs among the members of `object`. Equal ranks keep their order.
    virtual int rank(const Node &object, const QString &key) const = 0;
    /// The style of the member or element `token` of `container`; null when it is unknown.
    virtual const Style *inner(const Node &container, const QString &token) const = 0;
    virtual WholeNumbers wholeNumbers() const = 0;
    /// How the game reads a file of this style.
    virtual Dialect dialect() const { return Dialect::Standard; }
};

/// The document in canonical form (docs/file-formats.md). It must have parsed.
QByteArray canonical(const Document &document, const Style *style);

/// Where a value is about to be written.
struct Setting {
    QByteArray indent; ///< Of the line that it starts on.
    QByteArray step = "  ";
    QByteArray newline = "\n";
    bool inArray = false;
    bool oneLine = false;
};

/// The root of `value`, laid out like canonical text but in the manner of its surroundings.
QByteArray laidOut(const Document &value, const Style *style, const Setting &setting);

} // namespace bestiary::json
