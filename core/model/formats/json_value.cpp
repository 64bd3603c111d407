#include "core/base/decimal.h"
#include "core/json/lexing.h"
#include "core/model/formats/json_file.h"
#include "core/model/formats/reading.h"

#include <array>
#include <cmath>

namespace bestiary {
namespace {

constexpr double largestNumber = 1e9;

QString toString(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace

QString JsonValue::key() const {
    return m_node ? toString(m_file->view(m_node->key)) : QString();
}

std::optional<float> JsonValue::keyAsNumber() const {
    if (const auto number = m_node ? shortDecimal(QByteArrayView(m_file->view(m_node->key))) : std::nullopt)
        return float(*number);
    bool isValid = false;
    const float number = key().toFloat(&isValid);
    return isValid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    JsonValue last;
    if (holds(Type::Object)) {
        for (const auto *child = m_node + 1; child != m_node + m_node->extent; child += child->extent) {
            if (child->key.length == key.size() && m_file->view(child->key) == key)
                last = {m_file, child};
        }
    }
    return last;
}

std::vector<JsonValue> JsonValue::children(Type type) const {
    std::vector<JsonValue> all;
    if (holds(type)) {
        constexpr quint32 usuallyEnough = 32;
        all.reserve(std::min(m_node->extent - 1, usuallyEnough));
        for (const auto *child = m_node + 1; child != m_node + m_node->extent; child += child->extent)
            all.push_back({m_file, child});
    }
    return all;
}

bool JsonValue::boolean(bool fallback) const {
    if (isString() && (string() == "true" || string() == "false"))
        return string() == "true";
    if (isNumber())
        return exactNumber() != 0;
    return holds(Type::Boolean) ? m_file->view(m_node->text) == "true" : fallback;
}

float JsonValue::number(float fallback) const {
    if (!holds(Type::Number))
        return fallback;
    const double value = exactNumber();
    if (std::abs(value) > largestNumber)
        mustBe(Text::tr("a number between -%1 and %1").arg(largestNumber));
    return float(value);
}

double JsonValue::exactNumber() const {
    // Adding 0 turns -0 into 0, which is what a model means by it.
    return holds(Type::Number) ? json::numberOf(m_file->view(m_node->text)) + 0.0 : 0;
}

QString JsonValue::string() const {
    return holds(Type::String) ? toString(m_file->view(m_node->text)) : QString();
}

void JsonValue::readNumbers(std::span<float> result) const {
    const auto *child = m_node + 1;
    for (float &number : result) {
        if (!isArray() || child == m_node + m_node->extent)
            mustBe(Text::tr("a list of %n number(s)", nullptr, qsizetype(result.size())));
        number = JsonValue(m_file, child).number();
        child += child->extent;
    }
}

std::vector<float> JsonValue::numbers(size_t count) const {
    std::vector<float> result(count);
    if (exists())
        readNumbers(result);
    return result;
}

QVector2D JsonValue::vector2(QVector2D fallback) const {
    std::array parts{fallback.x(), fallback.y()};
    if (exists())
        readNumbers(parts);
    return {parts[0], parts[1]};
}

QVector3D JsonValue::vector3(QVector3D fallback) const {
    std::array parts{fallback.x(), fallback.y(), fallback.z()};
    if (exists())
        readNumbers(parts);
    return {parts[0], parts[1], parts[2]};
}

bool JsonValue::holds(Type type) const {
    if (is(type) || !exists())
        return exists();
    mustBe(type == Type::Object   ? Text::tr("an object")
           : type == Type::Array  ? Text::tr("a list")
           : type == Type::String ? Text::tr("text")
           : type == Type::Number ? Text::tr("a number")
                                  : Text::tr("true or false"));
}

void JsonValue::mustBe(const Text &expected) const {
    const QString place = pointer();
    refuse(place.isEmpty() ? Text::tr("The file must hold %1.").arg(expected)
                           : Text::tr("%1 must be %2.").arg(place).arg(expected));
}

QString JsonValue::pointer() const {
    QString path;
    for (const auto *parent = m_node ? m_file->m_nodes.data() : nullptr; parent != m_node;) {
        const auto *child = parent + 1;
        int index = 0;
        for (; child + child->extent <= m_node; child += child->extent)
            ++index;
        path +=
            u'/' + (parent->type == Type::Array ? QString::number(index) : JsonValue(m_file, child).key());
        parent = child;
    }
    return path;
}

} // namespace bestiary
