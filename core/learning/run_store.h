#pragma once

#include "core/learning/training.h"

namespace rfs {

/// The RunStore keeps a project's runs, each in a folder that is written under a hidden name and renamed when whole.
/// There is no index to keep in step, so several processes can add runs at once.
class RunStore {
public:
    static constexpr int kFormatVersion = 2;

    explicit RunStore(Path folder) : m_folder(std::move(folder)) {}

    struct Listing {
        std::vector<RunInfo> runs;     ///< Oldest first.
        std::vector<Problem> problems; ///< Runs that cannot be read.
    };
    [[nodiscard]] Listing list() const;
    /// When a run was last added, renamed or removed. Cheap.
    [[nodiscard]] std::filesystem::file_time_type lastChange() const;
    /// By its id, its name, a beginning that only one id has, or "latest". Throws an InputError if there is no such
    /// run.
    [[nodiscard]] RunInfo find(std::string_view id) const;

    void save(const TrainedRun& trained, const LabelledCorpus& data) const;
    /// Returns the stored predictions. Workspace::loadRun() also fills in those of texts that have changed.
    [[nodiscard]] Run load(const RunInfo& info, const LabelledCorpus& data) const;
    /// Returns Run::seenTexts alone, which also works for a run under another label set.
    [[nodiscard]] std::vector<bool> seenTextsOf(const RunInfo& info, const LabelledCorpus& data) const;
    /// Returns keyOf() for each mention that the corpus had when the run was trained.
    [[nodiscard]] std::vector<std::uint64_t> mentionKeysOf(const RunInfo& info) const;
    [[nodiscard]] std::shared_ptr<const Model> loadModel(const RunInfo& info, const ModelType& type,
                                                         const Storage& storage) const;
    [[nodiscard]] std::shared_ptr<const Model> loadImported(const RunInfo& info, const LabelledCorpus& data) const;
    /// Throws an InputError if one of the run's files is missing, or has changed since it was stored.
    void requireIntact(const RunInfo& info) const;
    /// An empty name takes the old one away. Throws a UsageError if the name could mean another run.
    void rename(const RunInfo& info, std::string_view name) const;
    void remove(const RunInfo& info) const;

private:
    [[nodiscard]] RunInfo read(const std::string& id) const;

    Path m_folder;
};

} // namespace rfs
