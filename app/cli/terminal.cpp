#include "app/cli/terminal.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/storage/json.h"

#include <fmt/format.h>

#include <cstdio>
#include <cstring>

namespace rfs::cli {
namespace {

enum class Listener { Terminal, Log, Program };

Listener& listener()
{
    static Listener current = os::isStandardErrorATerminal() ? Listener::Terminal : Listener::Log;
    return current;
}

void toStandardError(const std::string& text)
{
    // The escape sequence wipes the progress line. There is nowhere to report a failure to.
    static_cast<void>(std::fputs(((listener() == Listener::Terminal ? "\r\033[K" : "") + text).c_str(), stderr));
}

/// Returns false, and writes nothing, unless a program is listening.
bool sendEvent(const Json& event)
{
    if (listener() == Listener::Program) {
        toStandardError(toText(event) + "\n");
    }
    return listener() == Listener::Program;
}

/// A corpus's text must not steer the terminal.
std::string printable(std::string text)
{
    std::replace_if(
        text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

[[noreturn]] void failOnOutput()
{
    throw InputError({.kind = "cannot-write",
                      .cause = fmt::format("Cannot write the output: {}.", std::strerror(errno)),
                      .remedy = "Check the free space."});
}

} // namespace

void speakInEvents()
{
    listener() = Listener::Program;
}

void printLine(std::string_view text)
{
    static std::once_flag wiped;
    std::call_once(wiped, [] { toStandardError(""); });
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fputc('\n', stdout) == EOF) {
        failOnOutput();
    }
}

void finishOutput()
{
    toStandardError("");
    if (std::fflush(stdout) != 0) {
        failOnOutput();
    }
}

void note(std::string_view text)
{
    if (!sendEvent({{"event", "note"}, {"message", text}})) {
        toStandardError(printable(std::string(text)) + "\n");
    }
}

void warn(const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        if (!sendEvent({{"event", "warning"}, {"message", warning}})) {
            note("Warning: " + warning);
        }
    }
}

void reportFailure(const Problem& problem)
{
    if (!sendEvent({{"event", "error"},
                    {"message", problem.located()},
                    {"kind", problem.kind},
                    {"file", problem.file.empty() ? Json() : Json(problem.file)},
                    {"line", problem.line > 0 ? Json(problem.line) : Json()},
                    {"cause", problem.cause},
                    {"remedy", problem.remedy}})) {
        note(problem.located());
    }
}

void showProgress(const ProgressState& state)
{
    if (sendEvent({{"event", "progress"},
                   {"stage", state.stage},
                   {"fraction", state.fraction},
                   {"detail", state.detail},
                   {"seconds_left", state.secondsLeft ? Json(*state.secondsLeft) : Json()}})) {
        return;
    }
    const std::string line = fmt::format("{}: {:.0f}%{}{}", state.stage, 100 * state.fraction,
                                         state.detail.empty() ? "" : ", " + state.detail,
                                         state.secondsLeft ? ", " + formatDuration(*state.secondsLeft) + " left" : "");
    static Stopwatch sinceLogged;
    if (listener() == Listener::Terminal) {
        toStandardError(line);
    } else if (sinceLogged.seconds() > 60) {
        sinceLogged = {};
        note(line);
    }
}

std::string Table::text() const
{
    const int columns = sizeOf(m_rows.front());
    std::vector<int> widths(columns);
    std::vector<bool> numeric(columns, true);
    for (int row = 0; row < sizeOf(m_rows); ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::string& cell = m_rows[row][column];
            widths[column] = std::max(widths[column], countCodePoints(cell));
            numeric[column] =
                numeric[column] && (row == 0 || cell.find_first_not_of("0123456789.,-") == std::string::npos);
        }
    }
    // In a long list, a few very long cells run over rather than widen every line.
    for (int column = 0; column < columns && sizeOf(m_rows) > 50; ++column) {
        std::vector<int> lengths(m_rows.size());
        std::transform(m_rows.begin(), m_rows.end(), lengths.begin(),
                       [&](const auto& row) { return countCodePoints(row[column]); });
        const int header = lengths.front();
        const auto typical = lengths.begin() + sizeOf(lengths) * 9 / 10;
        std::nth_element(lengths.begin(), typical, lengths.end());
        widths[column] = widths[column] > 16 ? std::max(header, *typical) : widths[column];
    }
    std::vector<std::string> lines;
    for (const auto& row : m_rows) {
        std::string line;
        for (int column = 0; column < columns; ++column) {
            const std::string padding(std::max(0, widths[column] - countCodePoints(row[column])), ' ');
            line += (numeric[column] ? padding + printable(row[column]) : printable(row[column]) + padding) + "  ";
        }
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return joined(lines, "\n");
}

std::string exhibitText(const Exhibit& exhibit)
{
    std::string text = exhibit.title + "\n\n";
    if (!exhibit.table.empty()) {
        Table table(exhibit.table.front());
        std::for_each(exhibit.table.begin() + 1, exhibit.table.end(), [&](const auto& row) { table.add(row); });
        text += table.text() + "\n\n";
    }
    return std::string(trimmed(text + joined(exhibit.notes, "\n")));
}

std::string formatScore(double percentage)
{
    return fmt::format("{:.2f}", percentage);
}

std::string confusionText(const Scores& scores)
{
    std::vector<std::string> header{"gold \\ predicted"};
    header.insert(header.end(), scores.labels.begin(), scores.labels.end());
    header.insert(header.end(), {"count", "precision", "recall", "F1"});
    Table table(header);
    for (int gold = 0; gold < sizeOf(scores.labels); ++gold) {
        std::vector<std::string> row{scores.labels[gold]};
        for (const int count : scores.confusion[gold]) {
            row.push_back(std::to_string(count));
        }
        const ClassScores one = scores.ofClass(gold);
        row.insert(row.end(), {std::to_string(scores.goldCount(gold)), formatScore(one.precision),
                               formatScore(one.recall), formatScore(one.f1)});
        table.add(row);
    }
    return table.text();
}

} // namespace rfs::cli
