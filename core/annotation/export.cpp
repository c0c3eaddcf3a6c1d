#include "core/annotation/export.h"

#include "core/annotation/change_list.h"
#include "core/annotation/revised_files.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/storage/json.h"
#include "core/storage/output_guard.h"

#include <algorithm>

namespace rfs {

namespace {

void requireFreePlace(const Corpus& corpus, const Path& folder)
{
    requireOutsideCorpus(corpus, folder);
    requireFreeFolder(folder);
}

/// Returns how many it copied.
int copyLicences(const Corpus& corpus, const Path& folder)
{
    int copied = 0;
    for (const Path& path : corpus.licences()) {
        if (isVacant(folder / path.filename())) {
            writeFile(folder / path.filename(), readFile(path));
            ++copied;
        }
    }
    return copied;
}

Json recordOf(const AnnotatedCorpus& data, const Document& document)
{
    const Corpus& corpus = data.corpus();
    const auto mentions = corpus.mentionsOf(document);
    const bool isPlaced =
        std::ranges::all_of(mentions, [](const Mention& mention) { return mention.span.has_value(); });
    const FilledText filled = isPlaced ? FilledText{document.text} : fillTemplate(*document.tokens, mentions);
    const CodePointIndex positions(filled.text);
    Json list = Json::array();
    for (int i = 0; i < sizeOf(mentions); ++i) {
        const Mention& mention = mentions[i];
        const Span span = isPlaced ? *mention.span : filled.spans[i];
        const std::string_view words = std::string_view(filled.text).substr(span.begin, span.end - span.begin);
        const int start = positions.before(span.begin);
        const int form = data.form(document.firstMention + i);
        Json& json = list.emplace_back(Json{{"id", mention.id},
                                            {"span", {start, start + countCodePoints(words)}},
                                            {"expression", trimmed(words)},
                                            {"entity", mention.entity},
                                            {"form", form == kNoLabel ? Json() : Json(corpus.scheme.forms[form])},
                                            {"role", mention.isPossessive                     ? "possessor"
                                                     : mention.role == SyntacticRole::Subject ? "subject"
                                                                                              : "object"}});
        if (!mention.type.empty()) {
            json["type"] = mention.type;
        }
        if (mention.isLiteral) {
            json["target"] = false;
        }
        for (int answer = 0; answer < sizeOf(mention.answers); ++answer) {
            json["answers"][corpus.scheme.forms[answer]] = mention.answers[answer];
        }
    }
    const Entry& entry = corpus.entries[document.entry];
    Json record{{"id", document.id}, {"split", document.split}, {"category", entry.category}};
    if (!entry.article.empty()) {
        record["article"] = entry.article;
    }
    if (corpus.modelLabelled) {
        record["labelled_by"] = "model";
    }
    record.update({{"text", filled.text}, {"mentions", std::move(list)}});
    return record;
}

ExportResult resultOf(const AnnotatedCorpus& data, int files)
{
    const Corpus& corpus = data.corpus();
    const std::vector<Mention>& inFiles = corpus.inFiles().mentions;
    ExportResult result{.files = files, .edited = sizeOf(inFiles)};
    for (int at = 0; at < data.size(); ++at) {
        const Mention& mention = corpus.mentions[at];
        const int origin = corpus.originOf(at);
        if (origin >= sizeOf(inFiles)) {
            ++result.edited;
        } else {
            result.changed += data.form(at) != inFiles[origin].form ? 1 : 0;
            result.edited -= mention.span == inFiles[origin].span && mention.entity == inFiles[origin].entity ? 1 : 0;
        }
    }
    return result;
}

} // namespace

std::string ExportResult::describe() const
{
    return counted(changed, "label") + " changed" +
           (edited > 0 ? " and " + counted(edited, "mention") + " edited" : "");
}

ExportResult exportJsonLines(const ReviewState& state, const Path& folder, Progress& progress)
{
    const Corpus& corpus = state.data.corpus();
    requireFreePlace(corpus, folder);
    progress.begin("Exporting the corpus");
    std::string lines;
    for (const Document& document : corpus.documents) {
        progress.advance(static_cast<double>(document.firstMention) / state.data.size());
        lines += toText(recordOf(state.data, document)) + "\n";
    }
    StagedFolder staging(folder);
    writeFile(staging.path() / "corpus.jsonl", lines);
    exportChanges(state, staging.path() / "changes.csv");
    const int files = 2 + copyLicences(corpus, staging.path());
    staging.commit();
    return resultOf(state.data, files);
}

ExportResult exportCorpus(const AnnotatedCorpus& data, const CorpusFormat& format, const Path& folder,
                          Progress& progress)
{
    const Corpus& corpus = data.corpus();
    requireFreePlace(corpus, folder);
    progress.begin("Checking the changes");
    const std::map<std::string, std::string> revised = reviseFiles(data, format, progress);

    progress.begin("Exporting the corpus");
    std::vector<SourceFile> files = corpus.files;
    files.insert(files.end(), corpus.companions.begin(), corpus.companions.end());
    StagedFolder staging(folder);
    int written = 0;
    for (const SourceFile& file : files) {
        progress.advance(static_cast<double>(written++) / static_cast<double>(files.size()));
        const auto found = revised.find(file.name);
        createFolder((staging.path() / file.name).parent_path());
        writeFile(staging.path() / file.name, found != revised.end() ? found->second : unchangedBytesOf(corpus, file));
    }
    written += copyLicences(corpus, staging.path());
    staging.commit();
    return resultOf(data, written);
}

} // namespace rfs
