#pragma once

#include "core/base/text.h"

#include <utility>
#include <variant>

namespace bestiary {

/// Why something could not be done: the file, the place and the cause, in the author's terms.
struct Failure {
    Text message;
};

/// A value or a Failure. `Result<>` carries no value; `return {};` is its success.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    // NOLINTBEGIN(google-explicit-constructor): either is returned as it is.
    Result(T value) : m_content(std::move(value)) {}
    Result(Failure failure) : m_content(std::move(failure)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_content.index() == 0; }
    const T &operator*() const { return std::get<0>(m_content); }
    T &operator*() { return std::get<0>(m_content); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }
    T valueOr(T fallback) const { return *this ? **this : std::move(fallback); }
    const Failure &failure() const { return std::get<1>(m_content); }

private:
    std::variant<T, Failure> m_content;
};

} // namespace bestiary
