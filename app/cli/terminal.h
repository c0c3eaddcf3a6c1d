#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/learning/scores.h"
#include "core/report/report.h"

// Results go to standard output; progress and warnings go to standard error.
namespace rfs::cli {

/// From now on, standard error gets one JSON object a line, for a program to read.
void speakInEvents();

/// Throws an InputError if standard output cannot be written.
void printLine(std::string_view text);
void finishOutput();

void note(std::string_view text);
void warn(const std::vector<std::string>& warnings);
void reportFailure(const Problem& problem);
/// Keeps one line up to date on a terminal, and otherwise writes one a minute, for a cluster's log.
void showProgress(const ProgressState& state);

/// A Table lays text out in columns that are padded to fit. A column of numbers is aligned right.
class Table {
public:
    explicit Table(std::vector<std::string> header) : m_rows{std::move(header)} {}

    void add(std::vector<std::string> row) { m_rows.push_back(std::move(row)); }
    /// Without a final line break.
    [[nodiscard]] std::string text() const;

private:
    std::vector<std::vector<std::string>> m_rows;
};

/// Its title, its table if it has one, and its notes.
[[nodiscard]] std::string exhibitText(const Exhibit& exhibit);

/// To two decimals, as in the paper.
[[nodiscard]] std::string formatScore(double percentage);
/// The matrix with each class's count, precision, recall and F1.
[[nodiscard]] std::string confusionText(const Scores& scores);

} // namespace rfs::cli
