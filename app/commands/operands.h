#pragma once

#include "app/commands/command.h"

#include <variant>

// From what is typed on the command line to what it names.
namespace bestiary {

/// A value, or the status to exit with once the reason has been printed.
template <typename T>
class [[nodiscard]] OrExit {
public:
    // NOLINTBEGIN(google-explicit-constructor): either is returned as it is.
    OrExit(T value) : m_content(std::move(value)) {}
    OrExit(Status status) : m_content(status) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_content.index() == 0; }
    const T &operator*() const { return std::get<0>(m_content); }
    const T *operator->() const { return &**this; }
    Status status() const { return std::get<1>(m_content); }

private:
    std::variant<T, Status> m_content;
};

/// The absolute path, with the capitals that it has on disk, as a snapshot knows it.
QString pathOf(const QString &operand);
/// The one creature that FILE is. Its text has parsed.
OrExit<Subject> openCreature(const Invocation &invocation);
OrExit<const Game *> gameCalled(const QString &id);
/// Nothing unless `text` is a finite number.
std::optional<double> numberIn(const QString &text);

} // namespace bestiary
