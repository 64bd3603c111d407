#include "core/schema/schema.h"

#include "core/schema/attributes.h"

#include <QFile>
#include <QMetaEnum>
#include <QSet>
#include <utility>

namespace bestiary {

using json::Node;

namespace {

/// The value that a word of attributes.h stands for; the first when there is no word.
template <typename Enum>
Enum wordIn(const Node &word) {
    if (word.kind == json::Kind::Null)
        return {};
    QByteArray name;
    for (const QString &part : word.string.split(u'-', Qt::SkipEmptyParts))
        name += (part.front().toUpper() + part.mid(1)).toLatin1();
    const QMetaEnum values = QMetaEnum::fromType<Enum>();
    const int value = values.keyToValue(name.constData());
    if (value < 0)
        qFatal("A schema has the unknown %s %s", values.name(), qPrintable(word.string));
    return Enum(value);
}

json::Document parsed(const QByteArray &text) {
    auto document = json::Document::parse(text);
    if (document.error)
        qFatal("A schema does not parse: %s", qPrintable(document.error->message.untranslated()));
    return document;
}

} // namespace

class Schema::Loader {
public:
    Loader(const json::Document &document, std::deque<Field> &fields)
        : m_document(document), m_fields(fields) {
        if (const QString &name = document.root["include"].string; !name.isEmpty()) {
            m_included = parsed(resourceBytes(":/schemas/" + name + ".json"));
            markIncluded(m_included.root);
        }
        // A schema's own definition replaces an included one of the same name.
        for (const json::Document *holder : {&std::as_const(m_included), &document}) {
            for (const Node &definition : holder->root["definitions"].children)
                m_definitions.insert(definition.key, &definition);
        }
    }

    const Field *loadDefinition(const QString &name) { return load(definition(name)); }

    const Field *load(const Node &node) {
        if (node.kind == json::Kind::Null)
            return nullptr;
        if (node.isString()) // The definition itself, which all who name it share.
            return loadDefinition(node.string);
        if (const Field *known = m_loaded.value(&node)) // Lets a definition contain itself.
            return known;
        Field &field = m_fields.emplace_back();
        m_loaded.insert(&node, &field);
        readDescription(node, field);
        readBounds(node, field);
        readParts(node, field);
        return &field;
    }

private:
    void markIncluded(const Node &node) {
        m_includedNodes << &node;
        for (const Node &child : node.children)
            markIncluded(child);
    }

    QByteArray source(const Node &value) const {
        return (m_includedNodes.contains(&value) ? m_included : m_document).source(value.span);
    }

    const Node &definition(const QString &name) const {
        const Node *found = m_definitions.value(name);
        if (!found)
            qFatal("A schema uses the unknown definition %s", qPrintable(name));
        return *found;
    }

    /// An attribute of the field itself, or else of the definition that it names under "use".
    const Node &get(const Node &node, QStringView name) const {
        static const Node absent;
        const Node *used = nullptr;
        for (const Node &attribute : node.children) {
            if (attribute.key == name)
                return attribute;
            if (attribute.key == QStringView(u"use"))
                used = &attribute;
        }
        return used ? get(definition(used->string), name) : absent;
    }

    Text text(const Node &node, QStringView name) const {
        const QString &words = get(node, name).string;
        return words.isEmpty() ? Text() : Text::fromSchema(words);
    }

