#pragma once

#include "core/storage/files.h"

#include <string>

// What must hold of every parser on any input. The fuzzer and the tests share it.
namespace rfs::test {

/// Gives the bytes to webnlg, grec, vareg, conllu, jsonl, brackets, typed, csv, vectors, log or tensors, through a file
/// in `folder`. A corpus is also relabelled, exported and read again. Returns false if they are refused with a cause
/// and a remedy, and throws a std::logic_error if anything else is amiss.
bool checkParser(const std::string& parser, const std::string& bytes, const Path& folder);

} // namespace rfs::test
