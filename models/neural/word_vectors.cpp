#include "models/neural/word_vectors.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/fetch/resources.h"
#include "models/neural/vector_file.h"

#include <fmt/format.h>

namespace rfs::neural {
namespace {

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
    const VectorFile read = streamVectors(file, needed, progress);
    const int length = read.length;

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
    const std::string shortfall =
        read.words >= read.announced
            ? ""
            : fmt::format(" The file may be truncated: its header announces {}, and it has {}.",
                          counted(read.announced, "word"), read.words);
    return {std::move(rows),
            fmt::format(R"(The vectors of "{}", of length {}, cover {} of {} words and {} of {} entities.{})",
                        file.filename().string(), length, found[0], vocabulary.words().size(), found[1],
                        vocabulary.entities().size(), shortfall)};
}

} // namespace rfs::neural
