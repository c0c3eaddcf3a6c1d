#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/system.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <functional>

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

/// Returns what packaging/manuals.py makes the man page and the completion from.
Json describeProgram(const CLI::App& app)
{
    Json result{{"summary", app.get_description()}, {"commands", Json::array()}, {"models", Json::object()}};
    for (const CLI::App* command : app.get_subcommands({})) {
        std::vector<const CLI::Option*> options = command->get_options();
        std::erase(options, command->get_help_ptr());
        std::stable_partition(options.begin(), options.end(), std::mem_fn(&CLI::Option::get_positional));
        Json parameters = Json::array();
        for (const CLI::Option* option : options) {
            parameters.push_back({{"name", option->get_name()},
                                  {"value", option->get_type_name()},
                                  {"help", option->get_description()},
                                  {"required", option->get_required()},
                                  {"repeated", option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll}});
        }
        result["commands"].push_back({{"name", command->get_name()},
                                      {"summary", command->get_description()},
                                      {"parameters", parameters},
                                      {"footer", command->get_footer()}});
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
    Program program(app, standardCatalog(), sharedProgress());
    for (const auto addGroup :
         {addCorpusCommands,     addTrainingCommands,   addPretrainedCommands,   addInspectionCommands,
          addRealiseCommand,     addProbingCommands,    addInterventionCommands, addAnalysisCommands,
          addStatisticsCommands, addExperimentCommands, addDiscourseCommands,    addReviewCommands,
          addDecisionCommands,   addEditCommand,        addCommentCommand,       addUnmatchedCommand,
          addTrustCommands,      addTeamCommands,       addTeachingCommands,     addPackCommands}) {
        addGroup(program);
    }
    app.add_flag("--events")
        ->description("Write progress, warnings and errors as JSON Lines; it goes before the command");
    const bool hasEvents = argc > 1 && std::string_view(argv[1]) == "--events";
    if (hasEvents) {
        speakInEvents();
    }
    if (argc == 2 && std::string_view(argv[1]) == "--describe") {
        printLine(describeProgram(app).dump());
        finishOutput();
        return Done;
    }
    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    if (const int at = hasEvents ? 2 : 1; argc > at && argv[at][0] != '-' && !contains(names, argv[at])) {
        throw UsageError(unknownName("command", argv[at], names));
    }
    try {
        app.parse(argc, argv); // This also runs the command.
    } catch (const CLI::ExtrasError& error) {
        const bool trains = app.got_subcommand("train");
        throw UsageError(fmt::format("{}. {}See --help.", error.what(),
                                     trains ? "A model's options go like this: --set epochs=5. " : ""));
    } catch (const CLI::ParseError& error) {
        if (hasEvents && error.get_exit_code() != 0) {
            throw UsageError(error.what());
        }
        return app.exit(error) == 0 ? Done : WrongUsage;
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
    rfs::os::surviveFileSizeLimit();
    try {
        return run(argc, argv);
    } catch (const rfs::UsageError& error) {
        reportFailure({.kind = "usage", .cause = error.what()});
        return WrongUsage;
    } catch (const rfs::InputError& error) {
        reportFailure(error.problem());
    } catch (const rfs::Cancelled& error) {
        reportFailure({.kind = "cancelled", .cause = error.what()});
    } catch (const std::bad_alloc&) {
        reportFailure(
            {.kind = "no-memory", .cause = "There is not enough memory.", .remedy = "Try a smaller model or batch."});
    } catch (const std::exception& error) {
        reportFailure({.kind = "internal", .cause = error.what()});
    }
    return Failed;
}
