#pragma once

#include "core/report/figure.h"
#include "core/storage/json.h"

#include <optional>

namespace rfs {

/// An Exhibit is a table or a figure, with the numbers behind it.
struct Exhibit {
    std::string name; ///< Of its files.
    std::string title;
    std::vector<std::string> notes;
    Json rows = Json::array();                   ///< Objects that all have the same keys, for CSV and JSON.
    std::vector<std::vector<std::string>> table; ///< As people read it, the header first. Empty for a figure.
    int textColumns = 1;                         ///< Those that follow hold numbers.
    std::optional<Figure> figure;
};

/// A Report is a titled list of tables and figures.
struct Report {
    std::string title;
    std::vector<std::string> notes;
    std::vector<Exhibit> exhibits; ///< One without rows is left out, and its files of an earlier report are removed.
};

/// The page alone, which needs no other file.
[[nodiscard]] std::string toHtml(const Report& report);
/// Objects that all have the same keys, as a table. There must be one.
[[nodiscard]] std::string toCsv(const Json& rows);

inline constexpr const char* kReportPage = "report.html";

/// Writes report.html, which needs no other file, and report.tex; and for each exhibit NAME.csv, NAME.tex to input
/// into a paper, and NAME.svg if it is a figure. It replaces the files of an earlier report. If any other file is
/// in the way, it throws an InputError before it writes anything.
void writeReport(const Report& report, const Path& folder);
/// Makes those of writeReport()'s checks that need no report, so that long work can fail before it begins.
void requireReportFolder(const Path& folder);
/// Writes the page alone. It replaces only an earlier page.
void writeReportPage(const Report& report, const Path& file);
/// Tells whether a file holds an exhibit as RefScope writes it in LaTeX.
[[nodiscard]] bool isExhibitLatex(std::string_view bytes);

} // namespace rfs
