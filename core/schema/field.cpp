#include "core/schema/field.h"

#include "core/schema/attributes.h"

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

/// Whether `field` is made for an object with one of these keys.
bool knowsAKeyOf(const Field &field, const json::Node &object) {
    if (field.type == Field::Type::Either)
        return std::ranges::any_of(field.fields, [&](const Field *one) { return knowsAKeyOf(*one, object); });
    if (field.type == Field::Type::Tagged)
        return object.child(field.selector->key) != nullptr;
    return std::ranges::any_of(object.children,
                               [&](const json::Node &member) { return field.named(member.key) != nullptr; });
}

/// The first alternative that takes the value's kind. Several kinds of object are told apart by their keys.
const Field *alternativeFor(const Field &either, const json::Node &value) {
    const Field *first = nullptr;
    for (const Field *alternative : either.fields) {
        if (!alternative->accepts(value.kind))
            continue;
        if (!value.isObject() || knowsAKeyOf(*alternative, value))
            return alternative;
        first = first ? first : alternative;
    }
    return first;
}

} // namespace

bool Field::accepts(json::Kind kind) const {
    switch (type) {
    case Type::Any:
        return true;
    case Type::Bool:
        return kind == json::Kind::Bool;
    case Type::Int:
    case Type::Float:
    case Type::Double:
        return kind == json::Kind::Number;
    case Type::String:
    case Type::Enum:
    case Type::Id:
        return kind == json::Kind::String;
    case Type::List:
        return kind == json::Kind::Array;
    case Type::Either:
        return std::ranges::any_of(fields,
                                   [&](const Field *alternative) { return alternative->accepts(kind); });
    default:
        return kind == json::Kind::Object;
    }
}

const Field::Choice *Field::choice(const QString &value) const {
    const auto sensitivity = has(Trait::AnyCase) ? Qt::CaseInsensitive : Qt::CaseSensitive;
    const bool isQualified =
        type == Type::Enum && !defaultNamespace.isEmpty() && value.startsWith(defaultNamespace + u':');
    const QStringView bare = QStringView(value).mid(isQualified ? defaultNamespace.size() + 1 : 0);
    const auto found = std::ranges::find_if(choices, [&](const Choice &option) {
        return option.value.size() == bare.size() && bare.compare(option.value, sensitivity) == 0;
    });
    return found == choices.end() ? nullptr : &*found;
}

QStringList Field::choiceValues() const {
    QStringList values;
    for (const Choice &option : choices)
        values << option.value;
    return values;
}

const Field *Field::named(const QString &name) const {
    const auto found =
        std::ranges::find_if(fields, [&](const Field *one) { return json::isSameKey(one->key, name); });
    return found == fields.end() ? nullptr : *found;
}

const Field &Field::resolved(const json::Node &value) const {
    if (const Choice *tag = type == Type::Tagged ? selector->choice(value[selector->key].string) : nullptr) {
        if (const Field *variety = named(tag->value))
            return *variety;
    }
    const Field *alternative = type == Type::Either ? alternativeFor(*this, value) : nullptr;
    return alternative ? alternative->resolved(value) : *this;
}

const Field *Field::inner(const json::Node &container, const QString &token) const {
    const Field &self = resolved(container);
    switch (self.type) {
    case Type::Object:
        return self.named(token);
    case Type::List:
        return self.item;
    case Type::Tagged:
        return token == self.selector->key ? self.selector : nullptr;
    case Type::Either: // Of no shape yet, so the token tells which it is going to have.
        for (const Field *alternative : self.fields) {
            const bool isIndex = token == u"-" || (!token.isEmpty() && token.front().isDigit());
            const Field *found = alternative->inner(container, token);
            if (found && container.kind == json::Kind::Null && (isIndex || alternative->type != Type::List))
                return found;
        }
        return nullptr;
    case Type::Map: {
        if (const Field *known = self.named(token))
            return known;
        const QString prefix = token.startsWith(u':') ? ":" : self.selector->defaultNamespace + u':';
        const Field *known = self.named(token.startsWith(prefix) ? token.mid(prefix.size()) : token);
        return known ? known : self.item;
    }
    default:
        return nullptr;
    }
}

Text Field::rangeText() const {
    if (minimum && minimum == maximum)
        return Text::verbatim(formatNumber(*minimum));
    if (minimum && maximum) {
        return (excludesMinimum ? Text::tr("above %1 and at most %2") : Text::tr("from %1 to %2"))
            .arg(*minimum)
            .arg(*maximum);
    }
    if (minimum)
        return (excludesMinimum ? Text::tr("above %1") : Text::tr("at least %1")).arg(*minimum);
    return maximum ? Text::tr("at most %1").arg(*maximum) : Text();
}

QByteArray Field::spelled(double number) const {
    const QByteArray text = formatNumber(number, 6).toLatin1();
    const bool bare = !text.contains('.') && !text.contains('e');
    return bare && wholeNumbers() == WholeNumbers::WithPoint ? text + ".0" : text;
}

int Field::rank(const json::Node &object, const QString &name) const {
    const Field &self = resolved(object);
    if (self.type == Type::Tagged)
        return name == self.selector->key ? 0 : unranked;
    const auto found = std::ranges::find(self.fields, name, &Field::key);
    return self.type != Type::Object || found == self.fields.end() ? unranked
                                                                   : int(found - self.fields.begin());
}

json::Style::WholeNumbers Field::wholeNumbers() const {
    if (type == Type::Int)
        return WholeNumbers::Bare;
    if (has(Trait::PlainWholes))
        return WholeNumbers::AsWritten;
    return isNumber() ? WholeNumbers::WithPoint : WholeNumbers::AsWritten;
}

double storedNumber(const Field &field, double number) {
    if (field.type == Field::Type::Float) {
        const bool overflows = std::abs(number) > std::numeric_limits<float>::max();
        return overflows ? std::copysign(HUGE_VAL, number) : double(float(number));
    }
    if (field.type == Field::Type::Int)
        return std::isfinite(number) ? double(qint32(qint64(std::fmod(std::trunc(number), 0x1p32)))) : 0;
    return number;
}

} // namespace bestiary
