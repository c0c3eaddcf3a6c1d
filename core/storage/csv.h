#pragma once

#include "core/storage/files.h"

#include <string>
#include <vector>

namespace rfs {

/// RFC 4180 that is safe to open in a spreadsheet: a byte-order mark announces UTF-8, and a cell that would be
/// taken for a formula gets a leading apostrophe.
class CsvWriter {
public:
    /// With tabs, the text is for the clipboard, and has no byte-order mark.
    explicit CsvWriter(const std::vector<std::string>& header, char separator = ',');

    void add(const std::vector<std::string>& cells);
    /// Not counting the header.
    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    std::string m_separator;
    std::string m_text;
    int m_rows = -1;
};

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;
};

/// The named columns of a user's table, in that order; a missing optional one is empty. The header is the first row
/// that has every required name, in any case. Cells may be separated by commas, semicolons or tabs, and empty rows are
/// passed over. Cells come tidied(). Throws an InputError where the meaning is unclear.
[[nodiscard]] std::vector<CsvRow> readCsvColumns(const Path& file, const std::vector<std::string>& required,
                                                 const std::vector<std::string>& optional = {});

/// Returns whether a CsvWriter puts an apostrophe before this text. It also does if the text has such apostrophes
/// already.
[[nodiscard]] bool needsGuard(std::string_view cell);

} // namespace rfs
