#include "core/annotation/decision.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/language/phrases.h"

#include <QString>
#include <QtGlobal>
#include <fmt/format.h>

#include <set>

namespace rfs {
namespace {

constexpr std::array kVerdictNames{"label",   "flag",     "dismiss",     "skip", "audit", "hold", "release", "drop",
                                   "comment", "bad-span", "cannot-tell", "move", "link",  "add",  "delete"};
constexpr std::array kBatchKindNames{"decide", "follow", "settle", "undo", "redo"};

template <typename Enum, typename Names>
std::optional<Enum> enumNamed(const Names& names, std::string_view name)
{
    const int index = indexOf(names, name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace

std::string nameOf(Verdict verdict)
{
    return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

std::string nameOf(DecisionBatch::Kind kind)
{
    return kBatchKindNames.at(static_cast<std::size_t>(kind));
}

std::optional<Verdict> verdictNamed(std::string_view name)
{
    return enumNamed<Verdict>(kVerdictNames, name);
}

std::optional<DecisionBatch::Kind> batchKindNamed(std::string_view name)
{
    return enumNamed<DecisionBatch::Kind>(kBatchKindNames, name);
}

Json toJson(const EditRecord& record)
{
    Json json = toJson(record.mention);
    json["was"] = record.was;
    json["chain"] = hexOf(record.chain);
    return json;
}

std::shared_ptr<const EditRecord> editRecordFrom(const Json& json)
{
    return std::make_shared<const EditRecord>(
        EditRecord{anchorFrom(json), json.at("was"), parseHex(json.at("chain").get<std::string>()).value_or(0)});
}

std::string Decision::describeEdit() const
{
    const auto quoted = [](const std::string& words) { return words.empty() ? kGap : "“" + onOneLine(words) + "”"; };
    const Anchor& now = shown();
    switch (verdict) {
    case Verdict::Move:
        return fmt::format("move {} to {}", quoted(edited->was), quoted(now.expression));
    case Verdict::Link:
        return fmt::format("link {} to {} instead of {}", quoted(now.expression), now.entity, edited->was);
    case Verdict::Add:
        return fmt::format("add {} as a mention of {}", quoted(now.expression), now.entity);
    default:
        return "delete " + quoted(now.expression);
    }
}

int DecisionBatch::mentionCount() const
{
    if (decisions.empty() || !isEdit(decisions.front().verdict)) {
        return sizeOf(decisions);
    }
    std::set<std::string_view> ids;
    for (const Decision& decision : decisions) {
        ids.insert(decision.anchor.mention);
    }
    return sizeOf(ids);
}

std::string DecisionBatch::summary() const
{
    if (decisions.empty()) {
        return nameOf(kind);
    }
    const Decision& first = decisions.front();
    if (isEdit(first.verdict)) {
        const int others = mentionCount() - 1;
        return first.describeEdit() +
               (others == 0 ? "" : fmt::format(", and edit {}", counted(others, "more mention")));
    }
    if (const auto edits = std::ranges::count_if(decisions, isEdit, &Decision::verdict); edits > 0) {
        return fmt::format("{} and {}", counted(sizeOf(decisions) - static_cast<int>(edits), "label"),
                           counted(static_cast<int>(edits), "edit"));
    }
    const auto all = [this](const auto& holds) { return std::all_of(decisions.begin(), decisions.end(), holds); };
    std::string what = nameOf(first.verdict);
    if (all([](const Decision& d) { return d.verdict == Verdict::Label && d.oldForm == d.newForm; })) {
        what = "keep the label";
    } else if (first.verdict == Verdict::Label) {
        const std::string from =
            all([&](const Decision& d) { return d.oldForm == first.oldForm; }) ? first.oldForm : "several forms";
        const std::string to =
            all([&](const Decision& d) { return d.newForm == first.newForm; }) ? first.newForm : "several forms";
        what = fmt::format("{} → {}", from.empty() ? "no label" : from, to);
    } else if (first.verdict == Verdict::Comment && !target.empty()) {
        what = "reply";
    } else if (first.verdict == Verdict::Hold || first.verdict == Verdict::Release) {
        what = first.verdict == Verdict::Hold ? "leave out" : "take back in";
    }
    if (!first.replaces.empty() && first.verdict != Verdict::Drop) {
        what = "re-attach " + what;
    }
    const std::string words = lowered(first.shown().expression);
    const bool alike = all([&](const Decision& d) { return lowered(d.shown().expression) == words; });
    const bool isFromSheet = !alike && scope.find(':') == std::string::npos && scope.find('.') != std::string::npos;
    return fmt::format(
        "{} ({}, {})", what,
        isFromSheet ? scope : fmt::format("“{}”{}", detokenised(first.shown().expression), alike ? "" : " and others"),
        counted(sizeOf(decisions), "mention"));
}

std::string defaultAuthor()
{
    for (const char* variable : {"REFSCOPE_AUTHOR", "USER"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            return qEnvironmentVariable(variable).toStdString();
        }
    }
    const std::string name = os::loginName();
    return name.empty() ? "unknown" : name;
}

} // namespace rfs
