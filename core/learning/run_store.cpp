#include "core/learning/run_store.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/learning/imported/imported_model.h"
#include "core/learning/mapped_model.h"
#include "core/learning/run_json.h"
#include "core/learning/seen_texts.h"
#include "core/storage/mapped_file.h"
#include "core/storage/tensor_file.h"

#include <fmt/format.h>

#include <cmath>
#include <tuple>

namespace rfs {
namespace {

constexpr const char* kRunFile = "run.json";
constexpr const char* kPredictionsFile = "predictions.safetensors";
constexpr const char* kHashesKey = "file_hashes";

std::string storedHashOf(const Path& file)
{
    return fmt::format("{:016x}", stableHash(MappedFile(file).bytes()));
}

std::map<std::string, std::string> hashesOfFiles(const Path& folder)
{
    std::map<std::string, std::string> hashes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            hashes[entry.path().lexically_relative(folder).generic_string()] = storedHashOf(entry.path());
        }
    }
    return hashes;
}

std::map<std::string, std::string> storedHashes(const Path& folder)
{
    return readJsonFile(folder / kRunFile,
                        [](const Json& json) { return json.value(kHashesKey, std::map<std::string, std::string>()); });
}

/// Damaged numbers mostly still look like numbers. Earlier releases stored no hashes. Whoever needs a file that is
/// missing says so.
void requireStoredHashes(const Path& folder, const std::function<bool(const std::string&)>& isNeeded)
{
    for (const auto& [name, hash] : storedHashes(folder)) {
        const Path file = folder / name;
        std::error_code ignored;
        if (isNeeded(name) && isWithin(file, folder) && std::filesystem::is_regular_file(file, ignored) &&
            storedHashOf(file) != hash) {
            throw damagedFile(file, "it has changed since the run was stored");
        }
    }
}

/// An edit gives all mentions of its text other places. In the same files, their ids still tell what labels they had.
void restoreGold(std::vector<int>& gold, const LabelledCorpus& data, const std::vector<std::uint64_t>& storedKeys,
                 const std::vector<int>& storedGold)
{
    std::unordered_map<std::uint64_t, int> goldOfKey;
    for (int row = 0; row < std::min(sizeOf(storedKeys), sizeOf(storedGold)); ++row) {
        goldOfKey[storedKeys[row]] = storedGold[row];
    }
    const Corpus& files = data.corpus().inFiles();
    for (int mention = 0; mention < data.size(); ++mention) {
        const int origin = data.corpus().originOf(mention);
        auto found = gold[mention] == kNoLabel ? goldOfKey.find(data.keys()[mention]) : goldOfKey.end();
        if (gold[mention] == kNoLabel && found == goldOfKey.end() && origin < sizeOf(files.mentions)) {
            found = goldOfKey.find(keyOf(files.mentions[origin]));
        }
        gold[mention] = found == goldOfKey.end() ? gold[mention] : found->second;
    }
}

TensorFile predictionsIn(const Path& folder)
{
    requireStoredHashes(folder, [](const std::string& name) { return name == kPredictionsFile; });
    return TensorFile(folder / kPredictionsFile);
}

} // namespace

RunInfo RunStore::read(const std::string& id) const
{
    const Path file = m_folder / id / kRunFile;
    RunInfo info = readJsonFile(file, [&](const Json& json) {
        requireKnownVersion(file, json.at("format"), kFormatVersion);
        return runInfoFrom(json, file);
    });
    info.id = id; // The folder's name decides, so that a renamed run keeps working and no id leads out of the store.
    return info;
}

RunStore::Listing RunStore::list() const
{
    Listing listing;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(m_folder, ignored)) {
        const std::string id = entry.path().filename().string();
        if (id.starts_with('.') || !entry.is_directory(ignored)) {
            continue;
        }
        try {
            listing.runs.push_back(read(id));
        } catch (const InputError& error) {
            listing.problems.push_back(error.problem());
        }
    }
    std::sort(listing.runs.begin(), listing.runs.end(),
              [](const RunInfo& a, const RunInfo& b) { return std::tie(a.created, a.id) < std::tie(b.created, b.id); });
    return listing;
}

