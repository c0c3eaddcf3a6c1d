#include "models/bert/retraining.h"

#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/storage/file_lock.h"
#include "core/storage/json.h"
#include "core/storage/mapped_file.h"
#include "models/neural/vocabulary.h"

#include <fmt/format.h>

namespace rfs::bert {
namespace {

namespace fs = std::filesystem;

constexpr int kRetrainingBatch = 64;
constexpr double kRetrainingRate = 1e-4;
constexpr double kWarmUp = 0.06; ///< The share of the steps over which the rate rises. It then falls to zero.
constexpr double kSecondsBetweenCheckpoints = 300;
constexpr const char* kLossesFile = "retraining.json";
constexpr std::array kCheckpointFiles{std::pair(Transformer::Part::Values, kBertWeightsFile),
                                      std::pair(Transformer::Part::Means, "means.safetensors"),
                                      std::pair(Transformer::Part::Squares, "squares.safetensors")};

std::vector<double> readLosses(const Path& folder)
{
    return readJsonFile(folder / kLossesFile,
                        [](const Json& json) { return json.at("losses").get<std::vector<double>>(); });
}

} // namespace

Retraining::Retraining(Path base, const Training& training)
    : m_base(std::move(base)), m_config(m_base), m_epochs(training.settings.integer("retrain_epochs")),
      m_masking(training.settings.real("masking")), m_shared(training.storage.shared)
{
    if (m_shared.empty()) {
        throw std::logic_error("BERT needs a place to keep its weights");
    }
    m_config.addEntities(neural::Vocabulary(training.train.inputs).entities());
    const WordPiece& tokeniser = m_config.tokeniser;
    std::uint64_t hash = stableHash(MappedFile(m_base / kBertWeightsFile).bytes());
    hash = stableHash(fmt::format("{} {} {}", m_epochs, m_masking, joined(tokeniser.entities(), " ")), hash);
    const Tokens* previous = nullptr;
    for (const ModelInput& input : training.train.inputs) {
        if (std::exchange(previous, &input.tokens()) != &input.tokens()) {
            for (Pieces& window : tokeniser.windows(tokeniser.split(input.tokens()).pieces, m_config.shape.positions)) {
                hash = stableHash(fmt::format("{}", fmt::join(window, " ")), hash);
                m_sequences.push_back(std::move(window));
            }
        }
    }
    m_key = fmt::format("bert-{:016x}", hash);
    m_checkpoints = training.storage.cache / "checkpoints" / m_key;
}

std::optional<Path> Retraining::finished() const
{
    std::optional<Path> first;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(m_shared, ignored)) {
        if (entry.path().filename().string().starts_with(m_key) && (!first || entry.path() < *first)) {
            first = entry.path();
        }
    }
    return first;
}

int Retraining::stepsPerEpoch() const
{
    return (sizeOf(m_sequences) + kRetrainingBatch - 1) / kRetrainingBatch;
}

int Retraining::checkpointStep() const
{
    int step = 0;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(m_checkpoints, ignored)) {
        step = std::max(step, parseInteger(entry.path().filename().string()).value_or(0));
    }
    return step;
}

double Retraining::piecesLeft() const
{
    double pieces = 0;
    for (const Pieces& sequence : m_sequences) {
        pieces += sizeOf(sequence);
    }
    return finished() ? 0 : pieces * (m_epochs - static_cast<double>(checkpointStep()) / stepsPerEpoch());
}

void Retraining::writeCheckpoint(const Transformer& transformer, int step, const std::vector<double>& losses) const
{
    const int last = checkpointStep();
    if (step <= last) {
        return;
    }
    StagedFolder folder(m_checkpoints / std::to_string(step));
    for (const auto& [part, name] : kCheckpointFiles) {
        neural::saveWeights(transformer.get(part), folder.path() / name);
    }
    writeJsonFile(folder.path() / kLossesFile, {{"losses", losses}});
    folder.commit();
    std::error_code ignored;
    fs::remove_all(m_checkpoints / std::to_string(last), ignored);
}

std::vector<std::vector<Pieces>> Retraining::batchesOf(int epoch) const
{
    Random random(epoch);
    std::vector<Pieces> order = m_sequences;
    random.shuffle(order);
    sortBy(order, [](const Pieces& sequence) { return sequence.size(); });
    std::vector<std::vector<Pieces>> batches(stepsPerEpoch());
    for (int i = 0; i < sizeOf(order); ++i) {
        batches[i / kRetrainingBatch].push_back(std::move(order[i]));
    }
    random.shuffle(batches);
    return batches;
}

