#include "core/base/decimal.h"
#include "core/base/limits.h"
#include "core/base/memory_tally.h"
#include "core/model/molang/tree.h"

#include <array>

namespace bestiary::molang {
namespace {

using Kind = Node::Kind;

struct Spelling {
    QStringView text;
    Operator meaning;
    int precedence;
};

// Where one spelling begins another, the longer comes first.
constexpr std::array<Spelling, 13> operators{{
    {u"??", Operator::Coalesce, 0},
    {u"||", Operator::Or, 1},
    {u"&&", Operator::And, 2},
    {u"==", Operator::Equal, 3},
    {u"!=", Operator::Unequal, 3},
    {u"<=", Operator::AtMost, 4},
    {u">=", Operator::AtLeast, 4},
    {u"<", Operator::Less, 4},
    {u">", Operator::Greater, 4},
    {u"+", Operator::Add, 5},
    {u"-", Operator::Subtract, 5},
    {u"*", Operator::Multiply, 6},
    {u"/", Operator::Divide, 6},
}};

/// In lower case, and with `q.` and its like written out.
QString fullName(QStringView spelt) {
    QStringView scope;
    if (spelt.size() > 1 && spelt[1] == u'.') {
        for (const QStringView known : {u"query", u"variable", u"temp", u"context"})
            scope = spelt[0].toLower() == known[0] ? known : scope;
    }
    QString name;
    name.reserve(scope.size() + spelt.size());
    name.append(scope).append(spelt.sliced(scope.isEmpty() ? 0 : 1));
    const bool isLower = std::ranges::none_of(spelt, [](QChar one) { return one.isUpper(); });
    return isLower ? name : name.toLower();
}

/// An initializer list would copy the children, and with them whole trees.
template <typename... Children>
Node nodeOf(Kind kind, Children... children) {
    Node node{.kind = kind};
    node.children.reserve(kind == Kind::Chain ? 2 : sizeof...(children));
    (node.children.push_back(std::move(children)), ...);
    return node;
}

/// Recursive descent. A mistake is thrown as a Failure, which parse() returns.
class Parser {
public:
    explicit Parser(QStringView source) : m_source(source) {}

    Node program() {
        Node block = statements();
        if (!rest().isEmpty())
            unexpected();
        // A lone expression is its own result, even before a stray semicolon. Several need `return`.
        Node root = block.children.size() == 1 ? std::move(block.children.front()) : std::move(block);
        root.lacksReturn = m_hasSemicolon && !m_hasReturn;
        return root;
    }

private:
    /// Counts one level of nesting while it lives.
    class Level {
    public:
        explicit Level(int &depth) : m_depth(depth) {
            if (m_depth++ > limits::nesting)
                throw Failure{Text::tr("It nests deeper than %1 levels.").arg(limits::nesting)};
        }
        ~Level() { --m_depth; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        int &m_depth;
    };

    QChar at(qsizetype index) const { return index < m_source.size() ? m_source[index] : QChar(); }

    QStringView rest() {
        while (at(m_at).isSpace())
            ++m_at;
        return m_source.mid(m_at);
    }

    /// One letter settles most cases, and spares a call.
    bool comesNext(QStringView text) const {
        return at(m_at) == text.front() && (text.size() == 1 || m_source.sliced(m_at).startsWith(text));
    }

    bool take(QStringView text) {
        const bool found = !rest().isEmpty() && comesNext(text);
        m_at += found ? text.size() : 0;
        return found;
    }

    void expect(QStringView text) {
        if (!take(text))
            throw Failure{
                Text::tr("“%1” is missing at character %2.").arg(text.toString()).arg(double(m_at + 1))};
    }

    [[noreturn]] void unexpected() {
        if (rest().isEmpty())
            throw Failure{Text::tr("It ends too early.")};
        throw Failure{
            Text::tr("“%1” is out of place at character %2.").arg(QString(at(m_at))).arg(double(m_at + 1))};
    }

    Node statements() {
        Node block{.kind = Kind::Block};
        do {
            if (!rest().isEmpty() && at(m_at) != u'}' && at(m_at) != u';')
                block.children.push_back(expression());
            m_hasSemicolon |= rest().startsWith(u';');
        } while (take(u";"));
        return block;
    }

    Node expression() {
        const Level level(m_depth);
        Node left = chain(0);
        if (take(u"?")) {
            Node yes = expression();
            Node no = take(u":") ? expression() : Node();
            return nodeOf(Kind::Choice, std::move(left), std::move(yes), std::move(no));
        }
        if (left.kind == Kind::Name && take(u"=")) {
            left.kind = Kind::Assign;
            left.children.push_back(expression());
        }
        return left;
    }

    const Spelling *nextOperator() {
        if (rest().isEmpty() || at(m_at) == u')' || at(m_at) == u',')
            return nullptr;
        const auto *found =
            std::ranges::find_if(operators, [&](const Spelling &one) { return comesNext(one.text); });
        return found == operators.end() ? nullptr : found;
    }

    /// Operands joined by operators of at least `precedence`.
    Node chain(int precedence) {
        Node left = unary();
        for (const Spelling *next = nextOperator(); next && next->precedence >= precedence;) {
            const int shared = next->precedence;
            left = nodeOf(Kind::Chain, std::move(left));
            for (; next && next->precedence == shared; next = nextOperator()) {
                m_at += next->text.size();
                left.children.push_back(chain(shared + 1));
                left.children.back().joiner = next->meaning;
            }
        }
        return left;
    }

