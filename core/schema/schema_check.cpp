#include "core/schema/schema_check.h"

#include "core/report/suggestion.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace bestiary {
namespace {

using json::Kind;
using json::Node;
using json::Pointer;
using Type = Field::Type;

Text expectation(const Field &field) {
    if (field.type == Type::Either) {
        Text text = expectation(*field.fields.front());
        for (size_t i = 1; i < field.fields.size(); ++i)
            text = Text::tr("%1 or %2").arg(text).arg(expectation(*field.fields[i]));
        return text;
    }
    if (field.type == Type::Bool)
        return Text::tr("true or false");
    if (field.isNumber())
        return field.type == Type::Int ? Text::tr("a whole number") : Text::tr("a number");
    if (field.type == Type::Id)
        return field.isTag ? Text::tr("a “#tag” in quotes") : Text::tr("an id in quotes");
    if (field.accepts(Kind::String))
        return Text::tr("text in quotes");
    return field.type == Type::List ? Text::tr("a list in [brackets]") : Text::tr("a block in {braces}");
}

class Checker {
public:
    Checker(const Field &root, const Vocabulary &vocabulary, Report &report)
        : m_root(root), m_vocabulary(vocabulary), m_report(report) {}

    void check(const Field &declared, const Node &node, const Pointer &at) {
        if (!declared.accepts(node.kind)) {
            wrongType(declared, node, at);
            return;
        }
        const Field &field = declared.resolved(node);
        if (field.isNumber())
            checkNumber(field, node, at);
        else if (field.type == Type::Enum)
            checkChoice(field, node, at);
        else if (field.type == Type::Id)
            checkId(declared, field, node, at);
        else if (field.type == Type::Object)
            checkObject(field, node, at);
        else if (field.type == Type::Map)
            checkMap(field, node, at);
        else if (field.type == Type::Tagged) // Of no known case, so only its tag can be judged.
            checkMember(*field.selector, node, at);
        else if (field.type == Type::List)
            checkList(field, node, at);
    }

private:
    QByteArray source(const Node &node) const { return m_report.document().source(node.span); }

    static Text nameOf(const Field &field, const Pointer &at) {
        return field.label.isEmpty() ? Text::tr("“%1”").arg(at.last()) : field.label;
    }

    /// The same value in the form that `field` takes, where that is clear.
    QByteArray converted(const Field &field, const Node &node) const {
        if (node.isString() && (field.isNumber() || field.type == Type::Bool)) {
            const auto inside =
                json::Document::parse(node.string.trimmed().toLower().replace(u',', u'.').toUtf8());
            return field.accepts(inside.root.kind) && inside.oddities.empty() ? inside.text : QByteArray();
        }
        if (field.type == Type::Bool && node.isNumber())
            return node.number == 0 ? "false" : "true";
        if (field.type == Type::String && node.isScalar() && node.kind != Kind::Null)
            return json::quoted(source(node));
        if (field.type == Type::List && field.item->accepts(node.kind))
            return '[' + source(node) + ']';
        if (node.isArray() && node.children.size() == 1 && field.accepts(node.children[0].kind))
            return source(node.children[0]);
        return {};
    }

    void wrongType(const Field &field, const Node &node, const Pointer &at) {
        auto entry = m_report.error(
            "wrong-type", at, Text::tr("%1 must be %2.").arg(nameOf(field, at)).arg(expectation(field)));
        if (const QByteArray value = converted(field, node); !value.isEmpty())
            entry.fix(value.size() < 40 ? Text::tr("Use %1").arg(QString(value)) : Text::tr("Convert it"),
                      json::Set{at, value});
        else if (!at.isRoot())
            entry.fix(Text::tr("Remove it"), json::Remove{at});
    }

    static bool isTooLow(const Field &field, double value) {
        if (!field.minimum)
            return false;
        const double minimum = storedNumber(field, *field.minimum);
        if (field.excludesMinimum)
            return value < minimum + std::numeric_limits<float>::min();
        // Java's range checks order -0.0 before 0.0.
        return value < minimum || (!field.clamped && minimum == 0 && std::signbit(value));
    }