std::filesystem::file_time_type RunStore::lastChange() const
{
    std::error_code ignored;
    return std::filesystem::last_write_time(m_folder, ignored);
}

RunInfo RunStore::find(std::string_view id) const
{
    // A whole id needs no listing, which takes long in a project of many runs.
    if (const Path name(id); id != "latest" && !id.starts_with('.') && name.has_filename() && !name.has_parent_path() &&
                             !isVacant(m_folder / name / kRunFile)) {
        return read(name.string());
    }
    const Listing listing = list();
    if (id == "latest" && !listing.runs.empty()) {
        return listing.runs.back();
    }
    std::vector<std::string> matches;
    for (const RunInfo& run : listing.runs) {

        if (!id.empty() && (run.id.starts_with(id) || run.name == id)) {
            matches.push_back(run.id);
        }
    }
    for (const Problem& problem : listing.problems) {
        const std::string name = Path(problem.file).parent_path().filename().string();
        if (name == id || (matches.empty() && (id == "latest" || (!id.empty() && name.starts_with(id))))) {
            throw InputError(problem);
        }
    }
    if (matches.size() == 1) {
        return read(matches.front());
    }
    Problem problem{.file = m_folder.parent_path().string(),
                    .kind = "unknown-run",
                    .cause = fmt::format(R"(The project has no run "{}".)", id),
                    .remedy = listing.runs.empty() ? "Train a model first." : R"("refscope-cli runs" lists them.)"};
    if (!matches.empty()) {
        problem.cause = fmt::format(R"(Several runs begin with "{}", or have that name.)", id);
        problem.remedy = fmt::format("Use {}.", alternatives(matches));
    }
    throw InputError(problem);
}

void RunStore::save(const TrainedRun& trained, const LabelledCorpus& data) const
{
    if (!std::ranges::all_of(trained.run.probabilities.values(), [](float value) { return std::isfinite(value); })) {
        throw InputError({.kind = "diverged",
                          .cause = "Training diverged: some predictions are not a number (NaN). No run was stored.",
                          .remedy = "Lower the learning rate, and check the scale of any word vectors."});
    }
    StagedFolder folder(m_folder / trained.run.info.id);
    trained.model->save(folder.path());
    TensorFile predictions;
    predictions.add("keys", data.keys());
    predictions.add("places", data.places());
    recordSeenTexts(predictions, data);
    predictions.add("probabilities", trained.run.probabilities);
    Matrix gold(data.size(), 1);
    std::copy(trained.run.gold.begin(), trained.run.gold.end(), gold[0]);
    predictions.add("gold", gold);
    predictions.write(folder.path() / kPredictionsFile);
    // A run that needs nothing of format 2 stays readable for a colleague with an earlier release.
    const bool needsSecond = trained.run.info.transfer || trained.run.info.request.selection == Selection::Repeated;
    Json json{{"format", needsSecond ? 2 : 1}, {"refscope", REFSCOPE_VERSION}};
    json.update(toJson(trained.run.info));
    json[kHashesKey] = hashesOfFiles(folder.path());
    writeJsonFile(folder.path() / kRunFile, json);
    folder.commit();
}

