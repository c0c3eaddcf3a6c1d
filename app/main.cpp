#include "app/catalog.h"
#include "core/base/containers.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "ui/figures/figure_painter.h"
#include "ui/session/session.h"
#include "ui/shared/strings.h"
#include "ui/shared/style.h"
#include "ui/shared/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QCoreApplication>
#include <QIcon>
#include <QMessageLogContext>
#include <QSettings>
#include <QTimer>

#include <array>
#include <clocale>
#include <iostream>
#include <span>

namespace rfs::ui {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

int complain(const QString& message, ExitStatus status)
{
    std::cerr << message.toStdString() << '\n';
    return status;
}

void declareOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription("A workbench for referential form selection.");
    parser.addPositionalArgument(
        "SOURCE", "A project, a pack, or a corpus's folder or file. Without one, it shows the start page.",
        "[PROJECT|CORPUS]");
    parser.addOptions(
        {{"run", "Select this run.", "ID"},
         {"mention", "Select this mention.", "ID"},
         {"view", "Show this view: " + MainWindow::viewNames().join(", ") + ".", "NAME"},
         {"present", "Start in presentation mode."},
         {"lesson", "Start the lesson with this title.", "TITLE"},
         {"step", "Start at this step, of that lesson or the first.", "N"},
         {"theme", "light or dark.", "NAME"},
         {"size", "The window's size, such as 1024x768.", "WxH"},
         {"demo", "Open the demo corpus."},
         {"start", "Open nothing, also for a screenshot."},
         {"screenshot", "Save the window as a picture once it has loaded, and exit.", "FILE.png"},
         {"figure",
          "Export the view's chart once it has loaded, and exit. End the name in ." + figureFormats().join(", .") + ".",
          "FILE"},
         {"version", "Name the release and its libraries."},
         {{"h", "help"}, "Show this help."}});
}

/// Returns the arguments that are not Qt's own, such as "-platform offscreen". Qt takes those with one dash or two.
std::vector<std::string> ownArguments(std::span<char*> arguments)
{
    constexpr std::array withValue{
        "platform",   "platformpluginpath", "platformtheme", "plugin", "style", "stylesheet",      "session",
        "display",    "geometry",           "title",         "name",   "icon",  "qwindowgeometry", "qwindowtitle",
        "qwindowicon"};
    constexpr std::array withoutValue{"reverse", "widgetcount"};
    std::vector<std::string> own;
    for (int at = 0; at < sizeOf(arguments); ++at) {
        const std::string argument = arguments[at];
        const std::string name = argument.starts_with('-') && !contains(own, "--")
                                     ? argument.substr(argument.starts_with("--") ? 2 : 1)
                                     : "";
        if (contains(withValue, name) && at + 1 < sizeOf(arguments)) {
            ++at;
        } else if (!contains(withoutValue, name) && !name.starts_with("style=") && !name.starts_with("stylesheet=")) {
            own.push_back(argument);
        }
    }
    return own;
}

/// Returns the argument behind a value that the parser gives. A file's name need not be UTF-8, which the parser's is.
Path pathBehind(const QString& value, const std::vector<std::string>& arguments)
{
    const auto found = std::ranges::find(arguments, value, [](const std::string& argument) { return qs(argument); });
    return found != arguments.end() ? *found : value.toStdString();
}

QSize sizeIn(const QCommandLineParser& parser)
{
    return {parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt()};
}

/// Whether the program is to write a picture and end, with nobody there to watch.
bool isUnattended(const QCommandLineParser& parser)
{
    return parser.isSet("screenshot") || parser.isSet("figure");
}

/// An option that names a place in a project, without a project, means the last one or else the demo.
bool needsProject(const QCommandLineParser& parser)
{
    return !parser.isSet("start") &&
           (!parser.positionalArguments().isEmpty() || isUnattended(parser) ||
            std::ranges::any_of(std::array{"demo", "run", "mention", "view", "present", "lesson", "step"},
                                [&](const char* option) { return parser.isSet(option); }));
}

/// Empty if the command line makes sense.
QString checkOptions(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() + (parser.isSet("demo") ? 1 : 0) + (parser.isSet("start") ? 1 : 0) > 1) {
        return "Give one project or corpus.";
    }
    if (const QSize size = sizeIn(parser);
        parser.isSet("size") && size != size.expandedTo({320, 240}).boundedTo({8000, 8000})) {
        return "Give --size as WIDTHxHEIGHT, from 320x240 to 8000x8000.";
    }
    for (const auto& [option, choices] :
         {std::pair("view", MainWindow::viewNames()), std::pair("theme", QStringList{"light", "dark"})}) {
        if (parser.isSet(option) && !choices.contains(parser.value(option))) {
            return QString(R"(Unknown %1 "%2". Use one of: %3.)").arg(option, parser.value(option), choices.join(", "));
        }
    }
    return {};
}

void startLesson(const QCommandLineParser& parser, LessonPlayer& player)
{
    std::vector<std::string> titles(player.lessons().size());
    std::ranges::transform(player.lessons(), titles.begin(), &Lesson::title);
    if (titles.empty()) {
        throw UsageError("The project has no lesson. Press Ctrl+D in the window to begin one.");
    }
    const int lesson = parser.isSet("lesson") ? indexOf(titles, parser.value("lesson").toStdString()) : 0;
    if (lesson < 0) {
        throw UsageError(unknownName("lesson", parser.value("lesson").toStdString(), titles));
    }
    const int steps = sizeOf(player.lessons()[lesson].steps);
    const int step = parser.isSet("step") ? parser.value("step").toInt() : 1;
    if (step < 1 || step > steps) {
        throw UsageError(fmt::format("The lesson has steps 1 to {}.", steps));
    }
    player.go(lesson, step - 1);
}

