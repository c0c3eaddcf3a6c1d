#include "core/storage/csv.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

namespace rfs {
namespace {

/// The header must lie within so many bytes, so that a wrong file is refused at once.
constexpr std::size_t kHeaderReach = 1U << 16U;

/// Gives a table's rows one by one, with tidy cells and without the empty ones at the end.
class CsvScanner {
public:
    CsvScanner(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool isWithin(std::size_t bytes) const { return m_at < std::min(bytes, m_text.size()); }
    /// Whether a quotation mark of the last row runs on over later rows.
    [[nodiscard]] bool hasStrayQuote() const { return m_hasStrayQuote; }

    CsvRow next()
    {
        CsvRow row{m_line, {""}};
        bool quoted = false;
        bool spansLines = false;
        m_hasStrayQuote = false;
        while (m_at < m_text.size()) {
            const char c = take();
            std::string& cell = row.cells.back();
            if (quoted && c == '"' && m_text.substr(m_at).starts_with('"')) {
                cell += take();
            } else if (c == '"' && (quoted || std::ranges::all_of(cell, isSpace))) {
                quoted = !quoted;
            } else if (quoted) {
                cell += c;
                spansLines = spansLines || c == '\n';
            } else if (c == m_separator) {
                row.cells.emplace_back();
                spansLines = false;
            } else if (c == '\n') {
                break;
            } else {
                cell += c;
                m_hasStrayQuote = m_hasStrayQuote || (spansLines && !isSpace(c));
            }
        }
        m_hasStrayQuote = m_hasStrayQuote || quoted;
        std::ranges::transform(row.cells, row.cells.begin(), tidied);
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        return row;
    }

private:
    /// Every line end comes as '\n'.
    char take()
    {
        m_at += m_text.substr(m_at).starts_with("\r\n") ? 1 : 0;
        const char c = m_text[m_at++];
        m_line += c == '\n' || c == '\r' ? 1 : 0;
        return c == '\r' ? '\n' : c;
    }

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    int m_line = 1;
    bool m_hasStrayQuote = false;
};

/// "Text ID" names the column text_id.
std::vector<std::string> columnNames(std::vector<std::string> cells)
{
    for (std::string& cell : cells) {
        cell = replaced(replaced(lowered(cell), " ", "_"), "-", "_");
    }
    return cells;
}

[[noreturn]] void failOnTable(const Path& file, int line, const std::string& cause, const std::string& remedy)
{
    throw InputError({file.string(), line, "bad-table", cause, remedy});
}

std::vector<CsvRow> rowsBelow(const CsvRow& header, CsvScanner& scanner, const std::vector<std::string>& wanted,
                              const Path& file)
{
    std::vector<int> columns;
    columns.reserve(wanted.size());
    for (const std::string& name : columnNames(wanted)) {
        if (std::ranges::count(header.cells, name) > 1) {
            failOnTable(file, header.line, fmt::format(R"(Two columns are called "{}".)", name), "Rename one of them.");
        }
        columns.push_back(indexOf(header.cells, name));
    }
    std::vector<CsvRow> rows;
    while (scanner.isWithin(std::string_view::npos)) {
        const CsvRow row = scanner.next();
        if (scanner.hasStrayQuote()) {
            failOnTable(file, row.line, "A quotation mark is never closed.", "Close it, or double it if it is text.");
        }
        if (row.cells.size() > header.cells.size()) {
            failOnTable(file, row.line, "The row has more cells than the header.",
                        "Quote cells that hold a separator.");
        }
        // Joined tables repeat their header, and one that was copied from Markdown ends in a fence.
        const bool isBlank = row.cells.empty() || (row.cells.size() == 1 && row.cells[0] == "```");
        if (!isBlank && columnNames(row.cells) != header.cells) {
            CsvRow& picked = rows.emplace_back(CsvRow{row.line, std::vector<std::string>(columns.size())});
            std::ranges::transform(columns, picked.cells.begin(), [&](int column) {
                return column >= 0 && column < sizeOf(row.cells) ? row.cells[column] : "";
            });
        }
    }
    return rows;
}

} // namespace

std::vector<CsvRow> readCsvColumns(const Path& file, const std::vector<std::string>& required,
                                   const std::vector<std::string>& optional)
{
    const std::string text = readText(file);
    std::vector<std::string> wanted = required;
    wanted.insert(wanted.end(), optional.begin(), optional.end());
    const std::vector<std::string> needed = columnNames(required);
    for (const char separator : {',', ';', '\t'}) {
        for (CsvScanner scanner(text, separator); scanner.isWithin(kHeaderReach);) {
            CsvRow row = scanner.next();
            row.cells = columnNames(std::move(row.cells));
            if (std::ranges::all_of(needed, [&](const std::string& name) { return contains(row.cells, name); })) {
                return rowsBelow(row, scanner, wanted, file);
            }
        }
    }
    failOnTable(file, 1, "The table has no header.", fmt::format("Begin it with the line: {}", joined(wanted, ",")));
}

CsvWriter::CsvWriter(const std::vector<std::string>& header, char separator)
    : m_separator(1, separator), m_text(separator == '\t' ? "" : "\xEF\xBB\xBF")
{
    add(header);
}

bool needsGuard(std::string_view cell)
{
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of('\''))); // So that a guard can be told from text.
    return trimmed(cell).find_first_of("=+-@") == 0 || cell.find_first_of("\t\r") == 0;
}

void CsvWriter::add(const std::vector<std::string>& cells)
{
    std::vector<std::string> fields;
    for (const std::string& cell : cells) {
        const bool isNumber = cell.size() > 1 && isDigit(cell[1]) && parseReal(cell);
        std::string field = needsGuard(cell) && !isNumber ? "'" + cell : cell;
        // A semicolon or a tab separates cells in some locales, where a formula could start after it.
        if (field.find_first_of(",;\t\"\r\n") != std::string::npos) {
            field = fmt::format(R"("{}")", replaced(field, "\"", "\"\""));
        }
        fields.push_back(std::move(field));
    }
    m_text += joined(fields, m_separator) + "\r\n";
    ++m_rows;
}

} // namespace rfs
