#include "models/neural/word_vectors.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/line_reader.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/fetch/resources.h"

#include <fmt/format.h>

#include <unordered_map>

namespace rfs::neural {
namespace {

constexpr int kMaxVectorLength = 4096;

struct Needed {
    std::vector<float> vector; ///< Empty until it is found.
    bool isExact = false;      ///< Whether the file has the word in lower case too.
};
using NeededWords = std::unordered_map<std::string, Needed>;

/// "Alan_Bean_(astronaut)" has alan, bean and astronaut.
std::vector<std::string> wordsOfName(const std::string& entity)
{
    std::vector<std::string> words(1);
    const std::string name = lowered(entity);
    for (const Character& character : charactersOf(name)) {
        if (character.kind == Character::Kind::Word) {
            words.back() += character.bytes;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

[[noreturn]] void refuseVectors(const Path& file, int line, const std::string& cause)
{
    throw InputError({.file = file.string(),
                      .line = line,
                      .kind = "bad-vectors",
                      .cause = cause,
                      .remedy = "Give a GloVe or word2vec file in text form: a word and its numbers on each line."});
}

/// Returns the vectors' length.
int streamVectors(const Path& file, NeededWords& needed, Progress& progress)
{
    LineReader reader(file);
    int length = 0;
    for (auto next = reader.next(); next; next = reader.next()) {
        const std::string_view line = trimmed(*next);
        if (line.empty()) {
            continue;
        }
        if (reader.line() % 1024 == 0) {
            progress.advance(reader.share());
        }
        const auto word = needed.find(lowered(line.substr(0, line.find_first_of(" \t"))));
        if (length > 0 && (word == needed.end() || word->second.isExact)) {
            continue;
        }
        const std::vector<std::string_view> fields = splitWords(line);
        if (length == 0) {
            const bool isHeader = fields.size() == 2 && parseInteger(fields[0]) && parseInteger(fields[1]);
            length = isHeader ? parseInteger(fields[1]).value_or(0) : sizeOf(fields) - 1;
            if (length < 1 || length > kMaxVectorLength) {
                refuseVectors(file, reader.line(), fmt::format("A vector needs 1 to {} numbers.", kMaxVectorLength));
            }
            if (isHeader) {
                continue;
            }
        }
        if (sizeOf(fields) > length + 1 && !parseReal(fields[1])) {
            continue; // GloVe's larger files have words with spaces, such as ". . .".
        }
        if (sizeOf(fields) != length + 1) {
            refuseVectors(file, reader.line(), fmt::format("The line does not have a word and {} numbers.", length));
        }
        std::vector<float> vector;
        for (const std::string_view field : std::span(fields).subspan(1)) {
            vector.push_back(static_cast<float>(parseReal(field).value_or(NAN)));
            if (!std::isfinite(vector.back())) {
                refuseVectors(file, reader.line(), fmt::format("Value {} is not a number.", vector.size()));
            }
        }
        if (word != needed.end() && (word->second.vector.empty() || word->first == fields[0])) {
            word->second = {std::move(vector), word->first == fields[0]};
        }
    }
    return length;
}

} // namespace

std::string checkVectors(const Settings& settings)
{
    const Path file = settings.text("vectors");
    if (file.empty()) {
        return gloveDownload().warning();
    }
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored) &&
        !std::filesystem::is_regular_file(file.parent_path(), ignored)) {
        throw InputError({.file = file.string(),
                          .kind = "no-vectors",
                          .cause = "There is no file of word vectors here.",
                          .remedy = "Correct the option vectors, or leave it empty for GloVe 6B."});
    }
    return {};
}

Path obtainVectors(const Settings& settings, Progress& progress)
{
    std::ignore = checkVectors(settings);
    const Download glove = gloveDownload();
    return settings.text("vectors").empty() ? obtain(glove, progress) / glove.files.front().name
                                            : Path(settings.text("vectors"));
}

PretrainedEmbedding readEmbedding(const Path& file, const Vocabulary& vocabulary, std::uint64_t seed,
                                  Progress& progress)
{
    std::vector<std::pair<Token, std::vector<std::string>>> sources;
    for (const std::string& word : vocabulary.words()) {
        sources.push_back({{word}, {word}});
    }
    for (const std::string& entity : vocabulary.entities()) {
        sources.emplace_back(Token{.text = entity, .isEntity = true}, wordsOfName(entity));
    }
    NeededWords needed;
    for (const auto& [token, words] : sources) {
        for (const std::string& word : words) {
            needed.try_emplace(word);
        }
    }
    progress.begin("Reading word vectors");
    const int length = streamVectors(file, needed, progress);

    Matrix rows(vocabulary.size(), length);
    std::vector<bool> covered(vocabulary.size());
    std::array<int, 2> found{};
    double squares = 0;
    for (auto& [token, words] : sources) {
        std::erase_if(words, [&](const std::string& word) { return needed[word].vector.empty(); });
        const int id = vocabulary.idOf(token);
        for (const std::string& word : words) {
            const std::vector<float>& vector = needed[word].vector;
            for (int i = 0; i < length; ++i) {
                rows[id][i] += vector[i] / static_cast<float>(words.size());
                squares += vector[i] * vector[i] / static_cast<float>(words.size());
            }
        }
        covered[id] = !words.empty();
        found[token.isEntity ? 1 : 0] += words.empty() ? 0 : 1;
    }
    if (found[0] + found[1] == 0) {
        refuseVectors(file, 0, "The file has none of the corpus's words.");
    }
    const double deviation = std::sqrt(squares / (found[0] + found[1]) / length);
    Random random(seed);
    for (int id = 0; id < rows.rows(); ++id) {
        std::generate_n(rows[id], covered[id] ? 0 : length, [&] { return deviation * random.normal(); });
    }
    return {std::move(rows),
            fmt::format(R"(The vectors of "{}", of length {}, cover {} of {} words and {} of {} entities.)",
                        file.filename().string(), length, found[0], vocabulary.words().size(), found[1],
                        vocabulary.entities().size())};
}

} // namespace rfs::neural