void openFirstProject(const QCommandLineParser& parser, const std::vector<std::string>& arguments, Session& session,
                      MainWindow& window)
{
    const auto goToPlace = [&] {
        if (parser.isSet("view") || parser.isSet("mention")) {
            window.showView(parser.isSet("view") ? parser.value("view") : "document");
        }
        if (parser.isSet("mention")) {
            session.messages().attempt([&] {
                session.selection().selectMention(
                    session.project().corpus().requireMention(parser.value("mention").toStdString()));
            });
        }
        if (parser.isSet("lesson") || parser.isSet("step")) {
            session.messages().attempt([&] { startLesson(parser, window.lessons()); });
        }
        if (parser.isSet("present")) {
            window.presentation().start();
        }
    };
    const auto select = [&, goToPlace] {
        if (parser.isSet("run")) {
            session.runs().select(parser.value("run").toStdString());
        }
        session.runs().afterLoading(&window, goToPlace);
    };
    QObject::connect(&session.project(), &OpenProject::opened, &window, select,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    QStringList sources = parser.positionalArguments();
    if (!parser.isSet("demo") && !isUnattended(parser)) {
        sources += FileActions::recentProjects();
    }
    sources.isEmpty() ? session.project().openDemo() : session.project().open(pathBehind(sources.first(), arguments));
}

void writePictures(const QCommandLineParser& parser, MainWindow& window)
{
    if (const QString file = parser.value("screenshot"); !file.isEmpty()) {
        writePicture(window.grab().toImage(), file.toStdString());
    }
    if (parser.isSet("figure")) {
        const QList<FigureSource*> sources = window.figures();
        const auto* view =
            window.findChild<Panel*>(parser.isSet("view") && !parser.isSet("present") ? parser.value("view") : "none");
        if (sources.isEmpty() || (view != nullptr && !view->isAncestorOf(sources.first()->widget()))) {
            throw InputError({.cause = "This view shows no chart.",
                              .remedy = "Name another with --view, or another run with --run."});
        }
        writeFigure(sources.first()->exhibit(), parser.value("figure").toStdString());
    }
}

/// Nobody is there to answer a dialog, so every failure ends the program.
void finishUnattended(const QCommandLineParser& parser, Session& session, MainWindow& window)
{
    const auto fail = [](const QString& message) { QCoreApplication::exit(complain(message, Failed)); };
    QObject::connect(&session.messages(), &Messages::failed, &window, fail);
    QObject::connect(&session.project(), &OpenProject::corpusAmbiguous, &window, fail);
    QObject::connect(&session.project(), &OpenProject::corpusMissing, &window, fail);
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window, [&, idleTicks = 0]() mutable {
        idleTicks = window.isIdle() ? idleTicks + 1 : 0;
        if (idleTicks == 4 && session.messages().attempt([&] { writePictures(parser, window); })) {
            QCoreApplication::exit(Done);
        }
    });
    timer->start(40);
}

int run(int argc, char** argv)
{
    const std::vector<std::string> own = ownArguments({argv, argv + argc});
    QStringList arguments;
    std::ranges::transform(own, std::back_inserter(arguments), qs);
    const auto isGiven = [&](const std::string& option) {
        return std::any_of(argv, argv + argc, [&](const std::string& one) {
            return one.starts_with("-" + option) || one.starts_with("--" + option);
        });
    };
    QCommandLineParser parser;
    declareOptions(parser);
    if (const QString error = parser.parse(arguments) ? checkOptions(parser) : parser.errorText(); !error.isEmpty()) {
        return complain(error, WrongUsage);
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        const QCoreApplication application(argc, argv);
        std::cout << (parser.isSet("help") ? parser.helpText().toStdString() : versionText() + "\n");
        return Done;
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !isGiven("platform") && !isGiven("display")) {
        if (!isUnattended(parser)) {
            return complain("There is no display to open a window on. Use refscope-cli, or --screenshot FILE.png.",
                            Failed);
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    if (isUnattended(parser)) {
        // Without a screen, Qt complains of each size hint that it has nobody to tell.
        qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
            if (!message.contains("propagateSizeHints")) {
                std::cerr << message.toStdString() << '\n';
            }
        });
    }
    const bool hasOwnStyle = isGiven("style");
    const QApplication application(argc, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    os::surviveFileSizeLimit();
    QApplication::setOrganizationName("refscope");
    QApplication::setApplicationName("refscope");
    QApplication::setApplicationVersion(qs(versionText()));
    QApplication::setWindowIcon(QIcon(":/icons/refscope.svg"));
    const bool isPicture = isUnattended(parser);
    const bool prefersDark = !isPicture && QSettings().value("dark", currentTheme() == Theme::Dark).toBool();
    if (!hasOwnStyle) {
        applyStyle();
    }
    applyTheme((parser.isSet("theme") ? parser.value("theme") == "dark" : prefersDark) ? Theme::Dark : Theme::Light);

    Session session(standardCatalog());
    MainWindow window(session, isPicture ? MainWindow::Memory::Forget : MainWindow::Memory::Remember);
    if (parser.isSet("size")) {
        window.resizeTo(sizeIn(parser));
    }
    window.show();
    if (needsProject(parser)) {
        openFirstProject(parser, own, session, window);
    }
    if (isPicture) {
        finishUnattended(parser, session, window);
    }
    return QApplication::exec();
}

} // namespace
} // namespace rfs::ui

int main(int argc, char** argv)
{
    return rfs::ui::run(argc, argv);
}
