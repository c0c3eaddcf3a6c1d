#include "models/bert/text_encoder.h"

#include "core/base/error.h"
#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/base/thread_team.h"
#include "core/storage/file_lock.h"
#include "core/storage/tensor_file.h"

#include <numeric>
#include <unordered_set>

namespace rfs::bert {
namespace {

constexpr int kTextsPerChunk = 512;
constexpr int kTextsPerPass = 32;
constexpr int kFewestToCache = 200; ///< More than the variants that explain one mention.

std::uint64_t keyOfText(const Tokens& tokens)
{
    std::uint64_t key = 0;
    for (const Token& token : tokens) {
        key = stableHash(token.text, key);
    }
    return key;
}

} // namespace

PackedTexts::PackedTexts(const BertConfig& config, std::span<const Tokens* const> texts)
{
    for (const Tokens* tokens : texts) {
        const PiecedText text = config.tokeniser.split(*tokens);
        const int firstRow = sizeOf(m_pieceCounts);
        m_pieceCounts.resize(firstRow + tokens->size());
        int piece = 0;
        for (Pieces& window : config.tokeniser.windows(text.pieces, config.shape.positions)) {
            m_rowOfPiece.push_back(-1);
            for (int at = 2; at < sizeOf(window); ++at) {
                m_rowOfPiece.push_back(firstRow + text.tokenOf[piece++]);
                ++m_pieceCounts[m_rowOfPiece.back()];
            }
            m_rowOfPiece.push_back(-1);
            m_sequences.push_back(std::move(window));
        }
    }
}

Matrix PackedTexts::pool(const Matrix& states) const
{
    Matrix vectors(sizeOf(m_pieceCounts), paddedToLanes(states.columns()));
    for (int piece = 0; piece < states.rows(); ++piece) {
        if (const int row = m_rowOfPiece[piece]; row >= 0) {
            std::transform(states[piece], states[piece] + states.columns(), vectors[row], vectors[row],
                           [&](float state, float sum) { return sum + state / m_pieceCounts[row]; });
        }
    }
    return vectors;
}

Matrix PackedTexts::spread(const Matrix& gradient) const
{
    Matrix result(sizeOf(m_rowOfPiece), gradient.columns());
    for (int piece = 0; piece < result.rows(); ++piece) {
        if (const int row = m_rowOfPiece[piece]; row >= 0) {
            std::ranges::transform(gradient.row(row), result[piece], [&](float d) { return d / m_pieceCounts[row]; });
        }
    }
    return result;
}

TextEncoder::TextEncoder(const Path& folder, Path cache) : m_config(folder), m_folder(folder), m_cache(std::move(cache))
{
}

TextEncoder::TextEncoder(BertConfig config, std::shared_ptr<const Transformer> transformer)
    : m_config(std::move(config)), m_transformer(std::move(transformer))
{
}

void TextEncoder::save(const Path& folder) const
{
    createFolder(folder);
    m_config.save(folder);
    neural::saveWeights(transformer().get(Transformer::Part::Values), folder / kBertWeightsFile);
}

const Transformer& TextEncoder::transformer() const
{
    const std::scoped_lock lock(m_loading);
    if (!m_transformer) {
        m_transformer = neural::makeTransformer(m_config.shape, m_config.readWeights(m_folder / kBertWeightsFile));
    }
    return *m_transformer;
}

void TextEncoder::readChunk(const Path& file, Index& index) const
{
    const auto chunk = std::make_shared<const TensorFile>(file);
    const std::vector<std::uint64_t> keys = chunk->keys("keys");
    const std::vector<std::uint64_t> bounds = chunk->keys("bounds");
    if (bounds.size() != keys.size() + 1 || !std::ranges::is_sorted(bounds) ||
        bounds.back() > std::numeric_limits<int>::max()) {
        return;
    }
    const ConstView all = chunk->view("vectors", static_cast<int>(bounds.back()), paddedToLanes(m_config.shape.width));
    for (int i = 0; i < sizeOf(keys); ++i) {
        index[keys[i]] = {all.rowBlock(static_cast<int>(bounds[i]), static_cast<int>(bounds[i + 1] - bounds[i])),
                          chunk};
    }
}

TextEncoder::Index TextEncoder::readCache() const
{
    Index index;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(m_cache, ignored)) {
        try {
            if (entry.path().extension() == ".safetensors") {
                readChunk(entry.path(), index);
            }
        } catch (const InputError&) {
            continue; // Its texts are encoded again.
        }
    }
    return index;
}

std::vector<const Tokens*> TextEncoder::missing(const std::vector<const Tokens*>& texts, const Index& index)
{
    std::vector<const Tokens*> result;
    std::unordered_set<std::uint64_t> seen;
    for (const Tokens* text : texts) {
        const std::uint64_t key = keyOfText(*text);
        const auto found = index.find(key);
        if ((found == index.end() || found->second.vectors.rows != sizeOf(*text)) && seen.insert(key).second) {
            result.push_back(text);
        }
    }
    return result;
}

