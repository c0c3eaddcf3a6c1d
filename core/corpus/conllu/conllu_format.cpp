#include "core/corpus/conllu/conllu_format.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/corpus/conllu/coreference.h"
#include "core/corpus/conllu/sentences.h"
#include "core/corpus/conllu/syntax.h"
#include "core/corpus/outline.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace rfs::conllu {
namespace {

constexpr std::string_view kFormAttribute = "RefForm";
constexpr int kMaxMentionWords = 1'000;

/// The words of one document, with heads as positions among all of them.
struct Passage {
    std::string id;
    std::string genre;
    int line = 0;
    std::vector<Word> words;
    Tokens tokens;
    bool hasOwnId = true;

    void add(const Sentence& sentence)
    {
        const int offset = sizeOf(words);
        const int number = tokens.empty() ? 0 : tokens.back().sentence + 1;
        for (Word word : sentence.words) {
            const bool opensParagraph =
                sizeOf(words) == offset &&
                (offset == 0 || sentence.comments.contains("newpar") || sentence.comments.contains("newpar id"));
            word.head += word.head < 0 ? 0 : offset;
            words.push_back(word);
            tokens.push_back({.sentence = number, .opensParagraph = opensParagraph});
        }
    }
};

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

/// Sets the document's text, and returns each word's place in it.
std::vector<Span> writeText(const Passage& passage, std::string& text)
{
    std::vector<Span> spans;
    bool owesSpace = false;
    for (int at = 0, sharedUntil = 0; at < sizeOf(passage.words); ++at) {
        const Word& word = passage.words[at];
        if (at < sharedUntil) {
            spans.push_back(spans.back());
        } else {
            text += at > 0 && passage.tokens[at].opensParagraph ? "\n" : owesSpace ? " " : "";
            const int begin = sizeOf(text);
            text += word.isEmptyNode() ? "" : composed(word.surfaceWords > 0 ? word.surface : word.form);
            spans.push_back({begin, sizeOf(text)});
            sharedUntil = at + word.surfaceWords;
        }
        owesSpace = word.hasSpaceAfter && !word.isEmptyNode();
    }
    return spans;
}

/// A FormPlace says where a mention's corrected form is kept.
struct FormPlace {
    int line = 0;
    std::string key;
};

class FileReader {
public:
    FileReader(std::string bytes, const std::string& fileName, FormScheme scheme)
        : m_text(decodeText(std::move(bytes))), m_scheme(std::move(scheme))
    {
        Passage passage;
        int documents = 0;
        readSentences(m_text.utf8, [&](const Sentence& sentence) {
            const auto comment = [&](const char* key) {
                return sentence.comments.contains(key) ? composed(sentence.comments.at(key)) : "";
            };
            if (documents == 0 || sentence.comments.contains("newdoc") || sentence.comments.contains("newdoc id")) {
                addPassage(passage);
                const std::string stem = Path(fileName).stem().string();
                passage = {comment("newdoc id"), comment("meta::genre"), sentence.line};
                ++documents;
                if (passage.id.empty()) {
                    passage.hasOwnId = false;
                    passage.id = documents == 1 ? stem : fmt::format("{}-{}", stem, documents);
                }
            }
            m_fields = comment("global.Entity").empty() ? m_fields : comment("global.Entity");
            passage.add(sentence);
        });
        addPassage(passage);
        if (m_part.mentions.empty() && m_part.problems.empty()) {
            m_part.problems.push_back({.line = 1,
                                       .kind = "no-references",
                                       .cause = "The file has no attribute Entity, so no mentions.",
                                       .remedy = "Use CoNLL-U with coreference, such as GUM or CorefUD."});
        }
    }

    [[nodiscard]] Corpus take() { return std::move(m_part); }

