#include "core/corpus/history/text_history.h"

#include "core/base/random.h"
#include "core/corpus/history/text_matching.h"
#include "core/corpus/splits.h"

#include <unordered_set>

namespace rfs {
namespace {

WordHashes entitiesOf(const Corpus& corpus, const Document& document)
{
    WordHashes hashes;
    for (const Mention& mention :
         corpus.traits.numbersEntities ? std::span<const Mention>() : corpus.mentionsOf(document)) {
        hashes += static_cast<char16_t>(stableHash(mention.entity));
    }
    std::ranges::sort(hashes);
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    return hashes;
}

TextMatches matchWithHistory(const Corpus& corpus, const std::vector<WordHashes>& words, const TextHistory& history)
{
    std::vector<TextSketch> before;
    std::vector<int> present;
    for (const KnownText& text : history.texts) {
        if (text.isPresent) {
            present.push_back(sizeOf(before));
        }
        before.push_back({text.versions.back().fingerprint, text.versions.back().words, text.id, text.hasOwnId,
                          text.isPresent, text.entities});
    }
    const auto isSame = [&](int old, const Document& document) {
        return before[old].fingerprint == document.fingerprint && before[old].id == document.id;
    };
    if (std::ranges::equal(present, corpus.documents, isSame)) {
        return {present, present};
    }
    std::vector<WordHashes> entities(corpus.documents.size());
    std::vector<TextSketch> after;
    for (const Document& document : corpus.documents) {
        entities[after.size()] = entitiesOf(corpus, document);
        after.push_back(
            {document.fingerprint, words[after.size()], document.id, document.hasOwnId, true, entities[after.size()]});
    }
    return matchTexts(before, after);
}

void keepSeededSplit(Corpus& corpus, const TextHistory& history, const TextMatches& matches, int seed)
{
    std::vector<std::string> splits(corpus.entries.size());
    const auto earlierSplit = [&](int old) {
        return old < 0 ? std::string() : std::string(splitNamed(history.texts[old].split));
    };
    for (const std::vector<int>* sources : {&matches.sure, &matches.likely}) {
        for (int text = 0; text < sizeOf(corpus.documents); ++text) {
            std::string& split = splits[corpus.documents[text].entry];
            split = split.empty() ? earlierSplit((*sources)[text]) : split;
        }
    }
    for (int text = 0; text < sizeOf(corpus.documents); ++text) {
        Document& document = corpus.documents[text];
        std::string& ofEntry = splits[document.entry];
        ofEntry = ofEntry.empty() ? drawnSplit(document, seed) : ofEntry;
        const std::string own = earlierSplit(matches.sure[text]);
        document.split = own.empty() ? ofEntry : own;
    }
}

KnownText continued(KnownText text, const Document& document, WordHashes words)
{
    text.id = document.id;
    text.hasOwnId = document.hasOwnId;
    text.isPresent = true;
    text.split = splitNamed(document.split).empty() ? text.split : document.split;
    std::erase_if(text.versions,
                  [&](const TextVersion& version) { return version.fingerprint == document.fingerprint; });
    text.versions.push_back({document.fingerprint, std::move(words)});
    return text;
}

} // namespace

std::vector<bool> followTexts(Corpus& corpus, TextHistory history, int seed)
{
    std::vector<WordHashes> words(corpus.documents.size());
    std::ranges::transform(corpus.documents, words.begin(),
                           [](const Document& document) { return hashesOfWords(document.text); });
    const TextMatches matches = matchWithHistory(corpus, words, history);
    const bool isFirst = history.texts.empty();
    if (corpus.splitIsSeeded && !isFirst) {
        keepSeededSplit(corpus, history, matches, seed);
    }

    std::vector<bool> isFresh;
    std::unordered_set<std::uint64_t> keys;
    std::vector<bool> isFound(history.texts.size());
    for (const KnownText& text : history.texts) {
        keys.insert(text.key);
    }
    for (const int old : matches.sure) {
        isFresh.push_back(old < 0 || fileInId(history.texts[old].id) != fileInId(corpus.documents[isFresh.size()].id));
        if (old >= 0) {
            isFound[old] = true;
        }
    }

    TextHistory next{.firstChecksum = isFirst ? corpus.checksum() : history.firstChecksum};
    const auto keepMissingAfter = [&](int old) {
        for (++old; old < sizeOf(history.texts) && !isFound[old]; ++old) {
            next.texts.emplace_back(history.texts[old]).isPresent = false;
        }
    };
    keepMissingAfter(-1);
    for (int text = 0; text < sizeOf(corpus.documents); ++text) {
        Document& document = corpus.documents[text];
        const int old = matches.sure[text];
        KnownText known =
            old >= 0 ? history.texts[old] : KnownText{.key = document.key, .firstSplit = isFirst ? document.split : ""};
        while (old < 0 && !keys.insert(known.key).second) {
            known.key = Random(known.key).next();
        }
        if (old < 0 && matches.likely[text] >= 0) {
            known.firstSplit = history.texts[matches.likely[text]].firstSplit;
            for (const TextVersion& version : history.texts[matches.likely[text]].versions) {
                known.versions.push_back({version.fingerprint});
            }
        }
        document.key = known.key;
        document.known = sizeOf(next.texts);
        known.entities = entitiesOf(corpus, document);
        next.texts.push_back(continued(std::move(known), document, std::move(words[text])));
        if (old >= 0) {
            keepMissingAfter(old);
        }
    }
    corpus.history = std::make_shared<const TextHistory>(std::move(next));
    return isFresh;
}

} // namespace rfs
