#pragma once

#include "tests/support/harness.h"

// Runs the built programs.

namespace rfs::test {

struct Exit {
    int status = 0;
    std::string out;
    QString err;
};

Exit runProgram(const char* program, const std::vector<std::string>& arguments);
/// Each line of refscope-cli's output under --json. Throws if the command fails.
std::vector<Json> jsonLines(std::vector<std::string> arguments);
Json jsonOf(const std::vector<std::string>& arguments);
/// For the names that scripts rely on.
[[nodiscard]] bool hasKeys(const Json& json, std::string_view keys);

} // namespace rfs::test
