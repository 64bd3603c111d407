#include "core/schema/json_schema.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bestiary {
namespace {

using Type = Field::Type;

QJsonObject describe(const Field &field);

void describeNumber(const Field &field, QJsonObject &schema) {
    schema["type"] = field.type == Type::Int ? "integer" : "number";
    if (field.minimum)
        schema[field.excludesMinimum ? "exclusiveMinimum" : "minimum"] = *field.minimum;
    if (field.maximum)
        schema["maximum"] = *field.maximum;
}

void describeString(const Field &field, QJsonObject &schema) {
    schema["type"] = "string";
    if (field.type == Type::Id)
        schema["pattern"] = QString("^%1([a-z0-9_.-]*:)?[a-z0-9_./-]*$").arg(field.isTag ? "#" : "");
    // Other mods may add ids, so those are only offered.
    if (!field.choices.isEmpty())
        schema[field.type == Type::Enum ? "enum" : "examples"] =
            QJsonArray::fromStringList(field.choiceValues());
}

void describeObject(const Field &field, QJsonObject &schema) {
    QJsonObject properties;
    QJsonArray required;
    for (const Field *member : field.type == Type::Tagged ? std::vector{field.selector} : field.fields) {
        properties[member->key] = describe(*member);
        if (field.type == Type::Map)
            properties[field.selector->defaultNamespace + u':' + member->key] = describe(*member);
        if (member->required)
            required << member->key;
    }
    schema["type"] = "object";
    schema["properties"] = properties;
    if (!required.isEmpty())
        schema["required"] = required;
    if (field.type != Type::Tagged) {
        schema["additionalProperties"] = field.item ? QJsonValue(describe(*field.item)) : false;
        return;
    }
    QJsonArray cases;
    for (const Field *variety : field.fields) {
        const QJsonObject tag{{field.selector->key, QJsonObject{{"const", variety->key}}}};
        cases << QJsonObject{{"if", QJsonObject{{"properties", tag}, {"required", required}}},
                             {"then", describe(*variety)}};
    }
    schema["allOf"] = cases;
}

QJsonObject describe(const Field &field) {
    QJsonObject schema;
    if (!field.label.isEmpty())
        schema["title"] = field.label.untranslated();
    if (!field.help.isEmpty())
        schema["description"] = field.help.untranslated();
    if (!field.fallback.text.isEmpty())
        schema["default"] = QJsonDocument::fromJson('[' + field.fallback.text + ']')[0];

    if (field.isNumber()) {
        describeNumber(field, schema);
    } else if (field.type == Type::Bool) {
        schema["type"] = "boolean";
    } else if (field.type == Type::Either) {
        QJsonArray alternatives;
        for (const Field *alternative : field.fields)
            alternatives << describe(*alternative);
        schema["anyOf"] = alternatives;
    } else if (field.type == Type::List) {
        schema["type"] = "array";
        schema["items"] = describe(*field.item);
        if (field.minimum)
            schema["minItems"] = *field.minimum;
        if (field.maximum)
            schema["maxItems"] = *field.maximum;
    } else if (field.type != Type::Any) {
        (field.accepts(json::Kind::String) ? describeString : describeObject)(field, schema);
    }
    return schema;
}

} // namespace

QJsonObject toJsonSchema(const Field &root) {
    QJsonObject schema = describe(root);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    return schema;
}

} // namespace bestiary
