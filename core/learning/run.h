#pragma once

#include "core/features/labelled_corpus.h"
#include "core/learning/model.h"
#include "core/learning/scores.h"
#include "core/learning/word_scores.h"

namespace rfs {

/// This stands for the model of a run that was made elsewhere.
inline constexpr const char* kImportedModel = "imported";

/// A RunRequest says what to train.
struct RunRequest {
    std::string model;
    int ways = 0; ///< 0 for the corpus's finest task.
    Selection selection = Selection::Paper;
    std::map<std::string, std::string> settings; ///< Those that differ from the model's defaults, or all.
    int seed = 1;

    bool operator==(const RunRequest&) const = default;
};

/// A run that was trained on another corpus and applied to this one records here where it came from.
struct Transfer {
    std::string run;
    std::string corpus;              ///< The name of that corpus's folder or file.
    std::vector<std::string> labels; ///< The classes that the model knows.
    std::vector<int> classes;        ///< For each of those, the class that it counts as here.
};

/// A RunInfo is the record of one training, as it stood when it ended.
struct RunInfo {
    std::string id;
    std::string created;
    RunRequest request; ///< With the ways and every setting spelt out.
    int threads = 1;
    std::string corpusChecksum;
    std::map<std::string, std::string> inputs; ///< For options that name a file, its checksum.
    std::string labelRevision;
    int correctedLabels = 0;      ///< How many labels differed from the files'.
    std::vector<int> trainCounts; ///< Of each class.
    std::vector<Epoch> curve;
    int bestEpoch = 0;
    double seconds = 0;
    Scores dev;
    std::optional<Scores> test;
    std::vector<std::string> notices;
    std::optional<Transfer> transfer;
    std::optional<Provenance> pretrained;
    std::string name;             ///< The user gave it. It is empty if they gave none.
    std::vector<int> classOfForm; ///< How its task merged the forms. Empty if the run does not record that.

    std::string textRevision; ///< Earlier releases recorded none.
    std::string language;     ///< Its corpus was read in this one.
    int editedTexts = 0;      ///< So many texts had other mentions than in the files.
    WordScoresByPart words;   ///< Only a run that chooses words has these. They are for test, or else for dev.

    [[nodiscard]] bool isImported() const { return request.model == kImportedModel; }
    /// Returns whether its model saw the words of the mentions around each target.
    [[nodiscard]] bool readsNaturalText() const
    {
        return request.settings.contains("input") && request.settings.at("input") == "natural";
    }
    /// Returns the name that the user gave it, or else that of its model.
    [[nodiscard]] const std::string& title() const { return name.empty() ? request.model : name; }

    /// Whether the corpus still has the classes that it answers with. A user's label set may have changed.
    [[nodiscard]] bool fits(const FormScheme& scheme) const;

    /// Returns the corpus's task that has those classes, or throws an InputError if there is none any more.
    [[nodiscard]] const Task& taskIn(const FormScheme& scheme) const;
    /// The median; the whole time for a model without epochs.
    [[nodiscard]] double secondsPerEpoch() const;
    /// Returns whether the corpus's texts, their mentions or their splits have changed since.
    [[nodiscard]] bool hasOtherTexts(const LabelledCorpus& data) const;
    /// Returns whether those have changed, or the labels, or the classes that they count as.
    [[nodiscard]] bool isStale(const LabelledCorpus& data) const;
    [[nodiscard]] bool sawLabelsOf(const RunInfo& other) const;
};

/// A Run is the record of a training with its stored predictions, lined up with the mentions of an open corpus.
struct Run {
    RunInfo info;
    Task task;
    Matrix probabilities;
    std::vector<int> predicted; ///< It is kNoLabel where an imported run gave no answer, or the text has changed and
                                ///< the model was not asked again.
    std::vector<int> gold;      ///< The classes as they were labelled when it was trained.

    /// This marks the texts of dev and test that the run has seen. It is empty if there are none.
    std::vector<bool> seenTexts;

    /// Lines the run up with another edit of its corpus, in which it has no prediction for a text that differs.
    [[nodiscard]] Run afterEdit(const Corpus& before, const Corpus& after) const;
    /// Returns `data` without the seen texts. Whatever scores the run must use this.
    [[nodiscard]] LabelledCorpus heldOut(const LabelledCorpus& data) const { return data.withoutTexts(seenTexts); }
    /// Scores against the labels of `data`, over the mentions of the run's selection in one split. An empty `split`
    /// stands for all, seen texts too.
    [[nodiscard]] Scores score(const LabelledCorpus& data, std::string_view split) const;
};

/// Returns the likeliest class of each row, and kNoLabel for a row of zeros, which stands for no answer.
[[nodiscard]] std::vector<int> answersIn(const Matrix& probabilities);

/// Says what has changed since the run was trained, and which texts its scores leave out. It is empty if nothing has.
[[nodiscard]] std::string describeChanges(const RunInfo& run, const LabelledCorpus& data,
                                          const std::vector<bool>& seenTexts);

/// Throws an InputError if dev and test have mentions, but all of them in texts that one of the runs has seen.
void requireHeldOutMentions(const LabelledCorpus& data, const std::vector<const Run*>& runs);

/// Throws an InputError if there are none.
void requireTrainingMentions(const LabelledCorpus& data, Selection selection, const std::vector<int>& mentions);

/// The split that results are reported on: test, or dev in a corpus without one, or else train.
[[nodiscard]] std::string_view reportedSplit(const LabelledCorpus& data, Selection selection);

} // namespace rfs
