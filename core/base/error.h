#pragma once

#include <stdexcept>
#include <string>

namespace rfs {

/// A Problem is something wrong with the user's input, told so that they can act on it.
struct Problem {
    std::string file; ///< Empty where no file is at fault.
    int line = 0;     ///< From 1; 0 where the whole file is at fault.
    std::string kind; ///< A stable keyword for scripts and filters, such as "unknown-form".
    std::string cause;
    std::string remedy;

    /// Cause and remedy.
    [[nodiscard]] std::string message() const;
    /// "file:line: cause remedy".
    [[nodiscard]] std::string located() const;
};

/// An InputError reports bad input or a failed operation. Our own bugs throw std::logic_error.
class InputError : public std::runtime_error {
public:
    explicit InputError(Problem problem);
    [[nodiscard]] const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

/// A UsageError says that the request itself is wrong, as with an unknown model or a value out of range.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// This is thrown inside a job whose user has cancelled it.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

} // namespace rfs
