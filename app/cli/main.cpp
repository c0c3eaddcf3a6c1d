#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <csignal>

namespace rfs::cli {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

Progress& sharedProgress()
{
    static Progress progress(showProgress);
    return progress;
}

/// The first Ctrl+C lets the job clean up; a second ends the process.
void interrupt(int signal)
{
    sharedProgress().cancel();
    static_cast<void>(std::signal(signal, SIG_DFL));
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto& group :
         {corpusCommands(), trainingCommands(standardCatalog()), inspectionCommands(), probingCommands(),
          analysisCommands(), experimentCommands(), discourseCommands(), reviewCommands(), decisionCommands(),
          trustCommands(), teachingCommands(), packCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    for (Command& command : commands) {
        command.parameters.insert(command.parameters.end(),
                                  {{"--json", "", "Print JSON, or JSON Lines for a list"},
                                   {"--threads", "N", "Threads to use; default one for each core, up to 8"},
                                   {"--seed", "N", "Seed of everything random; default 1"}});
    }
    return commands;
}

void declare(CLI::App& parent, const Command& command)
{
    CLI::App* app = parent.add_subcommand(command.name, command.summary)->footer(command.footer);
    for (const Parameter& parameter : command.parameters) {
        if (parameter.name.starts_with("--") && parameter.value.empty()) {
            app->add_flag(parameter.name, parameter.help);
            continue;
        }
        CLI::Option* option = app->add_option(parameter.name, parameter.help)->type_name(parameter.value);
        option->required(parameter.count == Parameter::Count::Required);
        if (parameter.count == Parameter::Count::Repeated) {
            option->take_all();
        } else if (parameter.count == Parameter::Count::OneOrMore) {
            option->required()->expected(-1)->allow_extra_args()->take_all();
        }
    }
}

/// What packaging/manuals.py makes the man page and the completion from.
Json describeProgram(const std::string& summary, const std::vector<Command>& commands)
{
    using Count = Parameter::Count;
    Json result{{"summary", summary}, {"commands", Json::array()}, {"models", Json::object()}};
    for (const Command& command : commands) {
        Json parameters = Json::array();
        for (const auto& [name, value, help, count] : command.parameters) {
            parameters.push_back({{"name", name},
                                  {"value", value},
                                  {"help", help},
                                  {"required", count == Count::Required || count == Count::OneOrMore},
                                  {"repeated", count == Count::Repeated || count == Count::OneOrMore}});
        }
        result["commands"].push_back({{"name", command.name},
                                      {"summary", command.summary},
                                      {"parameters", parameters},
                                      {"footer", command.footer}});
    }
    for (const ModelType& model : standardCatalog().models) {
        Json choices = Json::object();
        for (const Option& option : model.options) {
            choices[option.key] = option.choices;
        }
        result["models"][model.name] = choices;
    }
    return result;
}

int run(int argc, char** argv)
{
    CLI::App app("RefScope: train, inspect and probe models of referential form, and correct their labels.",
                 "refscope-cli");
    app.set_version_flag("--version", versionText, "Name the release and its libraries");
    app.require_subcommand(1);
    const std::vector<Command> commands = allCommands();
    if (argc == 2 && std::string_view(argv[1]) == "--describe") {
        printLine(describeProgram(app.get_description(), commands).dump());
        finishOutput();
        return Done;
    }
    std::vector<std::string> names;
    for (const Command& command : commands) {
        declare(app, command);
        names.push_back(command.name);
    }
    if (argc > 1 && argv[1][0] != '-' && std::find(names.begin(), names.end(), argv[1]) == names.end()) {
        throw UsageError(unknownName("command", argv[1], names));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ExtrasError& error) {
        const bool trains = app.got_subcommand("train");
        throw UsageError(fmt::format("{}. {}See --help.", error.what(),
                                     trains ? "A model's options go like this: --set epochs=5. " : ""));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    for (const Command& command : commands) {
        if (const CLI::App* called = app.get_subcommand(command.name); called->parsed()) {
            Invocation::Values values;
            for (const Parameter& parameter : command.parameters) {
                if (const CLI::Option* option = called->get_option(parameter.name); option->count() > 0) {
                    values[parameter.name] = option->results();
                }
            }
            command.run(Invocation(standardCatalog(), std::move(values), sharedProgress()));
        }
    }
    finishOutput();
    return Done;
}

} // namespace
} // namespace rfs::cli

int main(int argc, char** argv)
{
    using namespace rfs::cli;
    int ownArguments = 1; // Qt is not to take any of the user's for its own.
    const QCoreApplication application(ownArguments, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    sharedProgress();
    static_cast<void>(std::signal(SIGINT, interrupt));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN)); // A limit on file size then fails like a full disk.
    try {
        return run(argc, argv);
    } catch (const rfs::UsageError& error) {
        note(error.what());
        return WrongUsage;
    } catch (const std::bad_alloc&) {
        note("There is not enough memory. Try a smaller model or batch.");
    } catch (const std::exception& error) {
        note(error.what());
    }
    return Failed;
}