    [[nodiscard]] std::string patched(const std::map<std::string, std::string>& forms) const
    {
        std::map<int, std::map<std::string, std::string>> byLine;
        for (const auto& [id, form] : forms) {
            byLine[m_formPlaces.at(id).line][m_formPlaces.at(id).key] = form;
        }
        const std::string_view text = m_text.utf8;
        const std::vector<std::string_view> lines = linesOf(text);
        DecodedText result{.encoding = m_text.encoding, .byteOrderMark = m_text.byteOrderMark};
        const char* copied = text.data();
        for (auto& [line, changes] : byLine) {
            const Word word{.misc = trimmed(split(trimmed(lines[line - 1]), '\t').back())};
            const std::string_view old = word.attribute(kFormAttribute);
            changes.merge(storedForms(word));
            std::vector<std::string> items;
            for (const auto& [key, form] : changes) {
                items.push_back(key + form);
            }
            // The word opens a mention, so its last column is never empty.
            const bool isNew = old.data() == nullptr;
            const char* place = isNew ? word.misc.data() + word.misc.size() : old.data();
            result.utf8.append(copied, place)
                .append(isNew ? fmt::format("|{}=", kFormAttribute) : "")
                .append(joined(items, ","));
            copied = place + old.size();
        }
        result.utf8.append(copied, text.data() + text.size());
        return encodeText(result);
    }

private:
    static std::map<std::string, std::string> storedForms(const Word& word)
    {
        std::map<std::string, std::string> forms;
        for (const std::string_view item : split(word.attribute(kFormAttribute), ',')) {
            if (const auto colon = item.rfind(':'); colon != std::string_view::npos) {
                forms[composed(item.substr(0, colon + 1))] = item.substr(colon + 1);
            }
        }
        return forms;
    }

    void addPassage(const Passage& passage)
    {
        try {
            if (sizeOf(passage.words) > kMaxTextWords) {
                Problem problem = textTooLong(passage.line);
                problem.remedy = R"(Begin each text with the line "# newdoc".)";
                leaveOut(m_part, problem);
            } else if (!passage.words.empty()) {
                addText(m_part, draftOf(passage));
            }
        } catch (const InputError& error) {
            leaveOut(m_part, error.problem());
        }
    }

    TextDraft draftOf(const Passage& passage)
    {
        TextDraft draft{.entry = {.category = passage.genre},
                        .document = {.id = passage.id, .line = passage.line, .hasOwnId = passage.hasOwnId}};
        const std::vector<Span> spans = writeText(passage, draft.document.text);
        const std::vector<Bracket> brackets = readBrackets(passage.words, m_fields);
        // An empty node restores elided words, which the writer never wrote. It stays only where it is a mention.
        std::vector<bool> isKept(passage.words.size());
        std::map<std::string, std::string> types;
        for (const Bracket& bracket : brackets) {
            types.try_emplace(bracket.entity, bracket.type.empty() ? "entity" : bracket.type);
            for (const Span part : bracket.parts) {
                if (part.end - part.begin > kMaxMentionWords) {
                    throw InputError(
                        {.line = passage.words[part.begin].line,
                         .kind = "mention-too-long",
                         .cause = fmt::format("This mention has over {}.", counted(kMaxMentionWords, "word")),
                         .remedy = "Check that it ends where it should."});
                }
                isKept[part.begin] =
                    isKept[part.begin] || std::all_of(&passage.words[part.begin], &passage.words[part.end - 1] + 1,
                                                      std::mem_fn(&Word::isEmptyNode));
            }
        }
        std::vector<int> positions;
        bool owesParagraph = false;
        for (int at = 0; at < sizeOf(passage.words); ++at) {
            positions.push_back(sizeOf(draft.outline.words));
            owesParagraph = owesParagraph || passage.tokens[at].opensParagraph;
            if (const Word& word = passage.words[at]; isKept[at] || !word.isEmptyNode()) {
                draft.outline.words.push_back({word.isEmptyNode() ? kGap : tokenText(word), passage.tokens[at].sentence,
                                               false, std::exchange(owesParagraph, false)});
            }
        }
        positions.push_back(sizeOf(draft.outline.words));
        for (const Bracket& bracket : brackets) {
            Mention mention{.entity = fmt::format("{}/{}-{}", passage.id, types[bracket.entity], bracket.entity),
                            .type = types[bracket.entity]};
            const int head = describe(passage, bracket, mention);
            std::vector<std::string> pieces;
            for (Span part : bracket.parts) {
                const Span bytes{spans[part.begin].begin, spans[part.end - 1].end};
                pieces.emplace_back(trimmed(draft.document.text.substr(bytes.begin, bytes.end - bytes.begin)));
                const bool isMain = !mention.span && part.covers({head, head + 1});
                mention.span = isMain ? bytes : mention.span;
                // A possessive ending outside the span would show that the mention is no pronoun.
                const Word* next = part.end < sizeOf(passage.words) ? &passage.words[part.end] : nullptr;
                part.end +=
                    next != nullptr && mention.isPossessive && next->head == head && lowered(next->relation) == "case"
                        ? 1
                        : 0;
                draft.outline.extents.push_back(
                    {{positions[part.begin], positions[part.end]}, sizeOf(draft.mentions), isMain});
            }
            mention.expression = joined(pieces, " … ");
            draft.mentions.push_back(std::move(mention));
        }
        return draft;
    }