/// As in Devlin et al. (2019): of the chosen pieces, 80% become [MASK], 10% another piece, and 10% stay.
double Retraining::learn(Transformer& transformer, std::vector<Pieces> batch, int step, int threads) const
{
    Random random(stableHash("step", step));
    std::vector<int> rows;
    std::vector<int> wanted;
    int first = 0;
    for (Pieces& sequence : batch) {
        for (int at = 1; at < sizeOf(sequence) - 1; ++at) {
            const bool lastChance = rows.empty() && &sequence == &batch.back() && at == sizeOf(sequence) - 2;
            if (random.uniform() < m_masking || lastChance) {
                rows.push_back(first + at);
                wanted.push_back(sequence[at]);
                if (const double draw = random.uniform(); draw < 0.9) {
                    sequence[at] = draw < 0.8 ? m_config.tokeniser.maskId() : random.below(m_config.shape.words);
                }
            }
        }
        first += sizeOf(sequence);
    }
    transformer.forward(batch, random.next(), threads);
    const double loss = transformer.backwardFromMasked(rows, wanted);
    const double done = (step + 0.5) / (m_epochs * stepsPerEpoch());
    transformer.update(AdamStep(kRetrainingRate * std::min(done / kWarmUp, (1 - done) / (1 - kWarmUp)), step + 1));
    return loss;
}

/// The name ends in a hash of the weights, because two machines round differently and their projects may be merged.
Path Retraining::publish(const Transformer& transformer, const std::vector<double>& losses) const
{
    const StagedFolder staging(m_shared / m_key);
    const Path whole = staging.path() / m_key;
    createFolder(whole);
    m_config.save(whole);
    neural::saveWeights(transformer.get(Transformer::Part::Values), whole / kBertWeightsFile);
    writeJsonFile(whole / kLossesFile, {{"losses", losses}});
    Path folder = m_shared / fmt::format("{}-{:016x}", m_key, stableHash(MappedFile(whole / kBertWeightsFile).bytes()));
    movePath(whole, folder);
    std::error_code ignored;
    fs::remove_all(m_checkpoints, ignored);
    return folder;
}

Path Retraining::run(const Work& work) const
{
    const FileLock lock(m_shared / ("." + m_key + ".lock"), work.progress);
    if (const auto folder = finished()) {
        return *folder;
    }
    const auto transformer = neural::makeTransformer(m_config.shape, m_config.readWeights(m_base / kBertWeightsFile));
    std::vector<double> losses(m_epochs); ///< The mean of each epoch's steps.
    const int first = checkpointStep();
    if (first > 0) {
        const Path folder = m_checkpoints / std::to_string(first);
        for (const auto& [part, name] : kCheckpointFiles) {
            transformer->set(part, m_config.readWeights(folder / name));
        }
        losses = readLosses(folder);
        losses.resize(m_epochs);
    }

    work.progress.begin(first > 0 ? "Resuming the retraining of BERT" : "Retraining BERT");
    const int steps = m_epochs * stepsPerEpoch();
    std::vector<std::vector<Pieces>> batches;
    Stopwatch sinceCheckpoint;
    for (int step = first; step < steps; ++step) {
        const int epoch = step / stepsPerEpoch();
        if (step == first || step % stepsPerEpoch() == 0) {
            batches = batchesOf(epoch);
        }
        const double loss = learn(*transformer, batches[step % stepsPerEpoch()], step, work.threads);
        losses[epoch] += loss / stepsPerEpoch();
        if (sinceCheckpoint.seconds() > kSecondsBetweenCheckpoints) {
            writeCheckpoint(*transformer, step + 1, losses);
            sinceCheckpoint = {};
        }
        try {
            work.progress.advance((step + 1.0 - first) / (steps - first),
                                  fmt::format("epoch {} of {}, loss {:.2f}", epoch + 1, m_epochs, loss));
        } catch (const Cancelled&) {
            writeCheckpoint(*transformer, step + 1, losses);
            throw;
        }
    }
    return publish(*transformer, losses);
}

std::string describeRetraining(const Path& folder)
{
    const std::vector<double> losses = readLosses(folder);
    return losses.empty() ? "BERT was not retrained."
                          : fmt::format("BERT was retrained for {}; the masked-LM loss of the last was {:.2f}.",
                                        counted(sizeOf(losses), "epoch"), losses.back());
}

} // namespace rfs::bert
