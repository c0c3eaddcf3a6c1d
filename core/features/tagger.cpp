#include "core/features/tagger.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/storage/json.h"
#include "core/storage/tensor_file.h"

#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace rfs {
namespace {

constexpr int kTaggerEpochs = 6;

const std::vector<std::string_view>& pennTags()
{
    static const std::vector<std::string_view> tags =
        splitWords("NN NNS NNP NNPS JJ JJR JJS VB VBD VBG VBN VBP VBZ MD RB RBR RBS RP IN TO DT PDT CC CD PRP PRP$ POS "
                   "WDT WP WP$ WRB EX UH FW SYM LS GW ADD AFX NFP HYPH . , : $ `` '' -LRB- -RRB-");
    return tags;
}

/// What the cues read of a sentence, with two places of padding on each side.
class CueReader {
public:
    explicit CueReader(std::span<const std::string> words) : m_words(words.size() + 4)
    {
        for (int at = 0; at < sizeOf(words); ++at) {
            std::string small = words[at];
            std::string shape;
            for (char& c : small) {
                const char kind = isDigit(c)                            ? '9'
                                  : c != asciiLower(c)                  ? 'A'
                                  : isAsciiLetter(c) || (c & 0x80) != 0 ? 'a'
                                                                        : c;
                shape.append(shape.ends_with(kind) ? 0 : 1, kind);
                c = isDigit(c) ? '9' : asciiLower(c);
            }
            Hashes& own = m_words[at + 2] = {stableHash(small), stableHash(words[at]), stableHash(shape)};
            for (int length = 1; length <= 4; ++length) {
                own.endings[length - 1] =
                    stableHash(std::string_view(small).substr(std::max(0, sizeOf(small) - length)));
                own.beginnings[length - 1] = stableHash(std::string_view(small).substr(0, length));
            }
        }
    }

    [[nodiscard]] std::array<std::uint64_t, 26> cues(int at, std::uint64_t last, std::uint64_t beforeLast) const
    {
        const Hashes* w = &m_words[at + 2];
        const auto both = [](std::uint64_t a, std::uint64_t b) { return Random(a).next() + b; };
        std::array<std::uint64_t, 26> keys{0,
                                           w->word,
                                           w->exact,
                                           both(w->shape, at == 0 ? 1 : 0),
                                           w->endings[0],
                                           w->endings[1],
                                           w->endings[2],
                                           w->endings[3],
                                           w->beginnings[0],
                                           w->beginnings[1],
                                           w->beginnings[2],
                                           last,
                                           both(last, beforeLast),
                                           both(last, w->word),
                                           both(last, w->endings[1]),
                                           w[-1].word,
                                           w[-2].word,
                                           w[1].word,
                                           w[2].word,
                                           w[-1].endings[2],
                                           w[1].endings[2],
                                           both(w[-1].word, w->word),
                                           both(w->word, w[1].word),
                                           both(both(w[-1].shape, w->shape), w[1].shape),
                                           both(w->word, w[1].endings[1]),
                                           w[1].endings[0]};
        for (int kind = 0; kind < sizeOf(keys); ++kind) {
            keys[kind] = both(keys[kind], kind);
        }
        return keys;
    }

private:
    struct Hashes {
        std::uint64_t word = 0;
        std::uint64_t exact = 0;
        std::uint64_t shape = 0;
        std::array<std::uint64_t, 4> endings{};
        std::array<std::uint64_t, 4> beginnings{};
    };

    std::vector<Hashes> m_words;
};

/// Calls `onWord` with each word's position, cues and tag.
template <typename Weights, typename OnWord>
void decodeTags(const Weights& weights, std::span<const std::string> words, const OnWord& onWord)
{
    const CueReader reader(words);
    std::vector<float> scores(pennTags().size());
    int last = sizeOf(scores);
    int beforeLast = last;
    for (int at = 0; at < sizeOf(words); ++at) {
        std::ranges::fill(scores, 0.0F);
        const auto cues = reader.cues(at, last, beforeLast);
        for (const std::uint64_t cue : cues) {
            if (const auto found = weights.find(cue); found != weights.end()) {
                for (const auto& weight : found->second) {
                    scores[weight.tag] += weight.value;
                }
            }
        }
        beforeLast = std::exchange(last, argMax(scores));
        onWord(at, cues, last);
    }
}

} // namespace

