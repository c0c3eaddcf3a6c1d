#include "core/features/scenario.h"

#include "core/base/text.h"
#include "core/corpus/bracketed_text.h"
#include "core/corpus/outline.h"
#include "core/corpus/own/text_edits.h"
#include "core/corpus/webnlg/template.h"
#include "core/features/windows.h"
#include "core/language/english/roles.h"
#include "core/language/english/words.h"

#include <array>
#include <numeric>
#include <set>

namespace rfs {

namespace {

std::string_view wordsOf(const MarkedText& text, const Marking& marking)
{
    return std::string_view(text.plain).substr(marking.words.begin, marking.words.end - marking.words.begin);
}

/// How sure it is that two mentions are one and the same, before an edit and after it. 0 if they are not.
int likenessOf(const MarkedText& original, int old, const MarkedText& edited, int now)
{
    constexpr int reach = 5;
    const Marking& was = original.markings[old];
    const Marking& is = edited.markings[now];
    const auto before = [](const MarkedText& text, Span words) {
        return std::string_view(text.plain).substr(0, words.begin).substr(std::max(0, words.begin - reach));
    };
    const auto after = [](const MarkedText& text, Span words) {
        return std::string_view(text.plain).substr(words.end, reach);
    };
    return (was.entity == is.entity ? 3 : 0) + (wordsOf(original, was) == wordsOf(edited, is) ? 2 : 0) +
           (before(original, was.words) == before(edited, is.words) && was.words.begin > 0 ? 1 : 0) +
           (after(original, was.words) == after(edited, is.words) && sizeOf(after(edited, is.words)) > 1 ? 1 : 0);
}

/// For each mention of `edited`, the one of `original` that it was, or -1: the likest pairs that keep their order.
std::vector<int> alignMarkings(const MarkedText& original, const MarkedText& edited)
{
    const int before = sizeOf(original.markings);
    const int after = sizeOf(edited.markings);
    // Few mentions come or go in an edit, so pairs are sought in a band. That keeps a long text quick.
    constexpr int slack = 12;
    const int lowest = std::min(0, before - after) - slack;
    const int width = std::abs(before - after) + 2 * slack + 1;
    std::vector<int> best(static_cast<std::size_t>(after + 1) * width);
    const auto from = [&](int now, int old) {
        const int place = old - now - lowest;
        return now == after || old == before || place < 0 || place >= width ? 0 : best[now * width + place];
    };
    for (int now = after - 1; now >= 0; --now) {
        for (int old = std::min(before - 1, now + lowest + width - 1); old >= std::max(0, now + lowest); --old) {
            best[now * width + old - now - lowest] =
                std::max({from(now + 1, old), from(now, old + 1),
                          from(now + 1, old + 1) + likenessOf(original, old, edited, now)});
        }
    }
    std::vector<int> origins(after, -1);
    for (int now = 0, old = 0; from(now, old) > 0;) {
        if (const int likeness = likenessOf(original, old, edited, now);
            likeness > 0 && from(now, old) == from(now + 1, old + 1) + likeness) {
            origins[now++] = old++;
        } else {
            ++(from(now, old) == from(now, old + 1) ? old : now);
        }
    }
    return origins;
}

} // namespace

Scenario::Scenario(LabelledCorpus data, Selection selection, int mention,
                   const std::map<std::string, std::string>& aliases)
    : m_data(std::move(data)),
      // As in a run: a mention outside the selection is read among all mentions.
      m_selection(selection != Selection::All && m_data.dataset(Selection::Paper).isSelected(mention) ? Selection::Paper
                                                                                                      : Selection::All),
      m_mention(mention)
{
    std::map<std::string, std::string> byShortName;
    for (const auto& [entity, alias] : aliases) {
        byShortName[shortName(entity)] = alias;
    }
    m_aliases = std::move(byShortName);
    const bool hasTemplates = m_data.corpus().traits.hasTemplates;
    const std::string source = hasTemplates ? writeTemplate() : writeRunningText();
    m_original.text = readMarkedText(source);
    if (!hasTemplates) {
        for (const Mention& one :
             readRunningText(m_original.text, alignMarkings(m_original.text, m_original.text)).mentions) {
            m_guessedRoles[one.line] = one.role;
        }
    }
    m_original = read(source);
}

std::string Scenario::shortName(const std::string& entity) const
{
    const std::string prefix = m_data.corpus().documentOf(m_mention).id + "/";
    const std::string name = entity.starts_with(prefix) && entity != prefix ? entity.substr(prefix.size()) : entity;
    return m_aliases.contains(name) ? m_aliases.at(name) : name;
}

std::string Scenario::writeTemplate()
{
    const Corpus& corpus = m_data.corpus();
    const Document& document = corpus.documentOf(m_mention);
    const Tokens& tokens = *document.tokens;
    std::string source;
    for (int at = 0, next = document.firstMention; at < sizeOf(tokens); ++at) {
        const bool clings =
            at > 0 && contains(std::array{".", ",", kPossessiveMark}, tokens[at].text) &&
            std::ranges::find(tokens, tokens[at - 1].text + tokens[at].text, &Token::text) == tokens.end() &&
            (source.ends_with(']') ||
             (!tokens[at - 1].isEntity && std::ranges::all_of(tokens[at - 1].text, isAsciiLetter)));
        source += at == 0 || clings ? "" : " ";
        if (next < document.firstMention + document.mentionCount && corpus.mentions[next].token == at) {
            source += markupFor(corpus.mentions[next].expression, tokens[at].text);
            m_mentions.push_back(next++);
        } else {
            source += withoutMarkup(tokens[at].text);
        }
    }
    return source;
}

std::string Scenario::writeRunningText()
{
    const Corpus& corpus = m_data.corpus();
    const Document& document = corpus.documentOf(m_mention);
    const auto spanOf = [&](int mention) { return corpus.mentions[mention].span.value_or(Span()); };
    const auto crosses = [](Span a, Span b) {
        return a.begin < b.end && b.begin < a.end && !a.covers(b) && !b.covers(a);
    };
    std::vector<int> order(document.mentionCount);
    std::iota(order.begin(), order.end(), document.firstMention);
    sortBy(order, [&](int mention) {
        return std::tuple(spanOf(mention).begin, spanOf(mention).end > spanOf(mention).begin, -spanOf(mention).end);
    });

    std::string source;
    std::vector<int> open;
    int written = 0;
    const auto writeUntil = [&](int end) {
        source += replaced(withoutMarkup(std::string_view(document.text).substr(written, end - written)), "\n", "\n\n");
        written = end;
    };
    const auto closeUntil = [&](int end) {
        for (; !open.empty() && spanOf(open.back()).end <= end; open.pop_back()) {
            writeUntil(spanOf(open.back()).end);
            source += "|" + withoutMarkup(shortName(corpus.mentions[open.back()].entity)) + "]";
        }
        writeUntil(end);
    };
    for (const int mention : order) {
        const Span span = spanOf(mention);
        closeUntil(span.begin);
        // Brackets cannot cross, so of two such mentions one is left unmarked.
        if (!crosses(span, spanOf(m_mention)) && (open.empty() || !crosses(span, spanOf(open.back())))) {
            source += '[';
            open.push_back(mention);
            m_mentions.push_back(mention);
        }
    }
    closeUntil(sizeOf(document.text));
    return source;
}

Corpus Scenario::readTemplate(const MarkedText& text) const
{
    const Tokens& own = *m_data.corpus().documentOf(m_mention).tokens;
    const std::vector<Mention>& mentions = m_data.corpus().mentions;
    // These stay as the corpus has them. Among them are the entities of tags that have no reference.
    Tokens unmarked = own;
    for (const int mention : m_mentions) {
        unmarked[mentions[mention].token].text.clear();
    }
    Corpus typed{.entries = {{}}};
    Tokens tokens;
    int done = 0;
    const auto readUntil = [&](int end) {
        const std::string words = text.plain.substr(done, end - done);
        for (const std::string_view word : splitWords(words)) {
            if (const auto known = std::ranges::find(unmarked, word, &Token::text); known != unmarked.end()) {
                tokens.push_back({known->text, 0, known->isEntity});
            } else {
                appendWord(tokens, replaced(word, "’", "'"));
            }
        }
    };
    for (int index = 0, closed = 0; index < sizeOf(text.markings); ++index) {
        const Marking& marking = text.markings[index];
        if (marking.source.begin < closed) {
            throw BracketError("In this corpus, no mention lies inside another.", marking.source.begin);
        }
        readUntil(marking.words.begin);
        const auto known = std::ranges::find(m_mentions, marking.entity,
                                             [&](int mention) { return own[mentions[mention].token].text; });
        if (m_selection == Selection::All ||
            !(known != m_mentions.end() ? mentions[*known].isLiteral : webnlg::isLiteral(marking.entity))) {
            typed.mentions.push_back({.entity = marking.entity,
                                      .expression = std::string(bytesIn(text.plain, marking.words)),
                                      .token = sizeOf(tokens),
                                      .line = index});
        }
        tokens.push_back(entityToken(marking.entity));
        done = marking.words.end;
        closed = marking.source.end;
    }
    readUntil(sizeOf(text.plain));
    numberSentences(tokens);
    const std::vector<SyntacticRole> roles = guessRoles(tokens);
    for (Mention& mention : typed.mentions) {
        mention.role = isEnglish(m_data.corpus().language) ? roles[mention.token] : SyntacticRole::Unknown;
    }
    typed.documents.push_back(
        {.tokens = std::make_shared<const Tokens>(std::move(tokens)), .mentionCount = sizeOf(typed.mentions)});
    return typed;
}

Corpus Scenario::readRunningText(const MarkedText& text, const std::vector<int>& origins) const
{
    const Corpus& corpus = m_data.corpus();
    const bool marksPossessors = std::ranges::any_of(corpus.mentions, &Mention::isPossessive);
    std::map<std::string, const Mention*> known;
    for (const int mention : m_mentions) {
        known.try_emplace(shortName(corpus.mentions[mention].entity), &corpus.mentions[mention]);
    }
    TextDraft draft{.document = {.text = text.plain, .language = corpus.documentOf(m_mention).language}};
    for (int index = 0; index < sizeOf(text.markings); ++index) {
        const Marking& marking = text.markings[index];
        const Mention* origin = origins[index] < 0 ? nullptr : &corpus.mentions[m_mentions[origins[index]]];
        if (corpus.traits.hasNames && !known.contains(marking.entity)) { // Another text may know its type.
            const auto elsewhere = std::ranges::find(corpus.mentions, marking.entity, &Mention::entity);
            known[marking.entity] = elsewhere == corpus.mentions.end() ? nullptr : &*elsewhere;
        }
        const auto found = known.find(marking.entity);
        const Mention* alike = origin != nullptr && shortName(origin->entity) == marking.entity ? origin
                               : found != known.end()                                           ? found->second
                                                                                                : nullptr;
        const bool hasMark =
            marksPossessors && std::string_view(text.plain).substr(marking.words.end).starts_with(kPossessiveMark);
        draft.guessedRoles.push_back(index);
        draft.mentions.push_back({.entity = alike != nullptr ? alike->entity : marking.entity,
                                  .expression = std::string(bytesIn(text.plain, marking.words)),
                                  .line = index,
                                  .span = marking.words,
                                  .isPossessive = hasMark || (origin != nullptr && origin->isPossessive),
                                  .type = alike != nullptr ? alike->type : typeInId(marking.entity),
                                  .antecedents = alike != nullptr ? alike->antecedents : std::vector<std::string>()});
    }
    outlineText(draft, {.keepsFullVerbs = corpus.traits.hasOneTopic});
    Corpus typed;
    addText(typed, std::move(draft));
    if (!typed.problems.empty()) {
        throw InputError(typed.problems.front());
    }
    // The corpus's own role is better than a guess, for as long as the edits have not changed the guess.
    for (Mention& mention : typed.mentions) {
        if (const auto guess = m_guessedRoles.find(origins[mention.line]);
            guess != m_guessedRoles.end() && guess->second == mention.role) {
            mention.role = corpus.mentions[m_mentions[guess->first]].role;
        }
    }
    return typed;
}

Reading Scenario::read(std::string source, int only) const
{
    Reading reading{.text = readMarkedText(source)};
    reading.source = std::move(source);
    if (reading.text.markings.empty()) {
        throw InputError({.kind = "bad-brackets",
                          .cause = "The text has no mention yet.",
                          .remedy = "Put one in brackets, as [entity] or [words|entity]."});
    }
    for (Marking& marking : reading.text.markings) {
        marking.entity = m_aliases.contains(marking.entity) ? m_aliases.at(marking.entity) : marking.entity;
    }
    reading.origins = alignMarkings(m_original.text, reading.text);
    Corpus typed = m_data.corpus().traits.hasTemplates ? readTemplate(reading.text)
                                                       : readRunningText(reading.text, reading.origins);
    typed.entries.front().category = m_data.corpus().entryOf(m_mention).category;
    const Dataset& dataset = m_data.dataset(m_selection);
    const auto wanted = std::ranges::find(typed.mentions, only, &Mention::line);
    std::vector<ModelInput> inputs = dataset.inputsFor(
        typed, wanted == typed.mentions.end() ? -1 : static_cast<int>(wanted - typed.mentions.begin()));
    reading.inputs.resize(reading.origins.size());
    for (int index = 0; index < sizeOf(inputs); ++index) {
        const int position = typed.mentions[index].line;
        reading.inputs[position] = std::move(inputs[index]);
        if (const int origin = reading.origins[position]; origin >= 0) {
            reading.inputs[position].own = dataset.inputs()[m_mentions[origin]].own;
        }
    }
    return reading;
}

std::vector<std::string> Scenario::strangers() const
{
    const Corpus& corpus = m_data.corpus();
    std::map<std::string_view, std::unordered_map<std::string_view, int>> counts;
    std::set<std::string> names;
    for (const int index : m_data.mentions(Selection::Paper)) {
        const Mention& mention = corpus.mentions[index];
        if (!mention.type.empty() && !corpus.traits.hasTemplates) {
            names.insert(mention.type + "-0");
        } else if (corpus.documentOf(index).split == kTrain) {
            ++counts[corpus.entryOf(index).category][mention.entity];
        }
    }
    for (const auto& [category, entities] : counts) {
        names.insert(entityToken(std::ranges::max_element(
                                     entities, {}, [](const auto& one) { return std::pair(one.second, one.first); })
                                     ->first)
                         .text);
    }
    for (const Marking& marking : m_original.text.markings) {
        names.erase(marking.entity);
    }
    return {names.begin(), names.end()};
}

} // namespace rfs
