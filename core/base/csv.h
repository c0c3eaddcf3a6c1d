#pragma once

#include <string>
#include <vector>

namespace rfs {

/// RFC 4180 that is safe to open in a spreadsheet: a byte-order mark announces UTF-8, and a cell that would be
/// taken for a formula gets a leading apostrophe.
class CsvWriter {
public:
    explicit CsvWriter(const std::vector<std::string>& header);

    void add(const std::vector<std::string>& cells);
    /// Not counting the header.
    [[nodiscard]] int rows() const { return m_rows; }
    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    std::string m_text = "\xEF\xBB\xBF";
    int m_rows = -1;
};

} // namespace rfs