Tagger::Tagger(const std::vector<TaggedSentence>& sentences, Progress& progress)
{
    struct LearntWeight {
        int tag = 0;
        float value = 0;
        double timed = 0; ///< The sum of each change times its step, from which the mean over all steps follows.
    };
    std::unordered_map<std::uint64_t, std::vector<LearntWeight>> learnt;
    double step = 1;
    const auto change = [&](std::vector<LearntWeight>& weights, int tag, float by) {
        const auto found = std::ranges::find(weights, tag, &LearntWeight::tag);
        LearntWeight& weight = found == weights.end() ? weights.emplace_back(LearntWeight{tag}) : *found;
        weight = {tag, weight.value + by, weight.timed + by * step};
    };
    std::vector<int> order(sentences.size());
    std::iota(order.begin(), order.end(), 0);
    Random random(1);
    for (int epoch = 0; epoch < kTaggerEpochs; ++epoch) {
        random.shuffle(order);
        for (int i = 0; i < sizeOf(order); ++i) {
            progress.advance((epoch + static_cast<double>(i) / sizeOf(order)) / kTaggerEpochs);
            const TaggedSentence& sentence = sentences[order[i]];
            decodeTags(learnt, sentence.words, [&](int at, const auto& cues, int guess) {
                ++step;
                const int gold =
                    pennTags()[guess] == sentence.tags[at] ? guess : indexOf(pennTags(), sentence.tags[at]);
                for (int cue = 0; gold >= 0 && gold != guess && cue < sizeOf(cues); ++cue) {
                    change(learnt[cues[cue]], gold, 1);
                    change(learnt[cues[cue]], guess, -1);
                }
            });
        }
    }
    for (const auto& [cue, weights] : learnt) {
        for (const LearntWeight& weight : weights) {
            m_weights[cue].push_back({weight.tag, static_cast<float>(weight.value - weight.timed / step)});
        }
    }
}

Tagger::Tagger(const Path& file)
{
    const TensorFile tensors(file);
    const std::vector<std::uint64_t> cues = tensors.keys("cues");
    const Matrix weights = tensors.matrix("weights", sizeOf(cues), 2);
    for (int row = 0; row < weights.rows(); ++row) {
        if (weights[row][0] < 0 || weights[row][0] >= static_cast<float>(pennTags().size())) {
            throw damagedFile(file, "it has an unknown tag");
        }
        m_weights[cues[row]].push_back({static_cast<int>(weights[row][0]), weights[row][1]});
    }
}

void Tagger::save(const Path& file) const
{
    std::vector<std::uint64_t> cues;
    std::vector<float> values;
    for (const auto& [cue, weights] : std::map(m_weights.begin(), m_weights.end())) {
        for (const Weight& weight : weights) {
            cues.push_back(cue);
            values.insert(values.end(), {static_cast<float>(weight.tag), weight.value});
        }
    }
    Matrix weights(sizeOf(cues), 2);
    std::ranges::copy(values, weights.values().begin());
    TensorFile tensors;
    tensors.add("cues", cues);
    tensors.add("weights", weights);
    tensors.write(file);
}

std::vector<std::string_view> Tagger::tag(std::span<const std::string> words) const
{
    std::vector<std::string_view> tags;
    decodeTags(m_weights, words, [&](int /*at*/, const auto& /*cues*/, int tag) { tags.push_back(pennTags()[tag]); });
    return tags;
}

double Tagger::accuracyOn(const std::vector<TaggedSentence>& sentences) const
{
    double right = 0;
    double words = 0;
    for (const TaggedSentence& sentence : sentences) {
        decodeTags(m_weights, sentence.words, [&](int at, const auto& /*cues*/, int tag) {
            right += pennTags()[tag] == sentence.tags[at] ? 1 : 0;
            ++words;
        });
    }
    return 100 * right / std::max(1.0, words);
}

std::vector<bool> findNounPhrases(const std::vector<std::string_view>& tags)
{
    const auto isNoun = [&](int at) {
        return at < sizeOf(tags) && (tags[at].starts_with("NN") || tags[at] == "CD" || tags[at] == "FW");
    };
    const auto isModifier = [&](int at) {
        return at < sizeOf(tags) && (tags[at].starts_with("JJ") || tags[at] == "HYPH");
    };
    std::vector<bool> begins(tags.size());
    for (int at = 0; at < sizeOf(tags);) {
        int end = at + (tags[at] == "DT" || tags[at] == "PRP$" || tags[at] == "POS" ? 1 : 0);
        int lastNoun = -1;
        for (; isNoun(end) || isModifier(end); ++end) {
            lastNoun = isNoun(end) ? end : lastNoun;
        }
        begins[at] = lastNoun >= 0 || tags[at] == "PRP" || tags[at] == "REF";
        at = std::max(at + 1, lastNoun + 1);
    }
    return begins;
}

} // namespace rfs
