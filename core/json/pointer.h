#pragma once

#include <QStringList>

#include <optional>

namespace bestiary::json {

/// The address of a value inside a document (RFC 6901). The value need not exist.
class Pointer {
public:
    Pointer() = default;
    Pointer(std::initializer_list<QString> tokens) : m_tokens(tokens) {}

    /// Nothing unless `text` is empty or starts with a slash.
    static std::optional<Pointer> parse(const QString &text);
    QString toString() const;

    const QStringList &tokens() const { return m_tokens; }
    bool isRoot() const { return m_tokens.isEmpty(); }
    qsizetype depth() const { return m_tokens.size(); }
    QString last() const { return m_tokens.value(depth() - 1); }
    Pointer first(qsizetype count) const;
    Pointer parent() const { return first(depth() - 1); }
    /// Without its first token.
    Pointer rest() const;
    /// True for the pointer itself and for everything inside its value.
    bool contains(const Pointer &other) const;

    Pointer operator/(const QString &key) const;
    Pointer operator/(qsizetype index) const { return *this / tokenFor(index); }
    Pointer operator/(const Pointer &rest) const;
    bool operator==(const Pointer &other) const = default;

    /// For a walk over a tree, which need not copy its path at each step.
    void push(const QString &token) { m_tokens << token; }
    void pop() { m_tokens.removeLast(); }
    static QString tokenFor(qsizetype index);

private:
    QStringList m_tokens;
};

} // namespace bestiary::json
