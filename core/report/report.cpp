#include "core/report/report.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/report/escaping.h"
#include "core/storage/csv.h"
#include "core/storage/output_guard.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr const char* kPageStyle =
    "body{font:15px/1.45 sans-serif;max-width:70em;margin:2em auto;padding:0 1em;color:#111;background:#fff}"
    "h2{font-size:1.15em;margin-top:2.2em}p{max-width:52em}svg{max-width:100%;height:auto}"
    "table{border-collapse:collapse;border-block:2px solid}th{border-bottom:1px solid}"
    "td,th{padding:.15em .6em;text-align:right;white-space:nowrap}.text{text-align:left;white-space:normal}"
    "tr:nth-child(odd) td{background:#f2f2f2}";

// These tell the files of an earlier report from a user's own.
constexpr std::string_view kPageMark = "<style>body{font:15px/1.45 sans-serif;";
constexpr std::string_view kLatexMark = "\\newsavebox{\\exhibit}\n\\sloppy\n";

bool isReportPage(std::string_view bytes)
{
    return bytes.starts_with("<!DOCTYPE html>") && bytes.find(kPageMark) != std::string_view::npos;
}

/// An exhibit's CSV and SVG are written after its LaTeX, so they are ours if that is.
bool hasEarlierExhibit(const Path& folder, const std::string& name)
{
    const Path latex = folder / (name + ".tex");
    return !isVacant(latex) && isExhibitLatex(readFile(latex));
}

std::string paragraphs(const std::vector<std::string>& texts, std::string (*escape)(std::string_view),
                       std::string_view before, std::string_view after)
{
    std::string result;
    for (const std::string& text : texts) {
        result += fmt::format("{}{}{}\n", before, escape(text), after);
    }
    return result;
}

std::string htmlOf(const Exhibit& exhibit)
{
    std::string html = fmt::format("<h2 id=\"{}\">{}</h2>\n", exhibit.name, forHtml(exhibit.title));
    if (exhibit.figure) {
        html += toSvg(*exhibit.figure);
    }
    for (int row = 0; row < sizeOf(exhibit.table); ++row) {
        html += row == 0 ? "<table>\n<tr>" : "<tr>";
        for (int column = 0; column < sizeOf(exhibit.table[row]); ++column) {
            html +=
                fmt::format("<{0}{1}>{2}</{0}>", row == 0 ? "th" : "td",
                            column < exhibit.textColumns ? " class=\"text\"" : "", forHtml(exhibit.table[row][column]));
        }
        html += row == sizeOf(exhibit.table) - 1 ? "</tr>\n</table>\n" : "</tr>\n";
    }
    return html + paragraphs(exhibit.notes, forHtml, "<p>", "</p>");
}

std::string latexOf(const Exhibit& exhibit)
{
    if (exhibit.figure) {
        return "% Needs the package tikz.\n" + toTikz(*exhibit.figure) + "%\n";
    }
    std::string latex = fmt::format("% Needs the package booktabs.\n\\begin{{tabular}}{{{}{}}}\n\\toprule\n",
                                    std::string(exhibit.textColumns, 'l'),
                                    std::string(exhibit.table.front().size() - exhibit.textColumns, 'r'));
    for (const std::vector<std::string>& row : exhibit.table) {
        std::vector<std::string> cells(row.size());
        std::ranges::transform(row, cells.begin(), [](const std::string& cell) {
            return cell.size() > 1 && cell[0] == '-' && isDigit(cell[1]) ? "$-$" + forLatex(cell.substr(1))
                                                                         : forLatex(cell);
        });
        latex += joined(cells, " & ") + (&row == &exhibit.table.front() ? " \\\\\n\\midrule\n" : " \\\\\n");
    }
    return latex + "\\bottomrule\n\\end{tabular}%\n";
}

} // namespace

std::string toCsv(const Json& rows)
{
    std::vector<std::string> header;
    for (const auto& item : rows.front().items()) {
        header.push_back(item.key());
    }
    CsvWriter writer(header);
    for (const Json& row : rows) {
        std::vector<std::string> cells;
        for (const Json& value : row) {
            if (value.is_number_float()) {
                cells.push_back(fmt::format("{:.6g}", value.get<double>()));
            } else {
                cells.push_back(value.is_string() ? value.get<std::string>() : value.is_null() ? "" : toText(value));
            }
        }
        writer.add(cells);
    }
    return writer.text();
}

