#include "core/corpus/omissions.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {

void noteOmissions(Corpus& corpus)
{
    const auto note = [&](std::string_view kind, int count, const char* noun, const char* fate) {
        const auto first = std::ranges::find(corpus.problems, kind, &Problem::kind);
        if (count > 0 && first != corpus.problems.end()) {
            corpus.remarks.push_back(fmt::format("Runs go without {} {}, first at {}:{}. The problem list says why.",
                                                 counted(count, noun), fate, first->file, first->line));
        }
    };
    const auto problems = [&](std::string_view kind) {
        return static_cast<int>(std::ranges::count(corpus.problems, kind, &Problem::kind));
    };
    note("unknown-form", problems("unknown-form"), "label", "that cannot be read");
    note("unknown-element", problems("unknown-element"), "XML element", "out of place");
    note("outside-splits", static_cast<int>(std::ranges::count(corpus.documents, "unlisted", &Document::split)), "text",
         "outside train, dev and test");
    // WebNLG's own releases have about one in ten thousand, which is no news.
    const int untagged = problems("reference-without-tag");
    note("reference-without-tag", untagged > std::ssize(corpus.mentions) / 1000 ? untagged : 0, "reference",
         "that no tag of a template stands for");
    if (const auto first = std::ranges::find(corpus.problems, "shifted-spans", &Problem::kind);
        first != corpus.problems.end()) {
        corpus.remarks.push_back(
            fmt::format("The spans seem miscounted in {}, first at {}:{}. The problem list says why.",
                        counted(problems(first->kind), "text"), first->file, first->line));
    }
    if (std::error_code ignored; std::filesystem::is_directory(corpus.location / ".partial", ignored)) {
        corpus.remarks.emplace_back("The corpus may be only partly loaded: a download into its folder has not "
                                    "finished. Download it again, which resumes.");
    }
}

} // namespace rfs
