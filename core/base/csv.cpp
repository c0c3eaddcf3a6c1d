#include "core/base/csv.h"

#include "core/base/containers.h"
#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {
namespace {

struct CsvRows {
    std::vector<CsvRow> rows{{1, {""}}};
    bool endsInQuotes = false;
};

CsvRows splitCsv(std::string_view text, char separator)
{
    CsvRows result;
    bool& quoted = result.endsInQuotes;
    int line = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at] == '\r' && text.substr(at + 1, 1) != "\n" ? '\n' : text[at];
        std::string& cell = result.rows.back().cells.back();
        line += c == '\n' ? 1 : 0;
        if (quoted && text.substr(at, 2) == R"("")") {
            cell += text[at++];
        } else if (c == '"' && (quoted || trimmed(cell).empty())) {
            quoted = !quoted;
        } else if (!quoted && c == separator) {
            result.rows.back().cells.emplace_back();
        } else if (!quoted && c == '\n') {
            result.rows.push_back({line, {""}});
        } else {
            cell += c;
        }
    }
    return result;
}

} // namespace

std::vector<CsvRow> readCsvColumns(const Path& file, const std::vector<std::string>& required,
                                   const std::vector<std::string>& optional)
{
    const std::string text = readText(file);
    const auto fail = [&](int line, const std::string& cause, const std::string& remedy) {
        return InputError({file.string(), line, "bad-table", cause, remedy});
    };
    std::vector<std::string> wanted = required;
    wanted.insert(wanted.end(), optional.begin(), optional.end());
    for (const char separator : {',', ';', '\t'}) {
        auto [rows, endsInQuotes] = splitCsv(text, separator);
        std::vector<std::string> header;
        std::vector<CsvRow> result;
        for (CsvRow& row : rows) {
            std::ranges::transform(row.cells, row.cells.begin(), [](const auto& c) { return std::string(trimmed(c)); });
            while (!row.cells.empty() && row.cells.back().empty()) {
                row.cells.pop_back();
            }
            if (header.empty()) {
                std::ranges::transform(row.cells, row.cells.begin(), lowered);
                if (std::ranges::all_of(required, [&](const auto& name) { return contains(row.cells, name); })) {
                    header = row.cells;
                }
            } else if (endsInQuotes && &row == &rows.back()) {
                throw fail(row.line, "A quotation mark is never closed.", "Close it, or double it if it is text.");
            } else if (row.cells.size() > header.size()) {
                throw fail(row.line, "The row has more cells than the header.", "Quote cells that hold a separator.");
            } else if (!row.cells.empty()) {
                CsvRow& picked = result.emplace_back(CsvRow{row.line});
                for (const std::string& name : wanted) {
                    const int column = indexOf(header, name);
                    picked.cells.push_back(column >= 0 && column < sizeOf(row.cells) ? row.cells[column] : "");
                }
            }
        }
        if (!header.empty()) {
            return result;
        }
    }
    throw fail(1, "The table has no header.", fmt::format("Begin it with the line: {}", joined(wanted, ",")));
}

CsvWriter::CsvWriter(const std::vector<std::string>& header)
{
    add(header);
}

void CsvWriter::add(const std::vector<std::string>& cells)
{
    std::vector<std::string> fields;
    for (const std::string& cell : cells) {
        const bool isNumber = cell.size() > 1 && isDigit(cell[1]) && parseReal(cell);
        const bool isFormula =
            (trimmed(cell).find_first_of("=+-@") == 0 && !isNumber) || cell.find_first_of("\t\r") == 0;
        std::string field = isFormula ? "'" + cell : cell;
        // A semicolon or a tab separates cells in some locales, where a formula could start after it.
        if (field.find_first_of(",;\t\"\r\n") != std::string::npos) {
            field = fmt::format(R"("{}")", replaced(field, "\"", "\"\""));
        }
        fields.push_back(std::move(field));
    }
    m_text += joined(fields, ",") + "\r\n";
    ++m_rows;
}

} // namespace rfs