std::string toHtml(const Report& report)
{
    std::string html = fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{0}</title>\n"
                                   "<style>{1}</style>\n<h1>{0}</h1>\n{2}",
                                   forHtml(report.title), kPageStyle, paragraphs(report.notes, forHtml, "<p>", "</p>"));
    for (const Exhibit& exhibit : report.exhibits) {
        html += exhibit.rows.empty() ? "" : htmlOf(exhibit);
    }
    return html + "</html>\n";
}

bool isExhibitLatex(std::string_view bytes)
{
    return bytes.starts_with("% Needs the package ");
}

void writeReportPage(const Report& report, const Path& file)
{
    requireReplaceable(file, "a report of RefScope", isReportPage);
    writeFile(file, toHtml(report));
}

void requireReportFolder(const Path& folder)
{
    requireReplaceable(folder / kReportPage, "a report of RefScope", isReportPage);
    requireReplaceable(folder / "report.tex", "a report of RefScope",
                       [](std::string_view old) { return old.find(kLatexMark) != std::string_view::npos; });
}

void writeReport(const Report& report, const Path& folder)
{
    requireReportFolder(folder);
    for (const Exhibit& exhibit : report.exhibits) {
        for (const std::string extension : {".tex", ".csv", ".svg"}) {
            if (!exhibit.rows.empty() && (extension != ".svg" || exhibit.figure)) {
                requireReplaceable(folder / (exhibit.name + extension), "part of a report of RefScope",
                                   [&](std::string_view /*old*/) { return hasEarlierExhibit(folder, exhibit.name); });
            }
        }
    }
    createFolder(folder);
    std::string latex =
        fmt::format("\\documentclass{{article}}\n\\usepackage[T1]{{fontenc}}\n\\usepackage[margin=2cm]{{geometry}}\n"
                    "\\usepackage{{booktabs,graphicx,parskip,tikz}}\n\\newsavebox{{\\exhibit}}\n\\sloppy\n"
                    "\\newcommand{{\\shrunk}}{{%\n"
                    "  "
                    "\\ifdim\\wd\\exhibit>\\linewidth\\sbox{{\\exhibit}}{{\\resizebox{{\\linewidth}}{{!}}{{\\usebox{{"
                    "\\exhibit}}}}}}\\fi\n"
                    "  \\ifdim\\dimexpr\\ht\\exhibit+\\dp\\exhibit>0.9\\textheight\n"
                    "    \\sbox{{\\exhibit}}{{\\resizebox*{{!}}{{0.9\\textheight}}{{\\usebox{{\\exhibit}}}}}}\\fi\n"
                    "  \\usebox{{\\exhibit}}}}\n\\begin{{document}}\n"
                    "\\section*{{{}}}\n{}",
                    forLatex(report.title), paragraphs(report.notes, forLatex, "", "\n"));
    for (const Exhibit& exhibit : report.exhibits) {
        if (exhibit.rows.empty()) {
            if (hasEarlierExhibit(folder, exhibit.name)) {
                for (const char* extension : {".csv", ".svg", ".tex"}) {
                    std::error_code ignored;
                    std::filesystem::remove(folder / (exhibit.name + extension), ignored);
                }
            }
            continue;
        }
        latex += fmt::format("\\subsection*{{{}}}\n\\sbox{{\\exhibit}}{{\\input{{{}}}}}\n"
                             "\\shrunk\n\n{}",
                             forLatex(exhibit.title), exhibit.name, paragraphs(exhibit.notes, forLatex, "", "\n"));
        writeFile(folder / (exhibit.name + ".tex"), latexOf(exhibit));
        writeFile(folder / (exhibit.name + ".csv"), toCsv(exhibit.rows));
        if (exhibit.figure) {
            writeFile(folder / (exhibit.name + ".svg"), toSvg(*exhibit.figure));
        }
    }
    writeFile(folder / "report.tex", latex + "\\end{document}\n");
    writeFile(folder / kReportPage, toHtml(report));
}

} // namespace rfs
