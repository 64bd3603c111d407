#include "core/json/edits.h"
#include "tests/support/json_generators.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace bestiary;
using namespace bestiary::testing;
using json::Document;
using Reference = nlohmann::json;

namespace {

Reference reference(const QByteArray &text) {
    return Reference::parse(text.toStdString(), nullptr, false, true);
}

Reference converted(const json::Node &node) {
    Reference result = node.isObject() ? Reference::object() : Reference::array();
    switch (node.kind) {
    case json::Kind::Null:
        return nullptr;
    case json::Kind::Bool:
        return node.boolean;
    case json::Kind::Number:
        return node.number;
    case json::Kind::String:
        return node.string.toStdString();
    case json::Kind::Array:
        for (const json::Node &child : node.children)
            result.push_back(converted(child));
        break;
    case json::Kind::Object:
        for (const json::Node &child : node.children)
            result[child.key.toStdString()] = converted(child);
    }
    return result;
}

std::vector<std::string> commentsOf(const Document &document, json::Span except = {}) {
    std::vector<std::string> texts;
    for (const json::Span span : document.comments) {
        if (span.begin < except.begin || span.begin >= except.end)
            texts.push_back(document.source(span).toStdString());
    }
    std::ranges::sort(texts);
    return texts;
}

/// A random container of the document.
json::Pointer someContainer(const Document &document) {
    json::Pointer pointer;
    for (const json::Node *node = &document.root; !node->children.empty() && below(3) > 0;) {
        const int index = below(qsizetype(node->children.size()));
        const QString token = node->isObject() ? node->children[index].key : QString::number(index);
        node = node->child(token);
        if (!node->isScalar())
            pointer = pointer / token;
    }
    return pointer;
}

Reference::json_pointer referenceTo(const json::Pointer &pointer) {
    return Reference::json_pointer(pointer.toString().toStdString());
}

class Alphabetical final : public json::Style {
    int rank(const json::Node &, const QString &key) const override { return key.front().unicode(); }
    const Style *inner(const json::Node &, const QString &) const override { return this; }
    WholeNumbers wholeNumbers() const override { return WholeNumbers::WithPoint; }
};

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void parserAgreesWithNlohmann() {
        QVERIFY(rc::check([] {
            const QByteArray text = JsonGenerator{.comments = true}.document();
            const Document document = Document::parse(text);
            RC_ASSERT(!document.error);
            RC_ASSERT(converted(document.root) == reference(text));
        }));
    }

    void parserRefusesWhatNlohmannRefuses() {
        QVERIFY(rc::check([] {
            const QByteArray whole = JsonGenerator{}.document();
            for (int attempt = 0; attempt < 20; ++attempt) {
                QByteArray text = whole;
                const int at = below(text.size());
                const int length = below(3);
                text.replace(
                    at, length,
                    oneOf<QByteArray>({"", ",", ":", "\"", "\\", "}", "]", "0", ".", "-", "x", "\n", "'"}));
                const Document document = Document::parse(text);
                const bool complete = !document.error && text.mid(document.root.span.end).trimmed().isEmpty();
                // Like the games, we let half a surrogate pair, bytes that are not UTF-8 and overflow pass.
                static const QRegularExpression beyondReference(R"(\\ud|\d[eE]\d{3})");
                if (text.isValidUtf8() && !QString(text).contains(beyondReference) && !text.contains("//"))
                    RC_ASSERT(complete == !reference(text).is_discarded());
            }
        }));
    }

    void formatIsIdempotentAndKeepsEverything() {
        QVERIFY(rc::check([] {
            const Document document = Document::parse(JsonGenerator{.comments = true}.document());
            const Alphabetical style;
            const Document formatted = Document::parse(json::canonical(document, &style));
            RC_ASSERT(reference(formatted.text) == reference(document.text));
            RC_ASSERT(commentsOf(formatted) == commentsOf(document));
            RC_ASSERT(json::canonical(formatted, &style).toStdString() == formatted.text.toStdString());
        }));
    }

    void addingChangesOneValueAndKeepsComments() {
        QVERIFY(rc::check([] {
            const Document document = Document::parse(JsonGenerator{.comments = true}.document());
            const json::Pointer parent = someContainer(document);
            const json::Node &container = *document.root.find(parent);
            const QByteArray value = JsonGenerator{}.value(2);
            const int index = below(qsizetype(container.children.size()) + 1);
            Reference expected = reference(document.text);
            Reference &target = expected[referenceTo(parent)];
            json::Edit edit = json::Insert{parent / index, value};
            if (container.isObject()) {
                const QString key = oneOf<QString>({"A", "bb", "zz"});
                edit = json::Set{parent / key, value};
                target[key.toStdString()] = reference(value);
            } else {
                target.insert(target.begin() + index, reference(value));
            }
            const Alphabetical style;
            const QByteArray text = *json::edited(document, edit, &style);
            RC_ASSERT(reference(text) == expected);
            RC_ASSERT(commentsOf(Document::parse(text)) == commentsOf(document));
        }));
    }

    void removingTakesOneValueAndKeepsOtherComments() {
        QVERIFY(rc::check([] {
            const Document document = Document::parse(JsonGenerator{.comments = true}.document());
            const json::Pointer parent = someContainer(document);
            const json::Node &container = *document.root.find(parent);
            RC_PRE(!container.children.empty());
            const int index = below(qsizetype(container.children.size()));
            const json::Node &victim = container.children[index];
            Reference expected = reference(document.text);
            if (container.isObject())
                expected[referenceTo(parent)].erase(victim.key.toStdString());
            else
                expected[referenceTo(parent)].erase(index);
            const QByteArray text = *json::edited(
                document, json::Remove{container.isObject() ? parent / victim.key : parent / index});
            RC_ASSERT(reference(text) == expected);
            if (document.oddities.empty())
                RC_ASSERT(commentsOf(Document::parse(text)) == commentsOf(document, victim.whole()));
        }));
    }
};

BESTIARY_TEST(PropertiesTest)
#include "properties_test.moc"
