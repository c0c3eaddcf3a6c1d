#include "core/corpus/splits.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <set>

namespace rfs {

std::string_view splitNamed(std::string_view folder)
{
    const std::string name = lowered(folder);
    if (name == "train" || name == "training") {
        return kTrain;
    }
    if (name == "dev" || name == "development" || name == "valid" || name == "validation") {
        return kDev;
    }
    return name == "test" || name == "testing" ? kTest : std::string_view();
}

namespace {

/// Ordering by a hash of the id makes the folds independent of the order of the entries. Others than these get -1.
std::vector<int> foldsOfEntries(const Corpus& corpus, const std::vector<bool>& isDealt, bool isOneFile, int folds,
                                int seed)
{
    std::vector<std::pair<std::uint64_t, int>> order;
    order.reserve(corpus.entries.size());
    for (int entry = 0; entry < sizeOf(corpus.entries); ++entry) {
        // A single file's name stays out of the hash, so that a renamed copy gets the same split.
        if (const std::string& id = corpus.entries[entry].id; isDealt[entry]) {
            order.emplace_back(stableHash(isOneFile ? id.substr(id.rfind('#') + 1) : id, seed), entry);
        }
    }
    std::sort(order.begin(), order.end());
    std::vector<int> result(corpus.entries.size(), -1);
    for (int rank = 0; rank < sizeOf(order); ++rank) {
        result[order[rank].second] = rank % folds;
    }
    return result;
}

/// Fold 0 trains, so that a corpus of one entry has training data, and one of three has every split.
std::string_view splitOfFold(int fold)
{
    return fold == 1 ? kDev : fold == 2 ? kTest : kTrain;
}

} // namespace

std::vector<int> foldsByEntry(const Corpus& corpus, int folds, int seed)
{
    return foldsOfEntries(corpus, std::vector(corpus.entries.size(), true), corpus.files.size() == 1, folds, seed);
}

std::string_view drawnSplit(const Document& document, int seed)
{
    return splitOfFold(Random(document.fingerprint + static_cast<std::uint64_t>(seed)).below(10));
}

void dealSplits(Corpus& corpus, const std::vector<bool>& isDealt, int seed)
{
    std::set<int> files;
    for (const Document& document : corpus.documents) {
        if (isDealt[document.entry]) {
            files.insert(document.file);
        }
    }
    const bool isOneFile = (contains(isDealt, false) ? files.size() : corpus.files.size()) == 1;
    const std::vector<int> folds = foldsOfEntries(corpus, isDealt, isOneFile, 10, seed);
    std::vector<std::string_view> splits(corpus.entries.size());
    for (Document& document : corpus.documents) {
        std::string_view& split = splits[document.entry];
        if (split.empty()) {
            split = isDealt[document.entry] ? splitOfFold(folds[document.entry]) : drawnSplit(document, seed);
        }
        document.split = split;
    }
}

void assignSplits(Corpus& corpus, int seed)
{
    std::vector<std::string_view> splitOfFile;
    for (const SourceFile& file : corpus.files) {
        const Path folder = Path(file.name).parent_path();
        splitOfFile.push_back(folder.empty() ? "" : splitNamed(folder.begin()->string()));
        if (splitOfFile.back().empty() && !corpus.traits.hasTemplates && !corpus.traits.hasOneTopic &&
            corpus.files.size() > 1) {
            const std::string stem = Path(file.name).stem().string();
            splitOfFile.back() = splitNamed(stem.substr(stem.find_last_of("-_.") + 1));
        }
    }
    const bool isListed = std::ranges::any_of(corpus.documents, [](const Document& one) { return !one.split.empty(); });
    corpus.splitIsSeeded = !isListed && std::ranges::all_of(splitOfFile, &std::string_view::empty);
    if (corpus.splitIsSeeded) {
        dealSplits(corpus, std::vector(corpus.entries.size(), true), seed);
        return;
    }
    std::set<int> reported;
    for (Document& document : corpus.documents) {
        if (document.split.empty()) {
            document.split = splitOfFile[document.file].empty() ? "unlisted" : splitOfFile[document.file];
            if (document.split == "unlisted" && reported.insert(document.file).second) {
                corpus.problems.push_back(
                    {.file = corpus.files[document.file].name,
                     .line = isListed ? document.line : 1,
                     .kind = "outside-splits",
                     .cause = isListed ? "This text is given no split, so it is neither trained on nor scored."
                                       : "The file lies in no split folder, so it is neither trained on nor scored.",
                     .remedy = isListed ? "Give it one, as the others have." : "Move it into train, dev or test."});
            }
        }
    }
}

} // namespace rfs
