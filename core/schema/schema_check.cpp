#include "core/schema/schema_check.h"

#include "core/report/suggestion.h"
#include "core/schema/attributes.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace bestiary {
namespace {

using json::Kind;
using json::Node;
using json::Pointer;
using Type = Field::Type;

Text expectation(const Field &field) {
    if (field.type == Type::Either) {
        Text text;
        QList<Text> said;
        for (const Field *alternative : field.fields) {
            const Text one = expectation(*alternative);
            if (!alternative->hidden && !said.contains(one))
                text = said.isEmpty() ? one : Text::tr("%1 or %2").arg(text).arg(one);
            said << one;
        }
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
    Checker(const Field &root, const Vocabulary &vocabulary, Report &report, const CheckOptions &options)
        : m_vocabulary(vocabulary),
          m_report(report),
          m_options(options),
          m_at(options.at),
          m_scope{&root, options.at.depth()} {}

    void run(const Node &start) { check(*m_scope.field, start, m_at); }

private:
    /// Goes down to an entry, checks it, and comes back. Every `at` below is the one path that this changes.
    void checkEntry(const Field &declared, const Node &entry, const QString &token) {
        m_at.push(token);
        check(declared, entry, m_at);
        m_at.pop();
    }

    void check(const Field &declared, const Node &node, const Pointer &at) {
        if (declared.has(Trait::Unchecked))
            return;
        if (!declared.accepts(node.kind)) {
            if (!m_options.coerces || !checkCoerced(declared, node, at))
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
            checkMember(*field.selector, node.child(field.selector->key), node, at);
        else if (field.type == Type::List)
            checkList(field, node, at);
    }

    /// The object within which a misplaced key may have been meant: the root, or an entry of a list.
    struct Scope {
        const Field *field;
        qsizetype depth;
    };

    Report::Entry refuse(const QString &code, const Pointer &at, const Text &message) {
        return m_report.add(m_options.refusal, code, at, message);
    }

    Severity severityOutside(const Field &field) const {
        return field.has(Trait::Advisory) ? Severity::Warning : m_options.refusal;
    }

    /// Checks a value of another kind as Gson converts it. False if it cannot.
    bool checkCoerced(const Field &field, const Node &node, const Pointer &at) {
        if (const auto number =
                node.isString() && field.isNumber() ? json::javaNumber(node.string) : std::nullopt) {
            check(field, {.kind = Kind::Number, .number = *number}, at);
        } else if (node.isString() && field.type == Type::Bool) {
            checkQuotedFlag(field, node.string.toLower(), at);
        } else if (node.kind == Kind::Null) {
            m_report
                .warning("null-entry", at,
                         node.span.size() == 0
                             ? Text::tr("This comma adds an empty entry, on which the game may fail later.")
                             : Text::tr("The game may fail when it comes to this null."))
                .fix(Text::tr("Remove it"), json::Remove{at});
        } else if (node.isScalar() && field.accepts(Kind::String)) {
            check(field, {.kind = Kind::String, .string = QString::fromUtf8(source(node))}, at);
        } else {
            return false;
        }
        return true;
    }

    void checkQuotedFlag(const Field &field, const QString &word, const Pointer &at) {
        if (word == u"true" || word == u"false")
            return;
        const bool meansTrue = QStringList{"yes", "y", "on", "1"}.contains(word.trimmed()) ||
                               !nearestSpelling(word.trimmed(), {"true"}).isEmpty();
        const QByteArray meant = meansTrue ? "true" : "false";
        m_report
            .warning(
                "read-as-false", at,
                Text::tr("%1 is off: the game reads any text but “true” as false.").arg(nameOf(field, at)))
            .fix(Text::tr("Use %1").arg(QString(meant)), json::Set{at, meant});
    }

    QByteArray source(const Node &node) const { return m_report.document().source(node.span); }

    static Text nameOf(const Field &field, const Pointer &at) {
        return field.label.isEmpty() ? Text::tr("“%1”").arg(at.last()) : field.label;
    }

    /// The same value in the form that `field` takes, where that is clear.
    QByteArray converted(const Field &field, const Node &node) const {
        if (node.isString() && (field.accepts(Kind::Number) || field.accepts(Kind::Bool))) {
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
        auto entry = refuse("wrong-type", at,
                            Text::tr("%1 must be %2.").arg(nameOf(field, at)).arg(expectation(field)));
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
        const bool altered = field.type == Type::Int && value != node.number;
        if (!low && !high && !altered)
            return;
        const Text name = nameOf(field, at);
        if (altered && m_options.coerces) {
            refuse("wrong-type", at, Text::tr("%1 must be %2.").arg(name).arg(expectation(field)));
            return;
        }
        if (!low && !high) {
            m_report
                .warning("truncated", at,
                         Text::tr("%1 is a 32-bit whole number, so the game reads this as %2.")
                             .arg(name)
                             .arg(value))
                .fix(Text::tr("Use %1").arg(value), json::Set{at, field.spelled(value)});
            return;
        }
        const double bound = low ? *field.minimum : *field.maximum;
        Text message = Text::tr("%1 must be %2.").arg(name).arg(field.rangeText());
        if (field.clamped)
            message =
                Text::tr("%1 must be %2, so the game uses %3.").arg(name).arg(field.rangeText()).arg(bound);
        else if (altered)
            message = Text::tr("%1 The game reads this as %2.").arg(message).arg(value);
        auto entry = field.clamped ? m_report.warning("clamped", at, message)
                                   : m_report.add(severityOutside(field), "out-of-range", at, message);
        // Where the game would make a size or a speed 0, writing that out helps nobody.
        const double better =
            field.clamped && low && bound == 0 ? std::max(0.0, field.fallback.root.number) : bound;
        if (high || !field.excludesMinimum)
            entry.fix(Text::tr("Use %1").arg(better), json::Set{at, field.spelled(better)});
    }

    void checkChoice(const Field &field, const Node &node, const Pointer &at) {
        if (field.choice(node.string))
            return;
        const QString meant = likeliestMeaning(node.string, field.choiceValues());
        constexpr qsizetype mostListed = 40;
        const bool lists = meant.isEmpty() && field.choices.size() <= mostListed;
        const Text message =
            lists ? Text::tr("%1 cannot be “%2”. It is one of: %3.") : Text::tr("%1 cannot be “%2”.");
        auto entry = m_report.add(
            severityOutside(field), "unknown-value", at,
            withSuggestion(
                message.arg(nameOf(field, at)).arg(node.string).arg(field.choiceValues().join(", ")), meant));
        if (!meant.isEmpty())
            entry.fix(Text::tr("Use %1").arg(meant), json::Set{at, json::quoted(meant)});
    }

    void checkId(const Field &declared, const Field &field, const Node &node, const Pointer &at) {
        if (field.isTag && !node.string.startsWith(u'#') && declared.accepts(Kind::Array)) {
            refuse("wrong-type", at,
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
            refuse("wrong-count", at,
                   Text::tr("%1: there must be %2, not %3.")
                       .arg(nameOf(field, at))
                       .arg(field.rangeText())
                       .arg(count));
        }
        const Scope outer = m_scope;
        for (qsizetype index = 0; const Node &element : node.children) {
            m_scope = {&field.item->resolved(element), at.depth() + 1};
            checkEntry(*field.item, element, Pointer::tokenFor(index++));
        }
        m_scope = outer;
    }

    /// The members that count: of a repeated key, the last.
    std::vector<const Node *> membersOf(const Node &object) const {
        if (m_report.document().oddities.empty()) { // Then no key is repeated.
            std::vector<const Node *> all(object.children.size());
            std::iota(all.begin(), all.end(), object.children.data());
            return all;
        }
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
            if (field.selector->type == Type::String) { // Its keys are names, not ids.
                checkEntry(*field.inner(node, member->key), *member, member->key);
                continue;
            }
            const Pointer here = at / member->key;
            const QString id = m_vocabulary.normalised(*field.selector, member->key);
            if (spellings.contains(id)) {
                refuse(
                    "duplicate-id", here,
                    Text::tr("“%1” and “%2” are the same id; keep one.").arg(spellings[id]).arg(member->key))
                    .atKey()
                    .fix(Text::tr("Remove this one"), json::Remove{here});
            }
            spellings.insert(id, member->key);
            m_vocabulary.check({*field.selector, here, member->key, true}, m_report);
            checkEntry(*field.inner(node, member->key), *member, member->key);
        }
    }

    void checkMember(const Field &member, const Node *value, const Node &object, const Pointer &at) {
        if (value && value->kind != Kind::Null) {
            checkEntry(member, *value, member.key);
        } else if (member.required) {
            const Pointer here = at / member.key;
            auto entry =
                refuse("missing-key", here,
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
        size_t known = 0;
        for (const Field *member : field.fields) {
            const Node *value = node.child(member->key);
            known += value ? 1 : 0;
            checkMember(*member, value, node, at);
        }
        const auto isKnown = [&](const Node &member) { return field.named(member.key) != nullptr; };
        if (known == node.children.size() || field.has(Trait::Open) ||
            std::ranges::all_of(node.children, isKnown))
            return;
        QStringList unused;
        for (const Field *member : field.fields) {
            if (!node.child(member->key) && !member->has(Trait::Ignored))
                unused << member->key;
        }
        for (const Node *member : membersOf(node)) {
            if (!isKnown(*member) && !m_report.isFull(Severity::Warning))
                unknownKey(field, *member, at / member->key, unused);
        }
    }

    /// The places in the blocks under `field` where a key for which `fits` holds is read.
    static void gatherPlaces(const Field &field, const Pointer &at, int levels,
                             const std::function<bool(const Field &)> &fits, QList<Pointer> &places) {
        for (const Field *member : field.fields) {
            if (fits(*member) && !member->has(Trait::Ignored))
                places << at / member->key;
            if (levels > 1 && field.type == Type::Object &&
                (member->type == Type::Object || member->type == Type::Map))
                gatherPlaces(*member, at / member->key, levels - 1, fits, places);
        }
    }

    /// The one other place where the game does read `member`, or else a block of nearly its name and its
    /// keys.
    std::optional<Pointer> rightfulPlace(const Node &member, const Pointer &at) const {
        const auto isSame = [&](const Field &field) { return field.key == member.key; };
        const auto isAlike = [&](const Field &field) {
            const auto isKnown = [&](const Node &inner) { return field.named(inner.key) != nullptr; };
            return member.key.startsWith(field.key) && !member.children.empty() &&
                   std::ranges::all_of(member.children, isKnown);
        };
        constexpr int levels = 4;
        QList<Pointer> places;
        gatherPlaces(*m_scope.field, at.first(m_scope.depth), levels, isSame, places);
        if (places.isEmpty())
            gatherPlaces(*m_scope.field, at.first(m_scope.depth), levels, isAlike, places);
        return places.size() == 1 && !at.contains(places[0]) ? std::optional(places[0]) : std::nullopt;
    }

    /// What writes `member` at `place`, unless that would overwrite something.
    QList<json::Set> copying(const Node &member, const Pointer &place) const {
        const Node *there = m_report.document().root.find(place);
        if (!there)
            return {{place, source(member)}};
        QList<json::Set> edits;
        for (const Node &inner : member.children) {
            if (!member.isObject() || !there->isObject() || there->child(inner.key))
                return {};
            edits << json::Set{place / inner.key, source(inner)};
        }
        return edits;
    }

    bool reportMisplaced(const Node &member, const Pointer &at, const Text &ignored) {
        const auto place = rightfulPlace(member, at);
        const QList<json::Set> edits = place ? copying(member, *place) : QList<json::Set>();
        if (edits.isEmpty())
            return false;
        const QString block = place->parent().tokens().mid(m_scope.depth).join(u'.');
        const bool isBeside = place->parent() == at.parent();
        const Text where = isBeside          ? ignored
                           : block.isEmpty() ? Text::tr("%1 It belongs at the top level.").arg(ignored)
                                             : Text::tr("%1 It belongs in “%2”.").arg(ignored).arg(block);
        auto entry =
            m_report
                .warning("unknown-key", at,
                         withSuggestion(where, place->last() == member.key ? QString() : place->last()))
                .atKey();
        const Text label = isBeside ? Text::tr("Use %1").arg(place->last()) : Text::tr("Move it there");
        if (isBeside && edits[0].pointer == *place) {
            entry.fix(label, json::RenameKey{at, place->last()});
            return true;
        }
        for (const json::Set &edit : edits)
            entry.fix({}, edit);
        entry.fix(label, json::Remove{at});
        return true;
    }

    void unknownKey(const Field &object, const Node &member, const Pointer &at, const QStringList &unused) {
        const Text ignored = Text::tr("The game ignores the key “%1”.").arg(member.key);
        if (reportMisplaced(member, at, ignored))
            return;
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

    const Vocabulary &m_vocabulary;
    Report &m_report;
    const CheckOptions &m_options;
    Pointer m_at;
    Scope m_scope;
};

} // namespace

void checkAgainstSchema(const Field &root, const Vocabulary &vocabulary, Report &report,
                        const CheckOptions &options) {
    if (const Node *start = report.document().root.find(options.at))
        Checker(root, vocabulary, report, options).run(*start);
}

} // namespace bestiary