    void readDescription(const Node &node, Field &field) const {
        static const QStringList types{"any", "bool",   "int",  "float", "double", "string", "enum",
                                       "id",  "object", "list", "map",   "either", "tagged"};
        const qsizetype type = types.indexOf(get(node, u"type").string);
        if (type < 0)
            qFatal("The schema field %s has no known type", qPrintable(get(node, u"key").string));
        field.type = Field::Type(type);
        field.key = get(node, u"key").string;
        field.label = text(node, u"label");
        field.help = text(node, u"help");
        field.unit = text(node, u"unit");
        field.addLabel = text(node, u"add");
        field.editor = wordIn<EditorKind>(get(node, u"editor"));
        field.group = get(node, u"group").string;
        field.version = get(node, u"version").string;
        field.reading = wordIn<Reading>(get(node, u"reading"));
        for (const Node &trait : get(node, u"traits").children)
            field.traits << wordIn<Trait>(trait);
        if (get(node, u"dialect").string == u"gson")
            field.fileDialect = json::Dialect::Gson;
        else if (get(node, u"dialect").string == u"trailing-commas")
            field.fileDialect = json::Dialect::TrailingCommas;
        field.required = get(node, u"required").boolean;
        field.hidden = get(node, u"hidden").boolean;
        field.captioned = get(node, u"captioned").boolean;
        field.unordered = get(node, u"unordered").boolean;
        if (const Node &fallback = get(node, u"default"); fallback.kind != json::Kind::Null)
            field.fallback = json::Document::parse(source(fallback));
        field.example = source(get(node, u"example"));
        field.registry = get(node, u"registry").string;
        field.defines = get(node, u"defines").string;
        field.defaultNamespace = get(node, u"namespace").string;
        field.isTag = get(node, u"tag").boolean;
        for (const Node &choice : get(node, u"choices").children)
            field.choices << Field::Choice{get(choice, u"value").string, text(choice, u"label"),
                                           text(choice, u"help")};
    }

    void readBounds(const Node &node, Field &field) const {
        const auto number = [&](QStringView name) {
            return get(node, name).isNumber() ? std::optional(get(node, name).number) : std::nullopt;
        };
        field.excludesMinimum = number(u"above").has_value();
        field.minimum = number(field.excludesMinimum ? QStringView(u"above") : QStringView(u"min"));
        field.maximum = number(u"max");
        field.clamped = get(node, u"clamped").boolean;
        field.step = number(u"step").value_or(1);
    }

    void readParts(const Node &node, Field &field) {
        field.item = load(get(node, u"item"));
        Field *selector = nullptr;
        if (const Field *described = load(get(node, u"selector")))
            field.selector = selector = &m_fields.emplace_back(*described);
        for (const Node &partNode : get(node, u"fields").children) {
            const Field *part = load(partNode);
            if (selector)
                selector->choices << Field::Choice{part->key, part->label, part->help};
            if (field.type == Field::Type::Tagged) {
                Field &variety = m_fields.emplace_back(*part);
                variety.fields.insert(variety.fields.begin(), selector);
                part = &variety;
            }
            field.fields.push_back(part);
        }
    }

    const json::Document &m_document;
    json::Document m_included;
    QSet<const Node *> m_includedNodes;
    std::deque<Field> &m_fields;
    QHash<QString, const Node *> m_definitions;
    QHash<const Node *, const Field *> m_loaded;
};

Schema::Schema(const QByteArray &text, const QString &definition) {
    const json::Document document = parsed(text);
    Loader loader(document, m_fields);
    m_root = definition.isEmpty() ? loader.load(document.root["root"]) : loader.loadDefinition(definition);
    for (const Node &node : document.root["sections"].children) {
        Section section{node["id"].string,
                        Text::fromSchema(node["label"].string),
                        {},
                        node["open"].boolean,
                        node["action"].string,
                        node["accountFirst"].boolean};
        for (const Node &key : node["keys"].children)
            section.keys << key.string;
        m_sections << section;
    }
    if (m_sections.isEmpty() && m_root->type == Field::Type::Object) {
        m_sections << Section{"file", m_root->label, {}, true};
        for (const Field *field : m_root->fields)
            m_sections.last().keys << field->key;
    } else if (m_sections.isEmpty()) {
        m_sections << Section{"file", m_root->label, {QString()}, true};
    }
    for (const Node &column : document.root["columns"].children)
        m_columns << json::Pointer::parse(column.string).value();
}

const Field *Schema::fieldAt(const Node &document, const json::Pointer &pointer) const {
    const Field *field = m_root;
    const Node *node = &document;
    for (const QString &token : pointer.tokens()) {
        field = field ? field->inner(*node, token) : nullptr;
        node = &(*node)[token];
    }
    return field;
}

QByteArray resourceBytes(const QString &path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program was built without %s", qPrintable(path));
    return file.readAll();
}

} // namespace bestiary
