#include "core/learning/seen_texts.h"

#include "core/base/containers.h"
#include "core/corpus/history/text_history.h"
#include "core/corpus/splits.h"

#include <unordered_map>

namespace rfs {
namespace {

std::string tensorOfSplit(std::string_view split)
{
    return "texts_in_" + std::string(split);
}

bool isHeldOutSplit(std::string_view split)
{
    return split == kDev || split == kTest;
}

std::vector<bool> seenByRecord(const TensorFile& predictions, const Corpus& corpus)
{
    std::map<std::string_view, std::unordered_map<std::uint64_t, int>> then;
    for (const std::string_view split : {kTrain, kDev, kTest}) {
        for (const std::uint64_t fingerprint : predictions.keys(tensorOfSplit(split))) {
            ++then[split][fingerprint];
        }
    }
    // A corpus may have had the same words in train and in test all along. So many copies still count as held out.
    auto allowances = then;
    std::vector<bool> isSeen;
    for (const Document& document : corpus.documents) {
        std::vector versions{document.fingerprint};
        if (corpus.history) {
            std::ranges::transform(corpus.history->texts[document.known].versions, std::back_inserter(versions),
                                   &TextVersion::fingerprint);
        }
        const auto wasIn = [&](std::string_view split) {
            return std::ranges::any_of(versions, [&](std::uint64_t one) { return then[split].contains(one); });
        };
        const auto takesAllowance = [&](std::uint64_t version) { return allowances[document.split][version]-- > 0; };
        isSeen.push_back(isHeldOutSplit(document.split) &&
                         (wasIn(kTrain) || (document.split == kTest && wasIn(kDev))) &&
                         std::ranges::none_of(versions, takesAllowance));
    }
    return isSeen;
}

std::vector<bool> seenByFirstSplits(const Corpus& corpus, const TextHistory& history)
{
    std::vector<bool> isSeen;
    for (const Document& document : corpus.documents) {
        const std::string& first = history.texts[document.known].firstSplit;
        isSeen.push_back(isHeldOutSplit(document.split) && first != document.split &&
                         (first == kTrain || first == kDev));
    }
    return isSeen;
}

/// Without a record, a text counts as held out only if the run has its mentions' ids, and either those name the split's
/// folder or the run's answers on the split give the very confusion matrix that it recorded.
std::vector<bool> seenUnlessVouchedFor(const TensorFile& predictions, const RunInfo& run, const LabelledCorpus& data)
{
    const Corpus& corpus = data.corpus();
    const std::vector<std::uint64_t> keys = predictions.keys("keys");
    const std::vector<int> predicted =
        argMaxOfRows(predictions.matrix("probabilities", sizeOf(keys), run.request.ways));
    const Matrix gold = predictions.matrix("gold", sizeOf(keys), 1);
    std::unordered_map<std::uint64_t, int> rows;
    for (const std::uint64_t key : keys) {
        rows.emplace(key, sizeOf(rows));
    }
    std::vector<bool> isKnown(corpus.documents.size());
    std::map<std::string_view, Scores> again{{kDev, Scores::of(run.dev.labels, {}, {})},
                                             {kTest, Scores::of(run.dev.labels, {}, {})}};
    for (int mention = 0; mention < data.size(); ++mention) {
        const auto row = rows.find(data.keys()[mention]);
        if (const std::string& split = corpus.documentOf(mention).split; row != rows.end() && isHeldOutSplit(split)) {
            isKnown[corpus.mentions[mention].document] = true;
            if (const float label = gold[row->second][0]; data.dataset(run.request.selection).isSelected(mention) &&
                                                          label >= 0 && label < static_cast<float>(run.request.ways)) {
                ++again[split].confusion[static_cast<int>(label)][predicted[row->second]];
            }
        }
    }
    const std::map<std::string_view, bool> isAsRecorded{
        {kDev, again[kDev].confusion == run.dev.confusion},
        {kTest, run.test && again[kTest].confusion == run.test->confusion}};
    std::vector<bool> isSeen;
    for (const Document& document : corpus.documents) {
        const bool namesSplit = splitNamed(document.id.substr(0, document.id.find('/'))) == document.split;
        isSeen.push_back(isHeldOutSplit(document.split) && document.mentionCount > 0 &&
                         !(isKnown[isSeen.size()] && (namesSplit || isAsRecorded.at(document.split))));
    }
    return isSeen;
}

} // namespace

void recordSeenTexts(TensorFile& predictions, const LabelledCorpus& data)
{
    for (const std::string_view split : {kTrain, kDev, kTest}) {
        std::vector<std::uint64_t> fingerprints;
        for (const Document& document : data.corpus().documents) {
            const auto forms = std::span(data.forms()).subspan(document.firstMention, document.mentionCount);
            if (document.split == split &&
                (split == kTest || std::ranges::count(forms, kNoLabel) < std::ssize(forms))) {
                fingerprints.push_back(document.fingerprint);
            }
        }
        predictions.add(tensorOfSplit(split), fingerprints);
    }
}

std::vector<bool> findSeenTexts(const TensorFile& predictions, const RunInfo& run, const LabelledCorpus& data)
{
    if (run.transfer || !run.hasOtherTexts(data)) {
        return {};
    }
    const Corpus& corpus = data.corpus();
    const std::vector<bool> isSeen = predictions.has(tensorOfSplit(kTrain)) ? seenByRecord(predictions, corpus)
                                     : corpus.history && corpus.history->firstChecksum == run.corpusChecksum
                                         ? seenByFirstSplits(corpus, *corpus.history)
                                         : seenUnlessVouchedFor(predictions, run, data);
    return contains(isSeen, true) ? isSeen : std::vector<bool>();
}

} // namespace rfs
