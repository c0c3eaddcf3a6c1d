#include "core/corpus/conllu/conllu_format.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/conllu/file_writer.h"
#include "core/corpus/conllu/marker.h"
#include "core/corpus/conllu/passage.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

#include <utility>

namespace rfs::conllu {
namespace {

constexpr int kMaxMentionWords = 1'000;

/// "it's" and "she'll" are spelt out, because such a verb follows little but pronouns.
std::string tokenText(const Word& word)
{
    std::string text = replaced(replaced(composed(word.form), "’", "'"), " ", "_");
    const std::map<std::string_view, const char*> full{{"'re", "are"},
                                                       {"'m", "am"},
                                                       {"'ve", "have"},
                                                       {"'ll", "will"},
                                                       {"'s", word.lemma == "have" ? "has" : "is"},
                                                       {"'d", word.lemma == "have" ? "had" : "would"}};
    const bool isVerb = word.upos == "AUX" || word.upos == "VERB";
    return isVerb && full.contains(text) ? full.at(text) : text;
}

/// Gives a mention the form that RefForm has for it, and reports one that is left without any.
void readForm(const Passage& passage, const MentionKey& key, int head, const FormScheme& scheme, Mention& mention,
              std::vector<Problem>& problems)
{
    const Word& first = passage.words[key.firstWord];
    if (const auto stored = storedItems(first, kFormAttribute); stored.contains(key.inForms)) {
        mention.form = scheme.find(stored.at(key.inForms));
        if (mention.form == kNoLabel) {
            problems.push_back(
                {.line = first.line,
                 .kind = "unknown-form",
                 .cause = fmt::format(R"(Unknown form "{}": the mention is neither trained on nor scored.)",
                                      stored.at(key.inForms)),
                 .remedy = fmt::format("Use {}.", alternatives(scheme.forms))});
        }
    } else if (mention.form == kNoLabel && passage.words[head].upos.empty() && !passage.words[head].isEmptyNode()) {
        problems.push_back({.line = passage.words[head].line,
                            .kind = "unknown-form",
                            .cause = "This word heads a mention but has no universal part of speech, so the "
                                     "mention is neither trained on nor scored.",
                            .remedy = "Give it one in the fourth column, such as NOUN, PROPN or PRON."});
    }
}

void requireSaneLengths(const Passage& passage, const std::vector<Bracket>& brackets)
{
    for (const Bracket& bracket : brackets) {
        for (const Span part : bracket.parts) {
            if (part.end - part.begin > kMaxMentionWords) {
                throw InputError({.line = passage.words[part.begin].line,
                                  .kind = "mention-too-long",
                                  .cause = fmt::format("This mention has over {}.", counted(kMaxMentionWords, "word")),
                                  .remedy = "Check that it ends where it should."});
            }
        }
    }
}

/// Takes the passage's text and nodes away.
TextDraft draftOf(Passage& passage, const FormScheme& scheme, std::vector<Problem>& problems)
{
    if (sizeOf(passage.words) > kMaxTextWords) {
        Problem problem = textTooLong(passage.line);
        problem.remedy = R"(Begin each text with the line "# newdoc".)";
        throw InputError(problem);
    }
    TextDraft draft{
        .entry = {.category = passage.genre},
        .document = {
            .id = passage.id, .text = std::move(passage.text), .line = passage.line, .hasOwnId = passage.hasOwnId}};
    std::vector<Bracket> brackets = readBrackets(passage.words, passage.fields);
    requireSaneLengths(passage, brackets);
    const std::vector<MentionKey> keys = keysOf(passage, brackets);
    const std::map<std::string, EntityInFile> entities = entitiesOf(passage, brackets);
    std::vector<Parts> parts;
    std::vector<int> heads;
    for (int at = 0; at < sizeOf(brackets); ++at) {
        const EntityInFile& entity = entities.at(brackets[at].entity);
        Mention& mention = draft.mentions.emplace_back(Mention{.id = keys[at].id,
                                                               .entity = entity.name,
                                                               .line = passage.words[keys[at].firstWord].line,
                                                               .type = entity.type});
        parts.push_back(std::move(brackets[at].parts));
        heads.push_back(classify(passage.nodes, parts.back(), scheme, mention));
        readForm(passage, keys[at], heads.back(), scheme, mention, problems);
    }
    outlineNodes(draft, passage.nodes, parts, heads, [&](int node) { return tokenText(passage.words[node]); });
    draft.document.marker = std::make_shared<const SyntaxMarker>(std::move(passage.nodes), draft.mentions, parts);
    return draft;
}

class Format final : public CorpusFormat {
public:
    [[nodiscard]] std::string name() const override { return "conllu"; }
    [[nodiscard]] std::string extension() const override { return ".conllu"; }
    [[nodiscard]] FormScheme scheme() const override
    {
        return FormScheme::of({"name", "description", "pronoun", "demonstrative", "empty"});
    }
    [[nodiscard]] Traits traits() const override
    {
        return {.hasTemplates = false, .hasNames = false, .numbersEntities = true};
    }

    [[nodiscard]] bool recognises(std::string_view head) const override
    {
        return head.find("# newdoc") != std::string_view::npos || head.find("# sent_id") != std::string_view::npos ||
               head.find("\t_\t") != std::string_view::npos;
    }

    [[nodiscard]] Corpus read(const std::string& fileName, std::string bytes) const override
    {
        const FormScheme forms = scheme();
        Corpus part;
        readPassages(decodeText(std::move(bytes)).utf8, fileName, [&](Passage& passage) {
            try {
                addText(part, draftOf(passage, forms, part.problems));
            } catch (const InputError& error) {
                leaveOut(part, error.problem());
            }
        });
        if (part.mentions.empty() && part.problems.empty()) {
            part.problems.push_back({.line = 1,
                                     .kind = "no-references",
                                     .cause = "The file has no attribute Entity, so no mentions.",
                                     .remedy = "Use CoNLL-U with coreference, such as GUM or CorefUD."});
        }
        return part;
    }

    [[nodiscard]] std::string patch(const std::string& fileName, std::string bytes,
                                    const std::map<std::string, std::string>& forms) const override
    {
        return withForms(fileName, std::move(bytes), forms);
    }

    [[nodiscard]] std::string rewrite(const std::string& fileName, std::string bytes,
                                      const RevisedTexts& texts) const override
    {
        return withMentions(fileName, std::move(bytes), texts, scheme());
    }

    /// GUM's lists overlap. The last one counts, so that no text of dev or test is trained on.
    [[nodiscard]] std::vector<std::string> splitLists() const override
    {
        return {"file-lists/files.train", "file-lists/files.dev", "file-lists/files.test"};
    }

    void readSplits(const Path& file, std::map<std::string, std::string>& splits) const override
    {
        const std::string list = readText(file);
        for (const std::string_view id : splitWords(list)) {
            splits[composed(id)] = file.extension().string().substr(1);
        }
    }

    /// A corpus without zero pronouns has WebNLG's four forms.
    void finish(Corpus& corpus) const override
    {
        if (std::ranges::find(corpus.mentions, corpus.scheme.find("empty"), &Mention::form) == corpus.mentions.end()) {
            corpus.scheme = FormScheme::of({"name", "description", "pronoun", "demonstrative"});
        }
    }
};

} // namespace
} // namespace rfs::conllu

namespace rfs {

std::shared_ptr<const CorpusFormat> conlluFormat()
{
    return std::make_shared<conllu::Format>();
}

} // namespace rfs
