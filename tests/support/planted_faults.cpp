#include "tests/support/planted_faults.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/review/faults.h"
#include "core/review/repairs/repairs.h"
#include "core/review/repairs/text_words.h"

#include <fmt/format.h>

#include <set>

namespace rfs::test {
namespace {

struct PlantedFault {
    Edit::Kind mend;
    int text;
    Mark right;
};

std::optional<Span> withNextWord(repairs::TextWords words, const std::vector<Mark>& marks, Span span, bool isAfter)
{
    const Span range = repairs::wordsAt(words, span);
    const int next = isAfter ? range.end : range.begin - 1;
    if (range.begin == range.end || next < 0 || next >= sizeOf(words) || words[isAfter ? next : range.begin].isJoined) {
        return std::nullopt;
    }
    const Span word = words[next].bytes;
    const auto holds = [&](const Mark& mark) { return overlap(mark.span.value_or(Span()), word); };
    if (std::ranges::any_of(marks, holds)) {
        return std::nullopt;
    }
    return Span{std::min(span.begin, word.begin), std::max(span.end, word.end)};
}

std::vector<Mark> plantFaults(const AnnotatedCorpus& data, int text, Random& random, std::vector<PlantedFault>& faults)
{
    const Corpus& corpus = data.corpus();
    repairs::Vocabulary vocabulary;
    const std::vector<repairs::TextWord> words = vocabulary.wordsOf(corpus.documents[text].text);
    const std::vector<Mark> right = marksOf(corpus, text);
    std::vector<Mark> marks = right;
    for (const Mark& one : right) {
        const int kind = random.below(24);
        const auto mark = std::ranges::find(marks, one.origin, &Mark::origin);
        const bool isName =
            corpus.scheme.name(data.form(one.origin)) == "name" && !corpus.mentions[one.origin].isLiteral;
        const std::string& other = right[random.below(sizeOf(right))].entity;
        const auto longer = withNextWord(words, marks, one.span.value_or(Span()), random.below(2) == 0);
        if (kind == 0 && longer) {
            mark->span = longer;
            faults.push_back({Edit::Kind::Span, text, one});
        } else if (kind == 1 && isName && other != one.entity) {
            mark->entity = other;
            faults.push_back({Edit::Kind::Entity, text, one});
        } else if (kind == 2 && isName && marks.size() > 1) {
            marks.erase(mark);
            faults.push_back({Edit::Kind::Add, text, one});
        }
    }
    return marks;
}

std::set<int> cleanTexts(const AnnotatedCorpus& data, std::string_view split)
{
    const Corpus& corpus = data.corpus();
    std::set<int> texts;
    for (int text = 0; text < sizeOf(corpus.documents); ++text) {
        const Document& document = corpus.documents[text];
        if ((split.empty() || document.split == split) &&
            std::ranges::all_of(corpus.mentionsOf(document), [](const Mention& one) { return one.span.has_value(); })) {
            texts.insert(text);
        }
    }
    for (const Fault& fault : FaultFinder(corpus).find(data.forms())) {
        if (fault.suggested == kNoLabel) {
            texts.erase(corpus.mentions[fault.mention].document);
        }
    }
    return texts;
}

} // namespace

std::string RepairScore::summary() const
{
    const auto show = [](const Share& share) {
        return fmt::format("{}/{} ({:.2f}%)", share.hits, share.total, share.percent());
    };
    return fmt::format(
        "stray words {}, wrong links {}, unmarked names {}, right mentions changed {}, other additions {}",
        show(mended[0]), show(mended[1]), show(mended[2]), show(harmed), otherAdditions);
}

RepairScore scoreRepairs(const AnnotatedCorpus& data, std::string_view split, int seed)
{
    Random random(seed);
    RepairScore score;
    std::vector<PlantedFault> faults;
    EditedTexts edited;
    for (const int text : cleanTexts(data, split)) {
        const std::vector<Mark> marks = plantFaults(data, text, random, faults);
        edited[text] = std::make_shared<const Corpus>(remarkText(data.corpus(), text, marks));
        score.harmed.total += data.corpus().documents[text].mentionCount;
    }
    score.harmed.total -= sizeOf(faults);
    const AnnotatedCorpus faulty = data.withTexts(edited);
    const Corpus& corpus = faulty.corpus();
    std::vector<Repair> repairs = findRepairs(faulty);
    std::erase_if(repairs, [&](const Repair& repair) { return !edited.contains(repair.edit.text); });
    for (const PlantedFault& fault : faults) {
        const Span span = fault.right.span.value_or(Span());
        const auto found = std::ranges::find_if(repairs, [&](const Repair& repair) {
            const Edit& edit = repair.edit;
            return edit.mention >= 0
                       ? corpus.originOf(edit.mention) == fault.right.origin
                       : edit.text == fault.text && fault.mend == Edit::Kind::Add && overlap(edit.span, span);
        });
        const Edit edit = found == repairs.end() ? Edit{.kind = Edit::Kind::Delete} : found->edit;
        // An entity without an id of its own cannot come back under the one that it had.
        const auto others = corpus.mentionsOf(corpus.documents[fault.text]);
        const auto isThere = [&](const std::string& id) {
            return std::ranges::count(others, id, &Mention::entity) > 0;
        };
        const bool hasEntity = edit.entity == fault.right.entity ||
                               (corpus.traits.numbersEntities && !isThere(edit.entity) && !isThere(fault.right.entity));
        const bool isMended = edit.kind == fault.mend && (edit.kind == Edit::Kind::Entity || edit.span == span) &&
                              (edit.kind == Edit::Kind::Span || hasEntity);
        RepairScore::Share& share = score.mended.at(static_cast<std::size_t>(fault.mend));
        ++share.total;
        share.hits += isMended ? 1 : 0;
        if (!isMended) {
            const auto now = std::ranges::find(others, fault.right.origin, &Mention::origin);
            score.misses.push_back(fmt::format("missed {}: [{}] {} | is [{}] {} | {}", nameOf(fault.mend),
                                               bytesIn(corpus.documents[fault.text].text, span), fault.right.entity,
                                               now == others.end() ? "" : now->expression,
                                               now == others.end() ? "" : now->entity,
                                               found == repairs.end() ? "" : found->reason));
        }
        if (found != repairs.end()) {
            repairs.erase(found);
        }
    }
    for (const Repair& repair : repairs) {
        ++(repair.edit.mention >= 0 ? score.harmed.hits : score.otherAdditions);
        score.misses.push_back("needless: " + repair.reason);
    }
    return score;
}

} // namespace rfs::test
