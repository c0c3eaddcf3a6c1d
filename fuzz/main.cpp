// libFuzzer's entry. run.sh names the parser and a folder for its files.
#include "tests/robustness/parser_checks.h"

#include <cstdlib>
#include <stdexcept>

namespace {

std::string requiredVariable(const char* name)
{
    const char* value = std::getenv(name);
    if (value == nullptr) {
        throw std::runtime_error(std::string(name) + " is not set. Use ./dev fuzz.");
    }
    return value;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const std::string parser = requiredVariable("REFSCOPE_FUZZ_PARSER");
    static const rfs::Path folder = requiredVariable("REFSCOPE_FUZZ_FOLDER");
    rfs::test::checkParser(parser, {data, data + size}, folder);
    return 0;
}
