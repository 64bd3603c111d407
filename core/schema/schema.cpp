#include "core/schema/schema.h"

#include <QFile>

namespace bestiary {

using json::Node;

class Schema::Loader {
public:
    Loader(const json::Document &document, std::deque<Field> &fields)
        : m_document(document), m_fields(fields) {}

    const Field *load(const Node &node) {
        if (node.kind == json::Kind::Null)
            return nullptr;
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
    /// An attribute of the field itself, or else of the definition that it names under "use".
    const Node &get(const Node &node, const QString &name) const {
        if (node.child(name) || !node.child("use"))
            return node[name];
        const Node *definition = m_document.root["definitions"].child(node["use"].string);
        if (!definition)
            qFatal("A schema uses the unknown definition %s", qPrintable(node["use"].string));
        return get(*definition, name);
    }

    Text text(const Node &node, const QString &name) const {
        const QString &source = get(node, name).string;
        return source.isEmpty() ? Text() : Text::fromSchema(source);
    }

    void readDescription(const Node &node, Field &field) const {
        static const QStringList types{"any", "bool",   "int",  "float", "double", "string", "enum",
                                       "id",  "object", "list", "map",   "either", "tagged"};
        const qsizetype type = types.indexOf(get(node, "type").string);
        if (type < 0)
            qFatal("The schema field %s has no known type", qPrintable(get(node, "key").string));
        field.type = Field::Type(type);
        field.key = get(node, "key").string;
        field.label = text(node, "label");
        field.help = text(node, "help");
        field.unit = text(node, "unit");
        field.addLabel = text(node, "add");
        field.editor = get(node, "editor").string;
        field.reading = get(node, "reading").string;
        for (const Node &trait : get(node, "traits").children)
            field.traits << trait.string;
        if (get(node, "dialect").string == u"gson")
            field.fileDialect = json::Dialect::Gson;
        else if (get(node, "dialect").string == u"trailing-commas")
            field.fileDialect = json::Dialect::TrailingCommas;
        field.required = get(node, "required").boolean;
        field.hidden = get(node, "hidden").boolean;
        field.captioned = get(node, "captioned").boolean;
        field.unordered = get(node, "unordered").boolean;
        if (const Node &fallback = get(node, "default"); fallback.kind != json::Kind::Null)
            field.fallback = json::Document::parse(m_document.source(fallback.span));
        field.example = m_document.source(get(node, "example").span);
        field.registry = get(node, "registry").string;
        field.defaultNamespace = get(node, "namespace").string;
        field.isTag = get(node, "tag").boolean;
        for (const Node &choice : get(node, "choices").children)
            field.choices << Field::Choice{choice["value"].string, text(choice, "label"),
                                           text(choice, "help")};
    }

    void readBounds(const Node &node, Field &field) const {
        const auto number = [&](const QString &name) {
            return get(node, name).isNumber() ? std::optional(get(node, name).number) : std::nullopt;
        };
        field.excludesMinimum = number("above").has_value();
        field.minimum = number(field.excludesMinimum ? "above" : "min");
        field.maximum = number("max");
        field.clamped = get(node, "clamped").boolean;
        field.step = number("step").value_or(1);
    }

    void readParts(const Node &node, Field &field) {
        field.item = load(get(node, "item"));
        Field *selector = nullptr;
        if (const Field *described = load(get(node, "selector")))
            field.selector = selector = &m_fields.emplace_back(*described);
        for (const Node &partNode : get(node, "fields").children) {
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
    std::deque<Field> &m_fields;
    QHash<const Node *, const Field *> m_loaded;
};

Schema::Schema(const QByteArray &text) {
    const auto document = json::Document::parse(text);
    if (document.error)
        qFatal("A schema does not parse: %s", qPrintable(document.error->message.untranslated()));
    m_root = Loader(document, m_fields).load(document.root["root"]);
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
