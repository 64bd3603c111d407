#include "core/schema/field.h"

#include <algorithm>
#include <cmath>

namespace bestiary {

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
    const auto sensitivity = has("anyCase") ? Qt::CaseInsensitive : Qt::CaseSensitive;
    const auto found = std::ranges::find_if(
        choices, [&](const Choice &option) { return option.value.compare(value, sensitivity) == 0; });
    return found == choices.end() ? nullptr : &*found;
}

QStringList Field::choiceValues() const {
    QStringList values;
    for (const Choice &option : choices)
        values << option.value;
    return values;
}

const Field *Field::named(const QString &name) const {
    const auto found = std::ranges::find(fields, name, &Field::key);
    return found == fields.end() ? nullptr : *found;
}

const Field &Field::resolved(const json::Node &value) const {
    if (const Field *variety = type == Type::Tagged ? named(value[selector->key].string) : nullptr)
        return *variety;
    if (type == Type::Either) {
        for (const Field *alternative : fields) {
            if (alternative->accepts(value.kind))
                return alternative->resolved(value);
        }
    }
    return *this;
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
    case Type::Map: {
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
    if (has("plainWholes"))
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
