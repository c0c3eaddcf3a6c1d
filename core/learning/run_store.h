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
    /// When a run was last added or removed. Cheap.
    [[nodiscard]] std::filesystem::file_time_type lastChange() const;
    /// By its id, by a beginning that only one id has, or "latest". Throws an InputError if there is no such run.
    [[nodiscard]] RunInfo find(std::string_view id) const;

    void save(const TrainedRun& trained, const LabelledCorpus& data) const;
    [[nodiscard]] Run load(const RunInfo& info, const LabelledCorpus& data) const;
    [[nodiscard]] std::shared_ptr<const Model> loadModel(const RunInfo& info, const ModelType& type,
                                                         const Storage& storage) const;
    void remove(const RunInfo& info) const;

private:
    [[nodiscard]] RunInfo read(const std::string& id) const;

    Path m_folder;
};

} // namespace rfs
