#include "core/annotation/decision_draft.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

namespace rfs {

namespace {

InputError refusal(const std::string& cause, const std::string& remedy)
{
    return InputError({.kind = "bad-edit", .cause = cause + " Nothing was changed.", .remedy = remedy});
}

InputError mentionIsGone()
{
    return InputError({.kind = "changed-elsewhere",
                       .cause = "That mention has been deleted meanwhile. Nothing was changed.",
                       .remedy = "Look at its text again."});
}

/// White space at either end is no part of a mention.
Span checkedSpan(const Document& document, Span span)
{
    if (span.begin < 0 || span.begin > span.end || span.end > sizeOf(document.text)) {
        throw refusal(fmt::format("The span does not lie in the text {}.", document.id),
                      fmt::format("Keep it between 0 and {}.", countCodePoints(document.text)));
    }
    const std::string_view words = std::string_view(document.text).substr(span.begin, span.end - span.begin);
    const std::vector<Span> plain = plainWordsOf(words);
    if (plain.empty() && !words.empty()) {
        throw refusal("The span holds only white space.", "Give it a word, or the same start and end for a zero.");
    }
    return plain.empty() ? Span{span.begin, span.begin}
                         : Span{span.begin + plain.front().begin, span.begin + plain.back().end};
}

std::string checkedEntity(const Corpus& corpus, const Edit& edit)
{
    const std::string name = composed(trimmed(edit.entity));
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    if (name.empty() || std::ranges::any_of(name, isControl)) {
        throw refusal("An entity needs a name, on one line.", "Give one that the text has, or a new one.");
    }
    return entityNamed(corpus, edit.text, name);
}

} // namespace

DecisionDraft::DecisionDraft(const ReviewState& state, DecisionMatcher& matcher)
    : m_state(state), m_corpus(state.data.corpus()), m_files(m_corpus.inFiles()), m_matcher(matcher), m_finder(m_files)
{
}

int DecisionDraft::requireMention(int origin) const
{
    const int mention = m_state.mentionOf(origin);
    return mention >= 0 ? mention : throw mentionIsGone();
}

Anchor DecisionDraft::anchorOf(int origin)
{
    return origin < sizeOf(m_files.mentions) ? m_finder.anchorOf(origin) : m_state.edits.additions.at(origin)->anchor;
}

Decision& DecisionDraft::decide(int origin, Verdict verdict, int form)
{
    const int mention = requireMention(origin);
    const Mention& now = m_corpus.mentions[mention];
    const bool isInFiles = origin < sizeOf(m_files.mentions);
    Decision decision{anchorOf(origin), verdict, m_corpus.scheme.name(m_state.data.form(mention)),
                      m_corpus.scheme.name(form), isInFiles ? m_files.writtenLabel(origin) : ""};
    if (now.entity != decision.anchor.entity || now.expression != decision.anchor.expression) {
        decision.edited = std::make_shared<const EditRecord>(EditRecord{m_finder.anchorOf(now, Place::Source::Edit)});
    }
    m_origins.push_back(origin);
    return m_decisions.emplace_back(std::move(decision));
}

std::vector<Mark>& DecisionDraft::marksIn(int text)
{
    const auto [marks, isNew] = m_marks.try_emplace(text);
    if (isNew) {
        marks->second = m_state.edits.marks.contains(text) ? m_state.edits.marks.at(text) : marksOf(m_files, text);
    }
    return marks->second;
}

Mark DecisionDraft::markToAdd(const Edit& edit)
{
    const Document& document = m_files.documents[edit.text];
    const Span span = checkedSpan(document, edit.span);
    Mark mark{.id = idOfAddition(document, span), .entity = checkedEntity(m_corpus, edit), .span = span};
    const std::string plainId = mark.id;
    for (int copy = 2;; ++copy) {
        mark.origin = m_matcher.originBeyond(m_files, edit.text, additionInId(mark.id));
        if (!m_state.edits.additions.contains(mark.origin) && !contains(m_origins, mark.origin) &&
            std::ranges::count(marksIn(edit.text), mark.id, &Mark::id) == 0) {
            return mark;
        }
        mark.id = fmt::format("{}~{}", plainId, copy);
    }
}

void DecisionDraft::edit(const Edit& edit)
{
    const bool adds = edit.kind == Edit::Kind::Add;
    const int text = adds ? edit.text : m_corpus.mentions[requireMention(edit.mention)].document;
    std::vector<Mark>& marks = marksIn(text);
    const auto found = std::ranges::find(marks, edit.mention, &Mark::origin);
    if (!adds && found == marks.end()) {
        throw mentionIsGone();
    }
    const Mark before = adds ? Mark() : *found;
    Mark after = adds ? markToAdd(edit) : before;
    if (edit.kind == Edit::Kind::Span) {
        after.span = checkedSpan(m_files.documents[text], edit.span);
    } else if (edit.kind == Edit::Kind::Entity) {
        after.entity = checkedEntity(m_corpus, {.text = text, .entity = edit.entity});
    }
    if (after == before && edit.kind != Edit::Kind::Delete) {
        if (edit.form != kNoLabel) {
            decide(after.origin, Verdict::Label, edit.form);
        }
        return;
    }
    const Verdict verdict =
        std::array{Verdict::Move, Verdict::Link, Verdict::Add, Verdict::Delete}.at(static_cast<std::size_t>(edit.kind));
    applyEdit(marks, verdict, after);

    EditRecord record{m_finder.anchorOf(mentionFor(m_files, text, after), Place::Source::Edit),
                      verdict == Verdict::Move   ? mentionFor(m_files, text, before).expression
                      : verdict == Verdict::Link ? before.entity
                                                 : "",
                      chainHashOf(m_files, text, after.entity)};
    if (adds) {
        m_decisions.push_back({record.mention, verdict});
        m_origins.push_back(after.origin);
    } else {
        decide(after.origin, verdict, kNoLabel);
    }
    m_decisions.back().edited = std::make_shared<const EditRecord>(std::move(record));
    if (edit.form != kNoLabel && verdict != Verdict::Delete) {
        Decision label = m_decisions.back();
        label.verdict = Verdict::Label;
        label.newForm = m_corpus.scheme.name(edit.form);
        m_decisions.push_back(std::move(label));
        m_origins.push_back(after.origin);
    }
}

void DecisionDraft::answer(const Edit& addition, Verdict verdict)
{
    const Mark mark{sizeOf(m_files.mentions), idOfAddition(m_files.documents[addition.text], addition.span),
                    addition.entity, addition.span};
    m_decisions.push_back(
        {m_finder.anchorOf(mentionFor(m_files, addition.text, mark), Place::Source::Proposal), verdict});
    m_origins.push_back(-1);
}

void DecisionDraft::finish() const
{
    const std::set<int> touched(m_origins.begin(), m_origins.end());
    int count = sizeOf(m_corpus.mentions);
    for (const auto& [text, marks] : m_marks) {
        count += sizeOf(marks) - m_corpus.documents[text].mentionCount;
        for (const Mark& mark : marks) {
            const auto isTwin = [&](const Mark& other) {
                return other.origin != mark.origin && other.span == mark.span && other.entity == mark.entity;
            };
            if (mark.span && touched.contains(mark.origin) && std::ranges::any_of(marks, isTwin)) {
                throw refusal(fmt::format("In {}, “{}” would be a mention of {} twice.", m_files.documents[text].id,
                                          mentionFor(m_files, text, mark).expression, mark.entity),
                              "Delete one of the two.");
            }
        }
        static_cast<void>(remarkText(m_files, text, marks));
    }
    if (count == 0) {
        throw refusal("The corpus would be left without any mention.", "Add another one first.");
    }
}

} // namespace rfs
