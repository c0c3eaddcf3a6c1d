#include "benchmarks/window_timings.h"

#include "app/catalog.h"
#include "benchmarks/timing.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/probing/scatter_map.h"
#include "ui/window/main_window.h"

#include <QAbstractSlider>
#include <QCoreApplication>
#include <QEventLoop>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTimer>
#include <sys/resource.h>

namespace rfs {
namespace {

/// Until the jobs have ended and the window is painted.
void settle(const ui::MainWindow& window)
{
    while (!window.isIdle()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

Json measureDecisions(ui::Session& session, ui::MainWindow& window)
{
    session.selection().setFilter({});
    window.showView("review");
    settle(window);
    const auto change = [&](const std::function<DecisionLog::Outcome(DecisionLog&)>& action) {
        session.project().changeLog({}, action);
        settle(window);
    };
    Json result = timeCalls(10, [&](int i) {
        std::vector<Choice> choices;
        for (int mention = i; sizeOf(choices) < 2000; mention += session.project().data().size() / 2001) {
            choices.push_back({mention, Verdict::Label, 0});
        }
        change([&](DecisionLog& log) { return log.decide(choices, {"benchmark"}); });
    });
    for (int i = 0; i < 10; ++i) {
        change([](DecisionLog& log) { return log.undo("benchmark"); });
    }
    return result;
}

/// Makes each kind of edit, and undoes them all. The time runs until the window is painted. Then the run is asked again
/// in the background, which is not waited for.
Json measureEditsIn(ui::Session& session, const std::function<int(int)>& textOfCall)
{
    constexpr int calls = 16;
    Edit edit;
    // A quick user does not wait for the queues and the model to catch up in the background.
    const auto pause = [](int /*call*/) {
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
    };
    const auto prepare = [&](int call) {
        const Corpus& corpus = session.project().corpus();
        const Document& document = corpus.documents[textOfCall(call)];
        const std::vector<Span> words = markableWords(document);
        const int mention = document.firstMention + call * document.mentionCount / calls;
        // Half of the links go to the corpus's first entity, whose frequency then changes in all of its texts.
        edit = {static_cast<Edit::Kind>(call % 4), textOfCall(call), mention, words[call * sizeOf(words) / calls],
                call % 8 < 4 ? corpus.mentions.front().entity : "Somebody"};
        session.selection().selectMention(mention);
        pause(call);
    };
    const auto make = [&](int /*call*/) {
        if (!session.project().edit({edit})) {
            throw std::logic_error("An edit was refused");
        }
        QCoreApplication::processEvents();
    };
    const auto undo = [&](int /*call*/) {
        session.project().undo();
        QCoreApplication::processEvents();
    };
    const auto undoable = [&] { return sizeOf(session.project().workspace().log().state().undoable); };
    const int before = undoable();
    const Json edits = timeCalls(calls, make, prepare);
    return {{"edit_ms", edits}, {"undo_ms", timeCalls(undoable() - before, undo, pause)}};
}

/// A lasso around the whole map: each move of the mouse, and its release, which filters the browser.
Json measureLasso(ui::MainWindow& window)
{
    window.showView("representation");
    settle(window);
    auto* map = window.findChild<ui::ScatterMap*>();
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF at(map->width() * (0.5 + std::cos(step / 16.0)), map->height() * (0.5 + std::sin(step / 16.0)));
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(map, &event);
        settle(window);
    };
    send(QEvent::MouseButtonPress, 0);
    const Json moves = timeCalls(100, [&](int step) { send(QEvent::MouseMove, step); });
    return {{"move", moves}, {"release", timeCalls(5, [&](int /*call*/) { send(QEvent::MouseButtonRelease, 100); })}};
}

Json measureFilters(ui::Session& session, const ui::MainWindow& window)
{
    using Filter = MentionFilter;
    const std::vector<Filter> filters{{.search = "e"},
                                      {.search = "united states"},
                                      {.search = "zzz/"},
                                      {.split = "test"},
                                      {.category = "Airport"},
                                      {.entity = "United_States"},
                                      {.goldForms = {2}},
                                      {.predicted = 1},
                                      {.outcome = Filter::Outcome::Wrong},
                                      {.feature = 2},
                                      {}};
    return timeCalls(3 * sizeOf(filters), [&](int i) {
        session.selection().setFilter(filters[i % filters.size()]);
        settle(window);
    });
}

} // namespace

Json measureWindow(const Path& project, bool onlyFilters)
{
    ui::Session session(standardCatalog());
    ui::MainWindow window(session, ui::MainWindow::Memory::Forget);
    window.show();
    session.project().open(project);
    settle(window);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
    Json result{{"opened_at", now.count()}, {"open_mb", static_cast<double>(usage.ru_maxrss) * 1024 / 1e6}};
    result["select_ms"] = timeCalls(200, [&](int i) {
        session.selection().selectMention(
            static_cast<int>(static_cast<std::int64_t>(i) * session.project().data().size() / 200));
        settle(window);
    });
    result["filter_ms"] = measureFilters(session, window);
    if (onlyFilters) {
        return result;
    }
    result["lasso_ms"] = measureLasso(window);
    result["decision_ms"] = measureDecisions(session, window);
    return result;
}

Json measureEditing(const Path& project)
{
    ui::Session session(standardCatalog());
    ui::MainWindow window(session, ui::MainWindow::Memory::Forget);
    window.show();
    session.project().open(project);
    settle(window);
    const std::vector<Document>& documents = session.project().corpus().documents;
    const int count = sizeOf(documents);
    const auto longest =
        static_cast<int>(std::ranges::max_element(documents, {}, [](const Document& one) { return one.text.size(); }) -
                         documents.begin());
    const bool hasShortTexts = session.project().corpus().traits.hasTemplates;
    Json result;
    for (const char* view : {"chains", "mentions", "review"}) {
        window.showView(view);
        settle(window);
        result[view] = measureEditsIn(session, [&](int call) { return hasShortTexts ? call * (count / 24) : longest; });
    }
    return result;
}

Json measureTyping(const Path& project)
{
    ui::Session session(standardCatalog());
    ui::MainWindow window(session, ui::MainWindow::Memory::Forget);
    window.show();
    session.project().open(project);
    settle(window);
    const Corpus& corpus = session.project().corpus();
    const Document& longest =
        *std::ranges::max_element(corpus.documents, {}, [](const Document& one) { return one.text.size(); });
    Json result{{"words", splitWords(longest.text).size()}};
    result["select_ms"] = timeCalls(50, [&](int i) {
        session.selection().selectMention(longest.firstMention + i * longest.mentionCount / 50);
        settle(window);
    });
    QScrollBar* bar = window.findChild<QPlainTextEdit*>("runningText")->verticalScrollBar();
    result["scroll_ms"] = timeCalls(50, [&](int /*call*/) {
        bar->triggerAction(QAbstractSlider::SliderPageStepSub);
        settle(window);
    });

    session.selection().selectMention(longest.firstMention + longest.mentionCount / 2);
    window.showView("what-if");
    settle(window);
    auto* editor = window.findChild<QPlainTextEdit*>("whatIfText");
    QTextCursor behind = editor->document()->find("]", editor->textCursor());
    behind.clearSelection();
    editor->setTextCursor(behind);
    const QString typed = ", as is now well known to all who have been there,";
    result["type_ms"] = timeCalls(static_cast<int>(typed.size()), [&](int i) {
        QKeyEvent key(QEvent::KeyPress, 0, {}, typed.mid(i, 1));
        QCoreApplication::sendEvent(editor, &key);
        settle(window);
    });
    if (!window.findChild<QTextBrowser*>("whatIfEdited")->toPlainText().contains("well known")) {
        throw std::logic_error("What was typed did not reach the model");
    }
    return result;
}

} // namespace rfs
