#include "core/base/csv.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {

CsvWriter::CsvWriter(const std::vector<std::string>& header)
{
    add(header);
}

void CsvWriter::add(const std::vector<std::string>& cells)
{
    std::vector<std::string> fields;
    for (const std::string& cell : cells) {
        const bool isFormula = trimmed(cell).find_first_of("=+-@") == 0 || cell.find_first_of("\t\r") == 0;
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
