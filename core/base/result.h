#pragma once

#include <QString>

#include <type_traits>
#include <utility>
#include <variant>

namespace swapgrid {

/// Why something failed, in translated plain text that names the file, the place and the cause.
struct Error {
    QString message;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of work that makes no value; `{}` is success.
using Status = Result<std::monostate>;

} // namespace swapgrid
