#include "core/review/export.h"

#include "core/base/csv.h"
#include "core/base/identity.h"
#include "core/base/text.h"

namespace rfs {

void requireOutsideCorpus(const Corpus& corpus, const Path& path)
{
    if (isWithin(path, corpus.location) || isWithin(corpus.location, path)) {
        throw InputError({.file = path.string(),
                          .kind = "would-overwrite-source",
                          .cause = "This would write over or into the source corpus, which RefScope never changes.",
                          .remedy = "Choose a place outside it."});
    }
}

ExportResult exportCorpus(const LabelledCorpus& data, const CorpusFormat& format, const Path& folder,
                          Progress& progress)
{
    const Corpus& corpus = data.corpus();
    requireOutsideCorpus(corpus, folder);
    if (!isVacant(folder)) {
        throw InputError({.file = folder.string(),
                          .kind = "not-empty",
                          .cause = "There is something here already, and an export overwrites nothing.",
                          .remedy = "Choose a new or empty folder."});
    }
    ExportResult result;
    std::vector<std::map<std::string, std::string>> changes(corpus.files.size());
    for (int mention = 0; mention < data.size(); ++mention) {
        if (data.form(mention) != corpus.mentions[mention].form) {
            changes[corpus.documentOf(mention).file][corpus.mentions[mention].id] =
                corpus.scheme.name(data.form(mention));
            ++result.changed;
        }
    }

    progress.begin("Exporting the corpus");
    StagedFolder staging(folder);
    for (const SourceFile& file : corpus.files) {
        progress.advance(static_cast<double>(result.files) / static_cast<double>(corpus.files.size()));
        std::string bytes = readFile(corpus.folder / file.name);
        if (sha256(bytes) != file.checksum) {
            throw InputError({.file = (corpus.folder / file.name).string(),
                              .kind = "source-changed",
                              .cause = "The file has changed since the project was opened. Nothing was exported.",
                              .remedy = "Open the project again, so that its decisions are matched to the new file."});
        }
        if (const auto& forms = changes[result.files++]; !forms.empty()) {
            bytes = format.patch(composed(file.name), std::move(bytes), forms);
        }
        createFolder((staging.path() / file.name).parent_path());
        writeFile(staging.path() / file.name, bytes);
    }
    staging.commit();
    return result;
}

int exportChanges(const ReviewState& state, const Path& file)
{
    const Corpus& corpus = state.data.corpus();
    requireOutsideCorpus(corpus, file);
    CsvWriter csv({"status", "id", "file", "line", "entity", "expression", "old_form", "new_form", "author", "time",
                   "reason", "text"});
    const auto add = [&](const char* status, int index, const DecisionBatch& batch) {
        const Mention& mention = corpus.mentions[index];
        const Document& document = corpus.documentOf(index);
        csv.add({status, mention.id, corpus.files[document.file].name, std::to_string(mention.line), mention.entity,
                 mention.expression, corpus.scheme.name(mention.form), corpus.scheme.name(state.data.form(index)),
                 batch.author, batch.time, batch.reason, document.text});
    };
    for (const auto& [mention, label] : state.latest(Verdict::Label)) {
        if (state.data.form(mention) != corpus.mentions[mention].form) {
            add("changed", mention, *label.batch);
        }
    }
    for (const auto& [mention, flag] : state.latest(Verdict::Flag)) {
        if (state.marks[mention].flagged) {
            add("flagged", mention, *flag.batch);
        }
    }
    for (const auto [batch, decision] : state.unmatched) {
        csv.add({"unmatched", decision->mention, "", "", decision->entity, decision->expression, decision->oldForm,
                 decision->newForm, batch->author, batch->time, batch->reason, ""});
    }
    writeFile(file, csv.text());
    return csv.rows();
}

} // namespace rfs
