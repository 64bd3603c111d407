#include "core/games/bedrock/entity/value_summaries.h"

#include "core/games/bedrock/entity/blocks.h"
#include "core/games/common/java/id.h"
#include "core/schema/attributes.h"

#include <algorithm>

namespace bestiary::bedrock {
namespace {

using json::Kind;
using json::Node;
using Type = Field::Type;

constexpr size_t mostNamed = 4;

Text withCount(std::vector<Text> parts, size_t count, const QString &separator, size_t most = mostNamed) {
    parts.resize(std::min(parts.size(), most));
    const Text named = Text::joined(parts, separator);
    return count > most ? Text::tr("%1 and %n more", nullptr, qsizetype(count - most)).arg(named) : named;
}

Text bare(const QString &id) {
    return Text::verbatim(shortName(id));
}

Text scalar(const Field &field, const Node &value) {
    if (value.kind == Kind::Bool)
        return value.boolean ? Text::tr("yes") : Text::tr("no");
    if (value.isNumber())
        return Text::verbatim(formatNumber(value.number));
    if (const Field::Choice *choice = field.choice(value.string))
        return choice->label;
    if (field.registry == u"item" || field.registry == u"block" || field.registry == u"entity")
        return Text::verbatim(java::readableName(shortName(value.string)));
    return bare(field.registry == u"loot_table" ? value.string.section(u'/', -1) : value.string);
}

Text memberPhrase(const Field &object, const Node &value, const QString &key) {
    const Field *field = object.inner(value, key);
    return field && value.child(key) ? phrase(*field, value[key]) : Text();
}

Text testPhrase(const Field &test, const Node &value) {
    const Node &comparison = value["operator"];
    const Node &subject = value["subject"];
    const Node &operand = value["value"];
    const bool isOrder = comparison.string.startsWith(u'>') ||
                         (comparison.string.startsWith(u'<') && comparison.string != u"<>");
    const bool differs = comparison.number == 1 || QStringList{"not", "!=", "<>"}.contains(comparison.string);
    const bool isSwitch = operand.kind == Kind::Bool || operand.kind == Kind::Null;
    const bool isProperty = value["test"].string.endsWith(u"_property") && value["domain"].isString();
    Text text = Text::joined({isProperty                  ? bare(value["domain"].string)
                              : test.type == Type::Tagged ? Text::verbatim(value["test"].string)
                                                          : test.label,
                              isOrder ? Text::verbatim(comparison.string) : Text(),
                              isSwitch ? Text() : scalar({}, operand)},
                             " ");
    if (differs != (operand.kind == Kind::Bool && !operand.boolean))
        text = Text::tr("Not: %1").arg(text);
    if (subject.number == 1)
        return Text::tr("%1 (%2)").arg(text).arg(QString("other"));
    return subject.string.isEmpty() || subject.string == u"self"
               ? text
               : Text::tr("%1 (%2)").arg(text).arg(subject.string);
}

Text filterPhrase(const Field &filter, const Node &value, bool nested);

Text junctionPhrase(const Field &filter, const QString &key, const Node &members, bool nested) {
    const bool isNone = key == u"none_of" || key == u"NOT";
    const bool isAny = isNone || key.startsWith(u"any") || key == u"OR";
    Text text = members.isObject() ? filterPhrase(filter, members, true) : Text();
    const size_t count = members.isArray() ? members.children.size() : 0;
    for (size_t index = 0; index < std::min(count, mostNamed + 1); ++index) {
        const Text one =
            index < mostNamed ? filterPhrase(filter, members.children[index], true) : Text::verbatim("…");
        text = index == 0 ? one : (isAny ? Text::tr("%1 or %2") : Text::tr("%1 and %2")).arg(text).arg(one);
    }
    if (isNone)
        return Text::tr("Not (%1)").arg(text);
    return nested && count > 1 ? Text::tr("(%1)").arg(text) : text;
}

Text filterPhrase(const Field &filter, const Node &value, bool nested) {
    if (value.child("test"))
        return testPhrase(filter.resolved(value), value);
    if (value.isArray())
        return junctionPhrase(filter, "all_of", value, nested);
    std::vector<Text> parts;
    for (const Node &members : value.children)
        parts.push_back(
            members.isScalar() // The old form, where the key is the test.
                ? Text::joined(
                      {Text::verbatim(QString(members.key).replace(u'_', u' ')), scalar({}, members)}, " ")
                : junctionPhrase(filter, members.key, members, nested || value.children.size() > 1));
    return Text::joined(parts, " · ");
}

Text actionPhrase(const Field &step, const Node &value, const Node &action) {
    const Field &field = *step.inner(value, action.key);
    const Text detail = phrase(field, action);
    if (action.key == u"add" || action.key == u"remove")
        return detail.isEmpty()
                   ? detail
                   : (action.key == u"add" ? Text::tr("Adds %1") : Text::tr("Removes %1")).arg(detail);
    if (action.key == u"trigger")
        return Text::tr("Fires %1").arg(detail);
    if (action.key == u"filters")
        return Text::tr("If %1").arg(detail);
    if (action.key == u"set_property")
        return Text::tr("Sets %1").arg(detail);
    if (action.key == u"weight")
        return {};
    const auto count = qsizetype(action.children.size());
    if (action.key == u"sequence")
        return Text::tr("%n step(s)", nullptr, count);
    if (action.key == u"randomize" || action.key == u"first_valid")
        return Text::tr("One of %n step(s)", nullptr, count);
    return field.label.isEmpty() ? Text::verbatim(action.key) : field.label;
}

Text mapPhrase(const Field &map, const Node &value) {
    std::vector<Text> parts;
    for (const Node &member : value.children) {
        if (parts.size() == mostNamed)
            break;
        const Field *known = map.named(member.key);
        parts.push_back(map.has(Trait::Step) ? actionPhrase(map, value, member)
                        : known              ? known->label
                                             : bare(member.key));
    }
    return withCount(parts, value.children.size(), map.has(Trait::Step) ? " · " : ", ");
}

/// Members that say enough without their label.
bool speaksForItself(const Node &object, const Node &member) {
    static const QStringList keys{"value", "event",   "item",         "name",  "filters",
                                  "table", "entries", "entity_types", "items", "damage",
                                  "cause", "default", "functions"};
    return keys.contains(member.key) || (object.children.size() == (object.child("function") ? 2 : 1) &&
                                         member.kind != Kind::Bool && member.key != u"priority");
}

Text objectPhrase(const Field &object, const Node &value) {
    if (value["width"].isNumber() && value["height"].isNumber())
        return Text::tr("%1 × %2").arg(value["width"].number).arg(value["height"].number);
    if (object.fields.size() == 2 && object.has(Trait::Inline))
        return Text::tr("%1–%2")
            .arg(memberPhrase(object, value, object.fields[0]->key))
            .arg(memberPhrase(object, value, object.fields[1]->key));
    std::vector<Text> parts;
    for (const Field *field : object.fields) {
        const Node *member = value.child(field->key);
        if (!member || parts.size() == mostNamed - 1 || field->has(Trait::Switchable) ||
            member->string == u"self")
            continue;
        // An entry's heading has its odds, and one roll goes without saying.
        if (field->key == u"weight" || (field->key == u"rolls" && member->number == 1))
            continue;
        // So does a maximum that is the value itself.
        if (field->key == u"max" && value["value"].isNumber() && value["value"].number == member->number)
            continue;
        // A goal's heading has its priority.
        if (field->key == u"priority" && value.key.startsWith(goalPrefix))
            continue;
        const Text detail = phrase(*field, *member);
        if (speaksForItself(value, *member))
            parts.push_back(detail);
        else if (member->isScalar() && member->kind != Kind::Bool)
            parts.push_back(Text::joined({field->label, detail}, " "));
        else if (member->kind != Kind::Bool || member->boolean)
            parts.push_back(field->label);
    }
    return Text::joined(parts, " · ");
}

void gatherDrops(const Node &table, QStringList &names) {
    for (const Node &pool : table["pools"].children) {
        for (const Node &entry : pool["entries"].children) {
            const QString &name = entry["name"].string;
            if (!name.isEmpty())
                names << (name.contains(u'/') ? name.section(u'/', -1)
                                              : java::readableName(bare(name).untranslated()));
            gatherDrops(entry, names);
        }
    }
}

} // namespace

Text someOf(std::vector<Text> parts, size_t most) {
    const size_t count = parts.size();
    return withCount(std::move(parts), count, ", ", most);
}

Text someNames(const QStringList &names) {
    std::vector<Text> parts;
    for (const QString &name : names)
        parts.push_back(bare(name));
    return someOf(parts, 2);
}

Text dropsOf(const Node &table) {
    QStringList names;
    gatherDrops(table, names);
    names.removeDuplicates();
    std::vector<Text> parts;
    for (const QString &name : std::as_const(names))
        parts.push_back(Text::verbatim(name));
    return someOf(parts);
}

Text phrase(const Field &declared, const Node &value) {
    if (declared.has(Trait::Filter))
        return filterPhrase(declared, value, false);
    if (declared.has(Trait::Junction))
        return {};
    const Field &field = declared.resolved(value);
    if (value.isScalar())
        return scalar(field, value);
    if (!field.accepts(value.kind) || field.type == Type::Any)
        return {};
    if (field.type == Type::Map)
        return mapPhrase(field, value);
    if (field.type == Type::Tagged)
        return Text::verbatim(value[field.selector->key].string);
    if (value.isObject()) {
        const bool isCase =
            !field.fields.empty() && field.fields.front()->has(Trait::Switchable) && !value.child("name");
        return Text::joined({isCase ? field.label : Text(), objectPhrase(field, value)}, " ");
    }
    std::vector<Text> parts;
    for (size_t index = 0; index < std::min(value.children.size(), mostNamed); ++index)
        parts.push_back(phrase(*field.item, value.children[index]));
    return withCount(parts, value.children.size(),
                     field.has(Trait::Inline) && parts.size() == 2 ? "–" : ", ");
}

} // namespace bestiary::bedrock
