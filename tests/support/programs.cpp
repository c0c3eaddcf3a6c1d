#include "tests/support/programs.h"

namespace rfs::test {

Exit runProgram(const char* program, const std::vector<std::string>& arguments)
{
    QStringList list;
    for (const std::string& argument : arguments) {
        list << QString::fromStdString(argument);
    }
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/" + program, list);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError()};
}

std::vector<Json> jsonLines(std::vector<std::string> arguments)
{
    arguments.emplace_back("--json");
    const Exit exit = runProgram("refscope-cli", arguments);
    if (exit.status != 0) {
        throw std::runtime_error(exit.err.toStdString());
    }
    std::vector<Json> lines;
    for (const QByteArray& line : QByteArray::fromStdString(exit.out).split('\n')) {
        if (!line.isEmpty()) {
            lines.push_back(parseJson(line.toStdString()));
        }
    }
    return lines;
}

Json jsonOf(const std::vector<std::string>& arguments)
{
    return jsonLines(arguments).at(0);
}

bool hasKeys(const Json& json, std::string_view keys)
{
    const auto names = splitWords(keys);
    return std::all_of(names.begin(), names.end(), [&](std::string_view key) { return json.contains(key); });
}

} // namespace rfs::test