    /// Sets the id, the line and what follows from the syntax. Returns the position of the head.
    int describe(const Passage& passage, const Bracket& bracket, Mention& mention)
    {
        std::set<int> own;
        for (const Span part : bracket.parts) {
            for (int at = part.begin; at < part.end; ++at) {
                own.insert(at);
            }
        }
        const int head = classify(passage.words, {own.begin(), own.end()}, m_scheme, mention);
        const Word& first = passage.words[*own.begin()];
        const Word& last = passage.words[*own.rbegin()];
        mention.line = first.line;
        mention.id = fmt::format("{}/{}/{}-{}/{}", passage.id, passage.tokens[*own.begin()].sentence + 1, first.id,
                                 last.id, bracket.entity);
        std::string key = fmt::format("{}:{}", last.id, bracket.entity);
        if (const int uses = ++m_idUses[mention.id]; uses > 1) {
            mention.id += fmt::format("~{}", uses);
            key += fmt::format("~{}", uses);
        }
        key += ':';
        if (const auto stored = storedForms(first); stored.contains(key)) {
            mention.form = m_scheme.find(stored.at(key));
            if (mention.form == kNoLabel) {
                m_part.problems.push_back(
                    {.line = first.line,
                     .kind = "unknown-form",
                     .cause = fmt::format(R"(Unknown form "{}": the mention is neither trained on nor scored.)",
                                          stored.at(key)),
                     .remedy = fmt::format("Use {}.", alternatives(m_scheme.forms))});
            }
        } else if (mention.form == kNoLabel && passage.words[head].upos.empty() && !passage.words[head].isEmptyNode()) {
            m_part.problems.push_back({.line = passage.words[head].line,
                                       .kind = "unknown-form",
                                       .cause = "This word heads a mention but has no universal part of speech, so the "
                                                "mention is neither trained on nor scored.",
                                       .remedy = "Give it one in the fourth column, such as NOUN, PROPN or PRON."});
        }
        m_formPlaces.try_emplace(mention.id, FormPlace{first.line, key});
        return head;
    }

    DecodedText m_text;
    FormScheme m_scheme;
    std::string m_fields = "eid-etype-head-other";
    Corpus m_part;
    std::map<std::string, int> m_idUses;
    std::map<std::string, FormPlace> m_formPlaces;
};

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
        return FileReader(std::move(bytes), fileName, scheme()).take();
    }

    [[nodiscard]] std::string patch(const std::string& fileName, std::string bytes,
                                    const std::map<std::string, std::string>& forms) const override
    {
        return FileReader(std::move(bytes), fileName, scheme()).patched(forms);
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
