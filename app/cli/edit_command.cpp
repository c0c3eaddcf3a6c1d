#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

// The command that edits spans, links and mentions.
namespace rfs::cli {

namespace {

struct EditCall : ProjectCall {
    using ProjectCall::ProjectCall;
    const std::optional<std::string>& mention = addOptional("--mention", "ID", "The mention to edit");
    const std::optional<std::string>& span = addOptional("--span", "START:END", "The characters that it is to cover");
    const std::optional<std::string>& entity =
        addOptional("--entity", "E", "The entity that it refers to; an unknown name makes a new one");
    const bool& deletes = addFlag("--delete", "It is no mention");
    const std::optional<std::string>& split =
        addOptional("--split-off", "E", "Link it and its entity's later mentions in the text to this entity");
    const std::optional<std::string>& text = addOptional("--text-id", "ID", "The text for --add or --merge");
    const std::optional<std::string>& add =
        addOptional("--add", "START:END", "Add a mention of --entity here; it is a zero if both are equal");
    const std::optional<std::string>& form = addOptional("--form", "F", "Give the edited or added mention this form");
    const std::optional<std::string>& merge =
        addOptional("--merge", "E", "Link this entity's mentions in the text anew");
    const std::optional<std::string>& into = addOptional("--into", "E", "The entity that takes them");
    const std::string& reason = addText("--reason", "TEXT", "Logged with the decision");
    const std::string& author = addAuthor();
};

void requireOneEdit(const EditCall& call)
{
    const int ways = (call.span || call.entity ? 1 : 0) + (call.deletes ? 1 : 0) + (call.split ? 1 : 0);
    const bool editsMention = call.mention && ways == 1 && !call.text && !call.add && !call.merge && !call.into &&
                              (!call.form || call.span || call.entity);
    const bool editsText = call.text && !call.mention && !call.span && !call.deletes && !call.split;
    const bool adds = call.add && call.entity && !call.merge && !call.into;
    const bool merges = call.merge && call.into && !call.add && !call.entity && !call.form;
    if (!editsMention && !(editsText && (adds || merges))) {
        throw UsageError("Give --mention with --span, --entity, both, --delete or --split-off; or --text-id with --add "
                         "and --entity; or --text-id with --merge and --into.");
    }
}

/// Turns code points, as "mentions" counts them, into bytes.
Span spanIn(const Document& document, std::string_view option, const std::string& range)
{
    const std::vector<std::string_view> parts = split(range, ':');
    const std::optional<int> start = parts.size() == 2 ? parseInteger(trimmed(parts[0])) : std::nullopt;
    const std::optional<int> end = parts.size() == 2 ? parseInteger(trimmed(parts[1])) : std::nullopt;
    if (!start || !end || *start < 0 || *start > *end) {
        throw UsageError(fmt::format(R"({} takes START:END with the smaller number first, such as 12:20, not "{}".)",
                                     option, range));
    }
    const std::vector<Character> characters = charactersOf(document.text);
    if (*end > sizeOf(characters)) {
        throw InputError({.kind = "bad-edit",
                          .cause = fmt::format("The text {} ends at {}, before {}. Nothing was changed.", document.id,
                                               characters.size(), *end),
                          .remedy = R"(Count characters from 0, as "start" and "end" of "refscope-cli mentions" do.)"});
    }
    const auto byteOf = [&](int at) {
        return at < sizeOf(characters) ? static_cast<int>(characters[at].bytes.data() - document.text.data())
                                       : sizeOf(document.text);
    };
    return {byteOf(*start), byteOf(*end)};
}

std::vector<Edit> editsOfMention(const EditCall& call, const Corpus& corpus, int mention, int form)
{
    const Mention& own = corpus.mentions[mention];
    if (call.split) {
        return relinking(corpus, own.document, own.entity, *call.split, mention);
    }
    std::vector<Edit> edits;
    if (call.span) {
        edits.push_back(
            {Edit::Kind::Span, own.document, mention, spanIn(corpus.documentOf(mention), "--span", *call.span)});
    }
    if (call.entity) {
        edits.push_back({Edit::Kind::Entity, own.document, mention, {}, *call.entity});
    }
    if (call.deletes) {
        edits.push_back({Edit::Kind::Delete, own.document, mention});
    }
    edits.back().form = form;
    return edits;
}

std::vector<Edit> merging(const Corpus& corpus, int text, const std::string& entity, const std::string& into)
{
    std::vector<Edit> edits = relinking(corpus, text, entityNamed(corpus, text, composed(trimmed(entity))), into);
    if (edits.empty()) {
        throw InputError({.kind = "unknown-entity",
                          .cause = fmt::format(R"(The text {} has no mention of "{}". Nothing was changed.)",
                                               corpus.documents[text].id, entity),
                          .remedy = R"("refscope-cli mentions" lists each mention's entity.)"});
    }
    return edits;
}

void editMentions(const EditCall& call)
{
    requireOneEdit(call);
    Workspace workspace = call.openProject();
    const LabelledCorpus before = workspace.data();
    const Corpus& corpus = before.corpus();
    const int form = call.form ? corpus.scheme.require(*call.form) : kNoLabel;
    const int text = call.text ? corpus.requireText(*call.text) : -1;
    const std::vector<Edit> edits =
        call.mention ? editsOfMention(call, corpus, corpus.requireMention(*call.mention), form)
        : call.add   ? std::vector<Edit>{{Edit::Kind::Add, text, -1, spanIn(corpus.documents[text], "--add", *call.add),
                                          call.entity.value_or(""), form}}
                     : merging(corpus, text, call.merge.value_or(""), call.into.value_or(""));
    const auto outcome = workspace.changeLog([&](DecisionLog& log) {
        return log.edit(edits, {call.author, call.reason});
    });

    Json json{{"changed", outcome.changed}, {"mentions", outcome.mentions}};
    std::string report = outcome.describe("Edited");
    if (outcome.firstMention >= 0) {
        const Mention& edited = workspace.data().corpus().mentions[outcome.firstMention];
        if (call.add) {
            json["mention"] = edited.id;
            report += fmt::format(" Its id is {}.", edited.id);
        }
        if (std::ranges::count(corpus.mentions, edited.entity, &Mention::entity) == 0) {
            note(fmt::format(R"("{}" is a new entity.)", edited.entity));
        }
    }
    call.report(json, report);
}

} // namespace

void addEditCommand(Program& program)
{
    program.add("edit", "Move, link, add or delete a mention, or merge or split entities", editMentions);
}

} // namespace rfs::cli
