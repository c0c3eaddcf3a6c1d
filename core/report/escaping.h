#pragma once

#include <string>

// Text that stays text.

namespace rfs {

[[nodiscard]] std::string forHtml(std::string_view text);
/// For pdfLaTeX with T1 fonts. A letter that those lack is written as its code point, so the file always compiles.
[[nodiscard]] std::string forLatex(std::string_view text);

} // namespace rfs
