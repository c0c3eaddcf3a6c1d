#include "core/features/treebank.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/corpus/conllu/conllu_format.h"
#include "core/corpus/conllu/sentences.h"
#include "core/corpus/splits.h"
#include "core/storage/cache.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

#include <algorithm>

namespace rfs {

std::vector<Path> treebankFiles(const Path& place)
{
    std::error_code error;
    if (!std::filesystem::is_directory(place, error)) {
        return {place};
    }
    std::vector<Path> files;
    for (std::filesystem::recursive_directory_iterator it(place, error), end; it != end && !error;
         it.increment(error)) {
        if (it->path().filename().string().starts_with('.')) {
            it.disable_recursion_pending();
        } else if (lowered(it->path().extension().string()) == ".conllu") {
            files.push_back(it->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<TaggedSentence> readTreebank(const Path& place, std::string_view split)
{
    const auto format = conlluFormat();
    std::map<std::string, std::string> listed;
    for (const std::string& list : format->splitLists()) {
        if (!isVacant(place / list)) {
            format->readSplits(place / list, listed);
        }
    }
    const std::vector<Path> files = treebankFiles(place);
    std::vector<TaggedSentence> sentences;
    for (const Path& file : files) {
        const std::string stem = file.stem().string();
        const std::string_view named = files.size() > 1 ? splitNamed(stem.substr(stem.find_last_of("-_.") + 1)) : "";
        if (split != (listed.empty()          ? (named.empty() ? kTrain : named)
                      : listed.contains(stem) ? std::string_view(listed.at(stem))
                                              : "")) {
            continue;
        }
        try {
            conllu::readSentences(readText(file), [&](const conllu::Sentence& sentence) {
                TaggedSentence& tagged = sentences.emplace_back();
                for (const conllu::Word& word : sentence.words) {
                    if (!word.isEmptyNode()) {
                        tagged.words.push_back(replaced(composed(word.form), "’", "'"));
                        tagged.tags.emplace_back(word.xpos);
                    }
                }
            });
        } catch (const InputError& error) {
            Problem problem = error.problem();
            problem.file = file.string();
            throw InputError(problem);
        }
    }
    return sentences;
}

std::optional<Path> treebankNear(const Path& corpusFolder)
{
    Path folder = corpusFolder;
    for (int up = 0; up <= 4; ++up, folder = folder.parent_path()) {
        if (const Path place = (up < 4 ? folder : userDataFolder()) / "gum"; !isVacant(place / "file-lists")) {
            return place;
        }
    }
    return std::nullopt;
}

std::shared_ptr<const Tagger> taggerFor(const Path& place, Progress& progress)
{
    std::uint64_t stamp = stableHash(REFSCOPE_VERSION);
    for (const Path& file : treebankFiles(place)) {
        std::error_code ignored;
        stamp = stableHash(fmt::format("{} {} {}", resolved(file).string(), std::filesystem::file_size(file, ignored),
                                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count()),
                           stamp);
    }
    static std::mutex mutex;
    static std::pair<std::uint64_t, std::shared_ptr<const Tagger>> last;
    const std::scoped_lock lock(mutex);
    if (last.first == stamp) {
        return last.second;
    }
    const Path cached = userCacheFolder() / fmt::format("tagger-{:016x}.safetensors", stamp);
    try {
        last = {stamp, std::make_shared<const Tagger>(cached)};
    } catch (const InputError&) {
        progress.begin("Training the part-of-speech tagger");
        const std::vector<TaggedSentence> sentences = readTreebank(place, kTrain);
        if (std::ranges::none_of(sentences, [](const TaggedSentence& one) { return contains(one.tags, "NN"); })) {
            throw InputError({.file = place.string(),
                              .kind = "no-tags",
                              .cause = "There is no CoNLL-U with the Penn Treebank's tags here.",
                              .remedy = R"(Use GUM, which "refscope-cli fetch gum" downloads.)"});
        }
        last = {stamp, std::make_shared<const Tagger>(sentences, progress)};
        tryToCache(cached, [&] { last.second->save(cached); });
    }
    return last.second;
}

} // namespace rfs
