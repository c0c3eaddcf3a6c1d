#pragma once

#include "core/corpus/format.h"

namespace rfs::conllu {

/// Returns the file with new forms for the mentions with these ids. They go into the attribute RefForm.
[[nodiscard]] std::string withForms(const std::string& fileName, std::string bytes,
                                    const std::map<std::string, std::string>& forms);

/// Returns the file with the mentions of these texts. Only the last column changes, but a new zero gets an empty node.
[[nodiscard]] std::string withMentions(const std::string& fileName, std::string bytes, const RevisedTexts& texts,
                                       const FormScheme& scheme);

} // namespace rfs::conllu
