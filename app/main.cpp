#include "app/catalog.h"
#include "core/base/text.h"
#include "ui/session/session.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QSettings>
#include <QTimer>

#include <clocale>
#include <iostream>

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
    parser.addPositionalArgument("SOURCE",
                                 "A project, or a corpus's folder or file. Default: the last project, or the demo.",
                                 "[PROJECT|CORPUS]");
    parser.addOptions({{"run", "Select this run.", "ID"},
                       {"mention", "Select this mention.", "ID"},
                       {"view", "Show this view: " + MainWindow::viewNames().join(", ") + ".", "NAME"},
                       {"theme", "light or dark.", "NAME"},
                       {"demo", "Open the demo corpus."},
                       {"screenshot", "Save the window as a picture once it has loaded, and exit.", "FILE.png"},
                       {"version", "Name the release and its libraries."},
                       {{"h", "help"}, "Show this help."}});
}

/// Empty if the command line makes sense.
QString checkOptions(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() + (parser.isSet("demo") ? 1 : 0) > 1) {
        return "Give one project or corpus.";
    }
    for (const auto& [option, choices] :
         {std::pair("view", MainWindow::viewNames()), std::pair("theme", QStringList{"light", "dark"})}) {
        if (parser.isSet(option) && !choices.contains(parser.value(option))) {
            return QString(R"(Unknown %1 "%2". Use one of: %3.)").arg(option, parser.value(option), choices.join(", "));
        }
    }
    return {};
}

void openFirstProject(const QCommandLineParser& parser, Session& session, MainWindow& window)
{
    const auto select = [&] {
        if (parser.isSet("run")) {
            session.selectRun(parser.value("run").toStdString());
        }
        window.showView(parser.isSet("view") ? parser.value("view") : "mentions");
        if (parser.isSet("mention")) {
            session.attempt(
                [&] { session.selectMention(session.corpus().requireMention(parser.value("mention").toStdString())); });
        }
    };
    QObject::connect(&session, &Session::opened, &window, select,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    QStringList sources = parser.positionalArguments();
    if (!parser.isSet("demo") && !parser.isSet("screenshot")) {
        sources += FileActions::recentProjects();
    }
    sources.isEmpty() ? session.openDemo() : session.open(sources.first().toStdString());
}

/// Nobody is there to answer a dialog, so every failure ends the program.
void takeScreenshot(const QString& file, Session& session, MainWindow& window)
{
    const auto fail = [](const QString& message) { QCoreApplication::exit(complain(message, Failed)); };
    QObject::connect(&session, &Session::failed, &window, fail);
    QObject::connect(&session, &Session::corpusAmbiguous, &window, fail);
    QObject::connect(&session, &Session::corpusMissing, &window, fail);
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window, [&window, file, fail, idleTicks = 0]() mutable {
        idleTicks = window.isIdle() ? idleTicks + 1 : 0;
        if (idleTicks == 4) {
            window.grab().save(file)
                ? QCoreApplication::exit(Done)
                : fail(file + ": Cannot write the picture. Check the folder, and end the name in .png.");
        }
    });
    timer->start(40);
}

int run(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i) {
        arguments << QString::fromLocal8Bit(argv[i]);
    }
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
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        if (!parser.isSet("screenshot")) {
            return complain("There is no display to open a window on. Use refscope-cli, or --screenshot FILE.png.",
                            Failed);
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    const QApplication application(argc, argv);
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    QApplication::setOrganizationName("refscope");
    QApplication::setApplicationName("refscope");
    QApplication::setApplicationVersion(qs(versionText()));
    QApplication::setWindowIcon(QIcon(":/icons/refscope.svg"));
    const bool isPicture = parser.isSet("screenshot");
    const bool prefersDark = !isPicture && QSettings().value("dark", currentTheme() == Theme::Dark).toBool();
    QApplication::setStyle("Fusion");
    applyTheme((parser.isSet("theme") ? parser.value("theme") == "dark" : prefersDark) ? Theme::Dark : Theme::Light);

    Session session(standardCatalog());
    MainWindow window(session, isPicture ? MainWindow::Memory::Forget : MainWindow::Memory::Remember);
    window.show();
    openFirstProject(parser, session, window);
    if (isPicture) {
        takeScreenshot(parser.value("screenshot"), session, window);
    }
    return QApplication::exec();
}

} // namespace
} // namespace rfs::ui

int main(int argc, char** argv)
{
    return rfs::ui::run(argc, argv);
}