    void checkNumber(const Field &field, const Node &node, const Pointer &at) {
        const double value = storedNumber(field, node.number);
        const bool low = isTooLow(field, value);
        const bool high = field.maximum && value > storedNumber(field, *field.maximum);
        const Text name = nameOf(field, at);
        const bool altered = field.type == Type::Int && value != node.number;
        if (!low && !high) {
            if (altered) {
                m_report
                    .warning("truncated", at,
                             Text::tr("%1 is a 32-bit whole number, so the game reads this as %2.")
                                 .arg(name)
                                 .arg(value))
                    .fix(Text::tr("Use %1").arg(value), json::Set{at, field.spelled(value)});
            }
            return;
        }
        const double bound = low ? *field.minimum : *field.maximum;
        Text message = Text::tr("%1 must be %2.").arg(name).arg(field.rangeText());
        if (field.clamped)
            message =
                Text::tr("%1 goes %2, so the game uses %3.").arg(name).arg(field.rangeText()).arg(bound);
        else if (altered)
            message = Text::tr("%1 The game reads this as %2.").arg(message).arg(value);
        auto entry = field.clamped ? m_report.warning("clamped", at, message)
                                   : m_report.error("out-of-range", at, message);
        if (high || !field.excludesMinimum)
            entry.fix(Text::tr("Use %1").arg(bound), json::Set{at, field.spelled(bound)});
    }

    void checkChoice(const Field &field, const Node &node, const Pointer &at) {
        if (field.choice(node.string))
            return;
        const QString meant = likeliestMeaning(node.string, field.choiceValues());
        const Text message = meant.isEmpty() ? Text::tr("%1 cannot be “%2”. It is one of: %3.")
                                             : Text::tr("%1 cannot be “%2”.");
        auto entry = m_report.error(
            "unknown-value", at,
            withSuggestion(
                message.arg(nameOf(field, at)).arg(node.string).arg(field.choiceValues().join(", ")), meant));
        if (!meant.isEmpty())
            entry.fix(Text::tr("Use %1").arg(meant), json::Set{at, json::quoted(meant)});
    }

    void checkId(const Field &declared, const Field &field, const Node &node, const Pointer &at) {
        if (field.isTag && !node.string.startsWith(u'#') && declared.accepts(Kind::Array)) {
            m_report
                .error("wrong-type", at,
                       Text::tr("%1 must be %2, even for a single entry.")
                           .arg(nameOf(declared, at))
                           .arg(expectation(declared)))
                .fix(Text::tr("Make it a list"), json::Set{at, '[' + source(node) + ']'});
            return;
        }
        m_vocabulary.check({field, at, node.string}, m_report);
    }

    void checkList(const Field &field, const Node &node, const Pointer &at) {
        const auto count = double(node.children.size());
        if (count < field.minimum.value_or(0) || count > field.maximum.value_or(count)) {
            m_report.error("wrong-count", at,
                           Text::tr("%1: there must be %2, not %3.")
                               .arg(nameOf(field, at))
                               .arg(field.rangeText())
                               .arg(count));
        }
        for (qsizetype index = 0; const Node &element : node.children)
            check(*field.item, element, at / index++);
    }

    /// The members that count: of a repeated key, the last.
    static std::vector<const Node *> membersOf(const Node &object) {
        QHash<QString, const Node *> last;
        for (const Node &member : object.children)
            last.insert(member.key, &member);
        std::vector<const Node *> members(last.cbegin(), last.cend());
        std::ranges::sort(members);
        return members;
    }