void TextEncoder::compute(std::vector<const Tokens*> texts, bool store, Index& index, const Work& work) const
{
    std::unordered_map<const Tokens*, int> lengths;
    double total = 0;
    for (const Tokens* text : texts) {
        total += lengths[text] = sizeOf(m_config.tokeniser.split(*text).pieces);
    }
    sortBy(texts, [&](const Tokens* text) { return lengths[text]; });
    ThreadTeam team(work.threads);
    std::atomic<int> done = 0;
    for (int first = 0; first < sizeOf(texts); first += kTextsPerChunk) {
        const auto chunk = std::span(texts).subspan(first, std::min(kTextsPerChunk, sizeOf(texts) - first));
        std::vector<std::uint64_t> keys;
        std::vector<std::uint64_t> bounds{0};
        for (const Tokens* text : chunk) {
            keys.push_back(keyOfText(*text));
            bounds.push_back(bounds.back() + text->size());
        }
        const auto vectors =
            std::make_shared<Matrix>(static_cast<int>(bounds.back()), paddedToLanes(m_config.shape.width));
        const auto rowsFrom = [&](int text, int count) {
            return vectors->view().rowBlock(static_cast<int>(bounds[text]), count);
        };
        const int perPass = std::clamp(sizeOf(chunk) / team.size(), 1, kTextsPerPass);
        team.run((sizeOf(chunk) + perPass - 1) / perPass, [&](int pass) {
            work.progress.advance(done / total);
            const int begin = pass * perPass;
            const PackedTexts packed(m_config, chunk.subspan(begin, std::min(perPass, sizeOf(chunk) - begin)));
            const Matrix pooled = packed.pool(transformer().encode(packed.sequences()));
            copy(pooled, rowsFrom(begin, pooled.rows()));
            done += sizeOf(packed.rowOfPiece()) - 2 * sizeOf(packed.sequences());
        });
        for (int i = 0; i < sizeOf(chunk); ++i) {
            index[keys[i]] = {rowsFrom(i, sizeOf(*chunk[i])), vectors};
        }
        if (!store) {
            continue;
        }
        try {
            TensorFile file;
            file.add("keys", keys);
            file.add("bounds", bounds);
            file.add("vectors", *vectors);
            const Path path = m_cache / (newUuid() + ".safetensors");
            file.write(path);
            readChunk(path, index); // The system can then take the memory back.
        } catch (const InputError&) {
            store = false; // A cache that cannot be written costs time and nothing else.
        }
    }
}

Encodings TextEncoder::encode(const std::vector<const Tokens*>& texts, const Work& work) const
{
    Index index = readCache();
    const bool many = sizeOf(missing(texts, index)) >= kFewestToCache;
    std::optional<FileLock> lock;
    if (many && !m_cache.empty()) {
        lock.emplace(m_cache / ".lock", work.progress);
        index = readCache();
    }
    if (many) {
        work.progress.begin("Encoding the texts with BERT");
    }
    compute(missing(texts, index), lock.has_value(), index, work);

    Encodings result;
    for (const Tokens* text : texts) {
        const Stored& stored = index.at(keyOfText(*text));
        result.texts.push_back(stored.vectors);
        result.owners.push_back(stored.owner);
    }
    return result;
}

std::vector<Matrix> TextEncoder::targetStates(const std::vector<int>& layers, const std::vector<const Tokens*>& tokens,
                                              const std::vector<neural::EncodedText>& texts, const Work& work) const
{
    const int width = m_config.shape.width;
    std::vector result(layers.size(), Matrix(texts.empty() ? 0 : texts.back().targets.back().example + 1, width));
    const neural::Batches batches(texts, kTextsPerPass);
    work.progress.begin("Running BERT for its inner layers");
    Random order(0); // Short and long texts in turn, so that the time left is a fair guess.
    std::vector<int> numbers(batches.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    order.shuffle(numbers);
    std::atomic<int> done = 0;
    ThreadTeam(work.threads).run(batches.size(), [&](int turn) {
        work.progress.advance(static_cast<double>(done++) / batches.size());
        const neural::Batch batch = batches[numbers[turn]];
        std::vector<const Tokens*> read(batch.size());
        std::ranges::transform(batch, read.begin(),
                               [&](const neural::EncodedText* text) { return tokens[text - texts.data()]; });
        const PackedTexts packed(m_config, read);
        const std::vector<Matrix> states = transformer().encodeLayers(packed.sequences(), std::ranges::max(layers));
        for (int i = 0; i < sizeOf(layers); ++i) {
            const Matrix pooled = packed.pool(states[layers[i]]);
            int first = 0;
            for (const neural::EncodedText* text : batch) {
                for (const neural::Target& target : text->targets) {
                    std::copy_n(pooled[first + target.token], width, result[i][target.example]);
                }
                first += sizeOf(text->words);
            }
        }
    });
    return result;
}

double TextEncoder::piecesToEncode(const std::vector<const Tokens*>& texts) const
{
    return sizeOf(PackedTexts(m_config, missing(texts, readCache())).rowOfPiece());
}

std::vector<float> TextEncoder::attention(const ModelInput& input, Head head) const
{
    const PackedTexts packed(m_config, std::array{&input.tokens()});
    const int piece = indexOf(packed.rowOfPiece(), input.target().token);
    int first = 0;
    auto window = packed.sequences().begin();
    for (; first + sizeOf(*window) <= piece; ++window) {
        first += sizeOf(*window);
    }
    const Matrix heads = transformer().attention(*window, head.layer - 1, piece - first);
    const ConstView chosen = head.head == 0 ? heads.view() : heads.view().rowBlock(head.head - 1, 1);
    std::vector<float> weights(input.tokens().size());
    for (int row = 0; row < chosen.rows; ++row) {
        for (int at = 1; at < chosen.columns - 1; ++at) {
            weights[packed.rowOfPiece()[first + at]] += chosen[row][at] / static_cast<float>(chosen.rows);
        }
    }
    return weights;
}

} // namespace rfs::bert
