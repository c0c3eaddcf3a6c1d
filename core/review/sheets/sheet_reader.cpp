#include "core/review/sheets/sheet_reader.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/history/fingerprint.h"
#include "core/review/sheets/row_anchor.h"
#include "core/review/team/annotators.h"
#include "core/storage/csv.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

namespace rfs {
namespace {

using Fate = SheetPlan::Fate;

enum SheetColumn { IdCell, FormCell, AnchorCell, ExpressionCell, EntityCell, BeforeCell, AfterCell, ReasonCell };

/// Takes off the apostrophe that keeps a cell from being read as a formula.
std::vector<CsvRow> readSheetRows(const Path& file)
{
    std::vector<CsvRow> rows =
        readCsvColumns(file, {"id", "form"}, {"anchor", "expression", "entity", "before", "after", "reason"});
    for (CsvRow& row : rows) {
        for (std::string& cell : row.cells) {
            cell.erase(0, cell.starts_with('\'') && needsGuard(cell) ? 1 : 0);
        }
    }
    return rows;
}

/// Without an anchor, an id counts only if the words that the row quotes are still there.
bool fitsItsQuote(const Corpus& corpus, int index, const std::vector<std::string>& cells)
{
    const Mention& mention = corpus.mentions[index];
    const std::string_view text = corpus.documentOf(index).text;
    const auto isAlike = [&](SheetColumn column, const std::string& own) {
        return cells[column].empty() || fingerprintOf(cells[column]) == fingerprintOf(own);
    };
    const Span span = mention.span.value_or(Span());
    return isAlike(ExpressionCell, mention.expression) && isAlike(EntityCell, mention.entity) &&
           hashesOfWords(text.substr(0, span.begin)).ends_with(hashesOfWords(cells[BeforeCell])) &&
           hashesOfWords(text.substr(span.end)).starts_with(hashesOfWords(cells[AfterCell]));
}

class SheetPlanner {
public:
    SheetPlanner(const DecisionLog& log, const Path& file, const std::string& colleague)
        : m_log(log), m_data(log.state().data), m_plan{file, colleague}, m_table(readSheetRows(file))
    {
        for (int mention = 0; mention < m_data.size(); ++mention) {
            m_mentionOfId.emplace(m_data.corpus().mentions[mention].id, mention);
        }
        for (const Annotator& annotator : annotatorsOf(log.state(), log.batches())) {
            if (!colleague.empty() && annotator.name == colleague) {
                m_earlierAnswers = annotator.last;
            }
        }
    }

    SheetPlan plan()
    {
        std::vector<std::optional<RowAnchor>> written;
        std::vector<Anchor> anchors;
        for (const CsvRow& row : m_table) {
            const std::optional<RowAnchor>& anchor = written.emplace_back(anchorIn(row));
            anchors.push_back(anchor ? anchor->anchor : Anchor());
        }
        const std::vector<int> found = m_log.find(anchors);
        for (int at = 0; at < sizeOf(m_table); ++at) {
            SheetPlan::Row row{m_table[at].line, m_table[at].cells[IdCell], found[at], formIn(m_table[at])};
            if (const auto named = m_mentionOfId.find(row.id); !written[at] && named != m_mentionOfId.end()) {
                row.mention = fitsItsQuote(m_data.corpus(), named->second, m_table[at].cells) ? named->second : -1;
            }
            judge(row, written[at], m_table[at].cells);
            m_plan.rows.push_back(std::move(row));
        }
        return std::move(m_plan);
    }

private:
    [[noreturn]] void fail(int line, const std::string& cause, const std::string& remedy) const
    {
        throw InputError({m_plan.file.string(), line, "bad-sheet", cause + " Nothing was imported.", remedy});
    }

    [[nodiscard]] std::optional<RowAnchor> anchorIn(const CsvRow& row) const
    {
        if (row.cells[AnchorCell].empty()) {
            return std::nullopt;
        }
        std::optional<RowAnchor> anchor = RowAnchor::inCell(row.cells[AnchorCell]);
        if (!anchor || !anchor->anchor.place) {
            fail(row.line, "The row's anchor has been changed or cut short.",
                 "Copy it from the sheet as it was written, or empty the cell.");
        }
        if (!row.cells[IdCell].empty() && row.cells[IdCell] != tidied(anchor->anchor.mention)) {
            fail(row.line,
                 fmt::format(R"(The row's id is "{}", but its anchor is that of "{}".)", row.cells[IdCell],
                             anchor->anchor.mention),
                 "If only some columns were sorted, sort them all together. Otherwise empty the anchor's cell.");
        }
        anchor->anchor.place->before = row.cells[BeforeCell];
        anchor->anchor.place->after = row.cells[AfterCell];
        return anchor;
    }