    void checkMap(const Field &field, const Node &node, const Pointer &at) {
        QHash<QString, QString> spellings;
        for (const Node *member : membersOf(node)) {
            const Pointer here = at / member->key;
            const QString id = m_vocabulary.normalised(*field.selector, member->key);
            if (spellings.contains(id)) {
                m_report
                    .error("duplicate-id", here,
                           Text::tr("“%1” and “%2” are the same id; keep one.")
                               .arg(spellings[id])
                               .arg(member->key))
                    .atKey()
                    .fix(Text::tr("Remove this one"), json::Remove{here});
            }
            spellings.insert(id, member->key);
            m_vocabulary.check({*field.selector, here, member->key, true}, m_report);
            check(*field.inner(node, member->key), *member, here);
        }
    }

    void checkMember(const Field &member, const Node &object, const Pointer &at) {
        const Pointer here = at / member.key;
        if (const Node &value = object[member.key]; value.kind != Kind::Null) {
            check(member, value, here);
        } else if (member.required) {
            auto entry = m_report.error(
                "missing-key", here,
                Text::tr("%1 is required: add “%2”.").arg(nameOf(member, here)).arg(member.key));
            const auto isSlip = [&](const Node &other) {
                return !nearestSpelling(other.key, {member.key}).isEmpty() && other.key != member.key;
            };
            if (const auto slip = std::ranges::find_if(object.children, isSlip);
                slip != object.children.end())
                entry.fix(Text::tr("Rename “%1”").arg(slip->key),
                          json::RenameKey{at / slip->key, member.key});
            else if (!member.example.isEmpty())
                entry.fix(Text::tr("Add it"), json::Set{here, member.example});
        }
    }

    void checkObject(const Field &field, const Node &node, const Pointer &at) {
        QStringList unused;
        for (const Field *member : field.fields) {
            checkMember(*member, node, at);
            if (!node.child(member->key))
                unused << member->key;
        }
        for (const Node *member : membersOf(node)) {
            if (!field.named(member->key) && !m_report.isFull(Severity::Warning))
                unknownKey(field, *member, at / member->key, unused);
        }
    }

    /// The one place among the top two levels where the game does read `key`, if it is still free.
    std::optional<Pointer> rightfulPlace(const QString &key) const {
        QList<Pointer> places;
        for (const Field *block : m_root.fields) {
            if (block->key == key)
                places << Pointer{key};
            if ((block->type == Type::Object || block->type == Type::Map) && block->named(key))
                places << Pointer{block->key, key};
        }
        return places.size() == 1 && !m_report.document().root.find(places[0]) ? std::optional(places[0])
                                                                               : std::nullopt;
    }

    void unknownKey(const Field &object, const Node &member, const Pointer &at, const QStringList &unused) {
        const Text ignored = Text::tr("The game ignores the key “%1”.").arg(member.key);
        if (const auto place = at.depth() <= 2 ? rightfulPlace(member.key) : std::nullopt) {
            const Text where = place->depth() == 1 ? Text::tr("%1 It belongs at the top level.")
                                                   : Text::tr("%1 It belongs in “%2”.");
            m_report.warning("unknown-key", at, where.arg(ignored).arg(place->tokens().first()))
                .atKey()
                .fix({}, json::Set{*place, source(member)})
                .fix(Text::tr("Move it there"), json::Remove{at});
            return;
        }
        QStringList known;
        for (const Field *sibling : object.fields)
            known << sibling->key;
        QString meant = nearestSpelling(member.key, known);
        if (meant.isEmpty() && !member.key.contains(u':')) // A namespaced key is another mod's, not a slip.
            meant = likeliestMeaning(member.key, unused);
        auto entry = m_report.warning("unknown-key", at, withSuggestion(ignored, meant)).atKey();
        if (unused.contains(meant))
            entry.fix(Text::tr("Use %1").arg(meant), json::RenameKey{at, meant});
        else
            entry.fix(Text::tr("Remove it"), json::Remove{at});
    }

    const Field &m_root;
    const Vocabulary &m_vocabulary;
    Report &m_report;
};

} // namespace

void checkAgainstSchema(const Field &root, const Vocabulary &vocabulary, Report &report) {
    Checker(root, vocabulary, report).check(root, report.document().root, {});
}

} // namespace bestiary
