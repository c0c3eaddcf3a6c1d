#include "models/neural/vector_file.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/storage/encoding.h"
#include "core/storage/line_reader.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <span>

namespace rfs::neural {
namespace {

/// Spaces part the numbers, so a comma within one is a decimal comma.
std::optional<double> numberIn(std::string_view field)
{
    return field.find(',') == std::string_view::npos ? parseReal(field) : parseReal(replaced(field, ",", "."));
}

/// Learns the length from the first line. Returns whether that has a vector, and not a header or a comment.
bool readFirstLine(const Path& file, int number, std::string_view line, VectorFile& result)
{
    try {
        requireDataFile(line);
    } catch (const InputError& error) {
        throw InputError({file.string(), number, "bad-vectors", error.problem().cause, error.problem().remedy});
    }
    const std::vector<std::string_view> fields = splitWords(line);
    if (line.starts_with('#') && (fields.size() == 1 || !numberIn(fields[1]))) {
        return false;
    }
    const bool isHeader = fields.size() == 2 && parseInteger(fields[0]) && parseInteger(fields[1]);
    result.length = isHeader ? parseInteger(fields[1]).value_or(0) : sizeOf(fields) - 1;
    result.announced = isHeader ? parseInteger(fields[0]).value_or(0) : 0;
    if (result.length < 1 || result.length > kMaxVectorLength) {
        refuseVectors(file, number, fmt::format("A vector needs 1 to {} numbers.", kMaxVectorLength));
    }
    return !isHeader;
}

/// Empty for a word with spaces, such as ". . .", which GloVe's larger files have.
std::vector<float> vectorIn(const Path& file, int number, std::string_view line, int length)
{
    const std::vector<std::string_view> fields = splitWords(line);
    if (sizeOf(fields) > length + 1 && !numberIn(fields[1])) {
        return {};
    }
    if (sizeOf(fields) != length + 1) {
        refuseVectors(file, number, fmt::format("The line does not have a word and {} numbers.", length));
    }
    std::vector<float> vector;
    vector.reserve(length);
    for (const std::string_view field : std::span(fields).subspan(1)) {
        const std::optional<double> value = numberIn(field);
        if (!value || std::abs(*value) > std::numeric_limits<float>::max()) {
            refuseVectors(file, number, fmt::format("Value {} is not a number.", vector.size() + 1));
        }
        vector.push_back(static_cast<float>(*value));
    }
    return vector;
}

} // namespace

void refuseVectors(const Path& file, int line, const std::string& cause)
{
    throw InputError({.file = file.string(),
                      .line = line,
                      .kind = "bad-vectors",
                      .cause = cause,
                      .remedy = "Give a GloVe or word2vec file in text form: a word and its numbers on each line."});
}

VectorFile streamVectors(const Path& file, NeededWords& needed, Progress& progress)
{
    LineReader reader(file);
    VectorFile result;
    std::string last;
    int lastNumber = 0;
    for (auto next = reader.next(); next; next = reader.next()) {
        if (reader.line() % 1024 == 0) {
            progress.advance(reader.share());
        }
        const std::string_view line = trimmed(*next);
        if (line.empty() || (result.length == 0 && !readFirstLine(file, reader.line(), line, result))) {
            continue;
        }
        last = line;
        lastNumber = reader.line();
        const std::string written = composed(line.substr(0, line.find_first_of(" \t")));
        const auto word = needed.find(lowered(written));
        const bool isWanted = word != needed.end() && !word->second.isExact;
        if (++result.words == 1 || isWanted) {
            std::vector<float> vector = vectorIn(file, reader.line(), line, result.length);
            if (isWanted && !vector.empty() && (word->second.vector.empty() || word->first == written)) {
                word->second = {std::move(vector), word->first == written};
            }
        }
    }
    if (result.words > 0 && sizeOf(splitWords(last)) <= result.length && !last.starts_with('#')) {
        throw InputError({file.string(), lastNumber, "bad-vectors", "The last line breaks off: the file is truncated.",
                          "Get a fresh copy."});
    }
    return result;
}

} // namespace rfs::neural