    [[nodiscard]] int formIn(const CsvRow& row) const
    {
        const FormScheme& scheme = m_data.corpus().scheme;
        const std::string& name = row.cells[FormCell];
        if (!name.empty() && scheme.find(name) == kNoLabel) {
            fail(row.line, unknownName("form", name, scheme.forms), "Mend the cell, or empty it.");
        }
        return name.empty() ? kNoLabel : scheme.find(name);
    }

    void judge(SheetPlan::Row& row, const std::optional<RowAnchor>& written, const std::vector<std::string>& cells)
    {
        const FormScheme& scheme = m_data.corpus().scheme;
        const bool isOwn = m_plan.colleague.empty();
        const int then = written ? scheme.find(written->form) : kNoLabel;
        if (row.form == kNoLabel && !cells[ReasonCell].empty()) {
            row.fate = Fate::Unmatched;
            row.remark = fmt::format("It has a reason but no form: “{}”", cells[ReasonCell]);
            return;
        }
        if (row.form == kNoLabel || (isOwn && written && row.form == then && cells[ReasonCell].empty())) {
            return;
        }
        if (row.mention < 0) {
            row.fate = Fate::Unmatched;
            row.remark = written ? "Its mention is gone, or cannot be told from another."
                         : m_mentionOfId.contains(row.id)
                             ? "The mention with this id has other words or another entity."
                             : "No mention has this id.";
            return;
        }
        const auto [first, isNew] = m_answers.try_emplace(row.mention, row.line, row.form);
        if (first->second.second != row.form) {
            fail(row.line, fmt::format("Line {} gives the same mention another form.", first->second.first),
                 "Delete one of the two rows.");
        }
        const int now = m_data.form(row.mention);
        const auto earlier = m_earlierAnswers.find(row.mention);
        const bool isKnown =
            isOwn ? row.form == now && (cells[ReasonCell].empty() || m_log.state().marks[row.mention].judged)
                  : earlier != m_earlierAnswers.end() && earlier->second.form == row.form;
        if (!isNew || isKnown) {
            return;
        }
        const bool hasOtherWords = written && written->words != wordsHashOf(m_data.corpus().mentions[row.mention]);
        if (hasOtherWords || (isOwn && written && then != now)) {
            row.fate = Fate::Outdated;
            row.remark = hasOtherWords ? "The mention's words have changed since the sheet was written."
                                       : fmt::format("Its label has become {} since the sheet was written.",
                                                     now == kNoLabel ? "none" : scheme.name(now));
            return;
        }
        row.fate = Fate::Decided;
        row.remark = cells[ReasonCell];
        m_plan.withoutAnchors += !written && cells[BeforeCell].empty() && cells[AfterCell].empty() ? 1 : 0;
    }

    const DecisionLog& m_log;
    const AnnotatedCorpus& m_data;
    SheetPlan m_plan;
    std::vector<CsvRow> m_table;
    std::unordered_map<std::string_view, int> m_mentionOfId;
    std::map<int, Annotator::Judgement> m_earlierAnswers;
    std::map<int, std::pair<int, int>> m_answers; ///< Each mention has the line and the form of its first row.
};

} // namespace

std::string SheetPlan::summary() const
{
    std::string text =
        fmt::format("The sheet has {}: {} to log as {}, and {} with nothing new.", counted(sizeOf(rows), "row"),
                    grouped(count(Fate::Decided)), colleague.empty() ? "your decisions" : "a colleague's answers",
                    grouped(count(Fate::Unchanged)));
    if (const int lost = count(Fate::Outdated) + count(Fate::Unmatched); lost > 0) {
        text += fmt::format(" {} cannot be applied.", counted(lost, "row"));
    }
    if (withoutAnchors > 0) {
        text += fmt::format(
            " For {} there is only an id to go by, which names another mention if the files have changed since.",
            counted(withoutAnchors, "row"));
    }
    return text;
}

bool isSheet(const Path& file)
{
    return contains(std::array{".csv", ".tsv", ".tab", ".txt"}, lowered(file.extension().string())) &&
           readText(file).find(R"("refscope-log")") == std::string::npos;
}

SheetPlan planSheet(const DecisionLog& log, const Path& file, const std::string& colleague)
{
    return SheetPlanner(log, file, tidied(colleague)).plan();
}

DecisionLog::Outcome importSheet(DecisionLog& log, const SheetPlan& plan, const std::string& author)
{
    std::vector<Choice> choices;
    for (const SheetPlan::Row& row : plan.rows) {
        if (row.fate == Fate::Decided) {
            choices.push_back({row.mention, Verdict::Label, row.form, {.remark = row.remark}});
        }
    }
    const bool isOwn = plan.colleague.empty();
    return log.decide(
        choices,
        {.author = isOwn ? author : plan.colleague, .scope = shownPath(plan.file.filename()), .isImported = !isOwn});
}

} // namespace rfs
