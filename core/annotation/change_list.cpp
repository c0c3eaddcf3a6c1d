#include "core/annotation/change_list.h"

#include "core/base/text.h"
#include "core/storage/csv.h"
#include "core/storage/output_guard.h"

namespace rfs {

namespace {

CsvWriter emptyChangeList()
{
    return CsvWriter({"status", "id", "file", "line", "entity", "expression", "old_form", "new_form", "author", "time",
                      "reason", "text"});
}

} // namespace

void requireOutsideCorpus(const Corpus& corpus, const Path& path)
{
    if (isWithin(path, corpus.location) || isWithin(corpus.location, path)) {
        throw InputError({.file = path.string(),
                          .kind = "would-overwrite-source",
                          .cause = "This would write over or into the source corpus, which RefScope never changes.",
                          .remedy = "Choose a place outside it."});
    }
}

void requireChangeListPlace(const Corpus& corpus, const Path& file)
{
    requireOutsideCorpus(corpus, file);
    requireReplaceable(file, "a change list",
                       [](std::string_view old) { return old.starts_with(emptyChangeList().text()); });
}

int exportChanges(const ReviewState& state, const Path& file)
{
    const Corpus& corpus = state.data.corpus();
    requireChangeListPlace(corpus, file);
    CsvWriter csv = emptyChangeList();
    const auto add = [&](const char* status, int index, const DecisionBatch& batch, const std::string& newForm) {
        const Mention& mention = corpus.mentions[index];
        const Document& document = corpus.documentOf(index);
        csv.add({status, mention.id, shownPath(corpus.files[document.file].name),
                 mention.line > 0 ? std::to_string(mention.line) : "", mention.entity, mention.expression,
                 corpus.scheme.name(mention.form), newForm, batch.author, batch.time, batch.reason,
                 std::string(textAround(corpus, index))});
    };
    for (const auto& [mention, label] : state.latest(Verdict::Label)) {
        if (state.data.form(mention) != corpus.mentions[mention].form) {
            add("changed", mention, *label.batch, corpus.scheme.name(state.data.form(mention)));
        }
    }
    for (const auto& [mention, flag] : state.latest(Verdict::Flag)) {
        if (state.marks[mention].flagged) {
            add("flagged", mention, *flag.batch, corpus.scheme.name(state.data.form(mention)));
        }
    }
    for (const auto& [mention, conflict] : state.conflicts) {
        add("conflict", mention, *conflict.batch, conflict.decision->newForm);
    }
    for (const auto [batch, decision] : state.unmatched) {
        const Anchor& anchor = decision->anchor;
        csv.add({"unmatched", anchor.mention, "", "", anchor.entity, anchor.expression, decision->oldForm,
                 decision->newForm, batch->author, batch->time, batch->reason, anchor.place ? anchor.inContext() : ""});
    }
    writeFile(file, csv.text());
    return csv.rows();
}

} // namespace rfs
