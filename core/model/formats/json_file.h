#pragma once

#include "core/base/text.h"

#include <QByteArray>
#include <QVector2D>
#include <QVector3D>

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bestiary {

class JsonValue;

/// A read-only JSON tree in file order, for models and animations, which are most of a pack's bytes. It only
/// points into the text, and converts what is asked for. Comments, a byte-order mark and trailing commas
/// pass.
class JsonFile {
public:
    /// Refuses (see reading.h) with the line and column when `bytes` do not parse.
    explicit JsonFile(const QByteArray &bytes);
    Q_DISABLE_COPY_MOVE(JsonFile)

    JsonValue root() const;
    const QByteArray &text() const { return m_text; }
    /// How many bytes of memory it takes.
    qint64 footprint() const;

    /// Whether it has no trailing comma and no key twice in one object: the slips that this reader passes
    /// over.
    bool isTidy() const;
    /// At any depth.
    bool hasKey(std::string_view key) const;
    /// Whether `fits` holds for any string that is a value.
    bool hasString(const std::function<bool(QByteArrayView)> &fits) const;

private:
    friend class JsonValue;
    class Parser;

    enum class Type : quint8 { Null, Boolean, Number, String, Array, Object };
    /// In the text or, past its end, in what was unescaped.
    struct Span {
        quint32 start = 0;
        quint32 length = 0;
    };
    /// Children follow their parent directly, so the whole tree is one allocation.
    struct Node {
        Type type = Type::Null;
        quint32 extent = 1; ///< This node and all below it.
        Span key;
        Span text;
    };

    std::string_view view(Span span) const {
        const qsizetype beyond = span.start - m_text.size();
        return {beyond < 0 ? m_text.constData() + span.start : m_unescaped.constData() + beyond, span.length};
    }

    QByteArray m_text;
    QByteArray m_unescaped;
    std::vector<Node> m_nodes;
    bool m_hasTrailingComma = false;
};

/// A place in a JsonFile, which may be absent. An absent or null value gives the fallback; a value of the
/// wrong type refuses, saying where it is.
class JsonValue {
public:
    JsonValue() = default;

    bool exists() const { return m_node && !isNull(); }
    bool isNull() const { return is(Type::Null); }
    bool isBoolean() const { return is(Type::Boolean); }
    bool isNumber() const { return is(Type::Number); }
    bool isString() const { return is(Type::String); }
    bool isArray() const { return is(Type::Array); }
    bool isObject() const { return is(Type::Object); }

    /// Its name in the object that holds it.
    QString key() const;
    /// The number that its name spells, such as the time of a keyframe.
    std::optional<float> keyAsNumber() const;
    JsonValue operator[](std::string_view key) const;
    std::vector<JsonValue> members() const { return children(Type::Object); }
    std::vector<JsonValue> items() const { return children(Type::Array); }

    bool boolean(bool fallback = false) const;
    /// Small enough that sums and products of a few stay finite.
    float number(float fallback = 0) const;
    /// As the file gives it, for copying.
    double exactNumber() const;
    QString string() const;
    /// The first `count` numbers of a list, padded with zeros when it is absent.
    std::vector<float> numbers(size_t count) const;
    QVector2D vector2(QVector2D fallback = {}) const;
    QVector3D vector3(QVector3D fallback = {}) const;

    /// Refuses with "<this place> must be <expected>."
    [[noreturn]] void mustBe(const Text &expected) const;

private:
    friend class JsonFile;
    using Type = JsonFile::Type;

    JsonValue(const JsonFile *file, const JsonFile::Node *node) : m_file(file), m_node(node) {}
    bool is(Type type) const { return m_node && m_node->type == type; }
    /// Whether there is a value to read; refuses one that is not of `type`.
    bool holds(Type type) const;
    std::vector<JsonValue> children(Type type) const;
    void readNumbers(std::span<float> result) const;
    QString pointer() const;

    const JsonFile *m_file = nullptr;
    const JsonFile::Node *m_node = nullptr;
};

} // namespace bestiary