Run RunStore::load(const RunInfo& info, const LabelledCorpus& data) const
{
    const Task& task = info.taskIn(data.corpus().scheme);
    const TensorFile file = predictionsIn(m_folder / info.id);
    const bool hasPlaces = file.has("places"); // Earlier releases knew a mention by its id alone.
    const std::vector<std::uint64_t> keys = file.keys(hasPlaces ? "places" : "keys");
    const std::vector<std::uint64_t>& keysNow = hasPlaces ? data.places() : data.keys();
    Run run{info, task, file.matrix("probabilities", sizeOf(keys), info.request.ways)};
    run.predicted = answersIn(run.probabilities);
    const Matrix gold = file.matrix("gold", sizeOf(keys), 1);
    for (const float label : gold.values()) {
        run.gold.push_back(label >= 0 && label < static_cast<float>(run.task.ways()) ? static_cast<int>(label)
                                                                                     : kNoLabel);
    }
    run.seenTexts = findSeenTexts(file, info, data);
    const bool trustsCountedIds = hasPlaces || !info.hasOtherTexts(data.corpus().unedited ? data.asInFiles() : data);
    if (keys == keysNow && trustsCountedIds) {
        return run;
    }
    std::unordered_map<std::uint64_t, int> rowOfKey;
    for (int row = 0; row < sizeOf(keys); ++row) {
        rowOfKey[keys[row]] = row;
    }
    Run aligned{info,
                run.task,
                Matrix(data.size(), run.task.ways()),
                std::vector(data.size(), kNoLabel),
                std::vector(data.size(), kNoLabel),
                run.seenTexts};
    for (int mention = 0; mention < data.size(); ++mention) {
        if (const auto row = rowOfKey.find(keysNow[mention]);
            row != rowOfKey.end() && (trustsCountedIds || data.corpus().documentOf(mention).hasOwnId)) {
            std::copy_n(run.probabilities[row->second], run.task.ways(), aligned.probabilities[mention]);
            aligned.predicted[mention] = run.predicted[row->second];
            aligned.gold[mention] = run.gold[row->second];
        }
    }
    if (hasPlaces && info.corpusChecksum == data.corpus().checksum()) {
        restoreGold(aligned.gold, data, file.keys("keys"), run.gold);
    }
    return aligned;
}

std::vector<bool> RunStore::seenTextsOf(const RunInfo& info, const LabelledCorpus& data) const
{
    return info.hasOtherTexts(data) ? findSeenTexts(predictionsIn(m_folder / info.id), info, data)
                                    : std::vector<bool>();
}

std::vector<std::uint64_t> RunStore::mentionKeysOf(const RunInfo& info) const
{
    return predictionsIn(m_folder / info.id).keys("keys");
}

std::shared_ptr<const Model> RunStore::loadModel(const RunInfo& info, const ModelType& type,
                                                 const Storage& storage) const
{
    requireStoredHashes(m_folder / info.id, [](const std::string& name) { return name != kPredictionsFile; });
    try {
        const int classes = info.transfer ? sizeOf(info.transfer->labels) : info.request.ways;
        const auto model =
            type.load(m_folder / info.id, Settings(type.options, info.request.settings), classes, storage);
        return info.transfer ? mappedModel(model, info.transfer->classes, info.request.ways,
                                           EntityWriting::load(m_folder / info.id))
                             : model;
    } catch (const UsageError& error) {
        throw damagedFile(m_folder / info.id / kRunFile, error.what());
    }
}

std::shared_ptr<const Model> RunStore::loadImported(const RunInfo& info, const LabelledCorpus& data) const
{
    requireStoredHashes(m_folder / info.id, [](const std::string& name) { return name != kPredictionsFile; });
    return ImportedModel::load(m_folder / info.id, info.request.ways, data);
}

void RunStore::requireIntact(const RunInfo& info) const
{
    for (const auto& [name, hash] : storedHashes(m_folder / info.id)) {
        if (isVacant(m_folder / info.id / name)) {
            throw damagedFile(m_folder / info.id / name, "it is missing");
        }
    }
    requireStoredHashes(m_folder / info.id, [](const std::string& /*name*/) { return true; });
}

void RunStore::rename(const RunInfo& info, std::string_view name) const
{
    const std::string tidy = std::string(trimmed(onOneLine(name)));
    const auto fitsAnother = [&](const RunInfo& run) {
        return run.id != info.id && (run.name == tidy || run.id.starts_with(tidy));
    };
    if (!tidy.empty() && (tidy == "latest" || std::ranges::any_of(list().runs, fitsAnother))) {
        throw UsageError(fmt::format(R"("{}" could mean another run of the project. Choose another name.)", tidy));
    }
    const Path file = m_folder / info.id / kRunFile;
    Json json = readJsonFile(file, [](const Json& stored) { return stored; });
    json["name"] = tidy;
    writeJsonFile(file, json);
    std::error_code ignored;
    std::filesystem::last_write_time(m_folder, std::filesystem::file_time_type::clock::now(), ignored);
}

void RunStore::remove(const RunInfo& info) const
{
    // Hidden first, so that a crash cannot leave half a run in view.
    const StagedFolder bin(m_folder / info.id);
    movePath(m_folder / info.id, bin.path() / info.id);
}

} // namespace rfs
