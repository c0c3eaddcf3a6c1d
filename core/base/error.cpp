#include "core/base/error.h"

#include <fmt/format.h>

namespace rfs {

std::string Problem::message() const
{
    return remedy.empty() ? cause : cause + " " + remedy;
}

std::string Problem::located() const
{
    if (file.empty()) {
        return message();
    }
    return line > 0 ? fmt::format("{}:{}: {}", file, line, message()) : fmt::format("{}: {}", file, message());
}

InputError::InputError(Problem problem) : std::runtime_error(problem.located()), m_problem(std::move(problem)) {}

} // namespace rfs