    Node unary() {
        MemoryTally::add(2 * sizeof(Node)); // The operand, and its share of the chain or call that holds it.
        const QChar sign = rest().isEmpty() ? QChar() : at(m_at);
        if (sign == u'-' || sign == u'+' || sign == u'!') {
            const Level level(m_depth);
            ++m_at;
            return sign == u'+' ? unary() : nodeOf(sign == u'-' ? Kind::Negate : Kind::Not, unary());
        }
        Node operand = primary();
        while (take(u"->")) { // A preview has no other entity to ask.
            primary();
            operand = {};
        }
        return operand;
    }

    Node primary() {
        if (take(u"(")) {
            Node inner = expression();
            expect(u")");
            return inner;
        }
        if (take(u"{")) {
            Node block = statements();
            expect(u"}");
            return block;
        }
        if (take(u"'")) {
            const qsizetype start = m_at;
            while (m_at < m_source.size() && at(m_at) != u'\'')
                ++m_at;
            const QString text = m_source.mid(start, m_at - start).toString();
            expect(u"'");
            return {.value = text};
        }
        if (at(m_at).isDigit() || at(m_at) == u'.')
            return number();
        if (!at(m_at).isLetter() && at(m_at) != u'_')
            unexpected();
        const qsizetype start = m_at;
        while (at(m_at).isLetterOrNumber() || at(m_at) == u'_' || at(m_at) == u'.')
            ++m_at;
        return named(fullName(m_source.mid(start, m_at - start)));
    }

    Node number() {
        const qsizetype start = m_at;
        while (at(m_at).isDigit() || at(m_at) == u'.')
            ++m_at;
        if (at(m_at).toLower() == u'e') {
            m_at += at(m_at + 1) == u'-' || at(m_at + 1) == u'+' ? 2 : 1;
            while (at(m_at).isDigit())
                ++m_at;
        }
        const QStringView digits = m_source.mid(start, m_at - start);
        m_at += at(m_at).toLower() == u'f';
        if (const auto value = shortDecimal(digits))
            return {.value = *value};
        bool valid = false;
        const double value = digits.toDouble(&valid);
        if (!valid)
            throw Failure{Text::tr("“%1” is not a number.").arg(digits.left(40).toString())};
        return {.value = value};
    }

    Node named(const QString &name) {
        if (name == u"true" || name == u"false")
            return {.value = double(name == u"true")};
        if (name == u"break" || name == u"continue")
            return {.kind = name == u"break" ? Kind::Break : Kind::Continue};
        if (name == u"return") {
            m_hasReturn = true;
            return nodeOf(Kind::Return, expression());
        }

        Node node{.kind = Kind::Name, .name = name};
        if (take(u"[")) {
            node.kind = Kind::Element;
            node.children.push_back(expression());
            expect(u"]");
            return node;
        }
        if (take(u"(") && !take(u")")) {
            do
                node.children.push_back(expression());
            while (take(u","));
            expect(u")");
        }
        if (name.startsWith(u"math.") || name == u"loop" || name == u"for_each")
            resolveCall(node);
        else if (node.children.size() == 1 && node.children[0].value.isString())
            node.name += "('" + node.children[0].value.string().toLower() + "')";
        // A query may answer with a structure, as in `query.bone_origin('head').y`.
        if (!node.children.empty() && name.startsWith(u"query.") && at(m_at) == u'.' &&
            at(m_at + 1).isLetter()) {
            while (at(m_at).isLetterOrNumber() || at(m_at) == u'_' || at(m_at) == u'.')
                ++m_at;
        }
        return node;
    }

    static void resolveCall(Node &node) {
        const auto require = [&](int count) {
            if (std::ssize(node.children) != count)
                throw Failure{Text::tr("%1 takes %n value(s).", nullptr, count).arg(node.name)};
        };
        const Kind roll = node.name.endsWith(u"_integer") ? Kind::RollWhole : Kind::Roll;
        if (node.name == u"loop") {
            require(2);
            node.kind = Kind::Loop;
        } else if (node.name == u"for_each") {
            require(3);
            node.kind = Kind::ForEach;
        } else if (node.name == u"math.random" || node.name == u"math.random_integer") {
            require(2);
            node.kind = roll;
            node.children.insert(node.children.begin(), Node{.value = 1.0});
        } else if (node.name == u"math.die_roll" || node.name == u"math.die_roll_integer") {
            require(3);
            node.kind = roll;
        } else {
            node.function = findFunction(node.name);
            if (!node.function)
                throw Failure{Text::tr("There is no function %1.").arg(node.name)};
            require(node.function->arity);
            node.kind = Kind::Call;
        }
    }

    QStringView m_source;
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_hasSemicolon = false;
    bool m_hasReturn = false;
};

} // namespace

Result<Node> parse(const QString &source) {
    if (source.size() > limits::molangLength)
        return Failure{
            Text::tr("It is longer than the limit of %1 characters.").arg(double(limits::molangLength))};
    try {
        return Parser(source).program();
    } catch (const Failure &failure) {
        return failure;
    }
}

} // namespace bestiary::molang
