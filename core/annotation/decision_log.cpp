#include "core/annotation/decision_log.h"

#include "core/annotation/anchor_finder.h"
#include "core/annotation/unanchored_decisions.h"
#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <set>

namespace rfs {

namespace {

Decision decisionOn(AnchorFinder& finder, const AnnotatedCorpus& data, const Choice& choice)
{
    const Corpus& corpus = data.corpus();
    return {finder.anchorOf(choice.mention), choice.verdict, corpus.scheme.name(data.form(choice.mention)),
            corpus.scheme.name(choice.form), corpus.writtenLabel(choice.mention)};
}

} // namespace

DecisionLog::DecisionLog(Path databaseFile, AnnotatedCorpus files, const std::vector<bool>& isFresh)
    : m_databaseFile(std::move(databaseFile)), m_files(std::move(files))
{
    Database database(m_databaseFile);
    std::vector<DecisionBatch> batches = readBatches(database, m_databaseFile, 0);
    m_newlyAnchored = addMissingAnchors(batches, m_files.corpus(), isFresh);
    adopt(std::move(batches));
}

LastMatches DecisionLog::lastMatches() const
{
    const Corpus& corpus = m_files.corpus();
    LastMatches matches;
    for (const auto& logged : m_batches) {
        for (int i = 0; i < sizeOf(logged->mentions) && !logged->batch.imported; ++i) {
            const int mention = logged->mentions[i];
            const Decision& decision = logged->batch.decisions[i];
            const LastMatch now =
                mention < 0 ? LastMatch() : LastMatch{corpus.mentions[mention].id, corpus.writtenLabel(mention)};
            if (decision.verdict != Verdict::Drop &&
                (now.mention != decision.anchor.mention || now.fileForm != decision.fileForm)) {
                matches[logged->batch.idOf(i)] = now;
            }
        }
    }
    return matches;
}

int DecisionLog::doubtfulMatches() const
{
    const Corpus& corpus = m_files.corpus();
    std::vector<std::string> written(m_newlyAnchored.empty() ? 0 : corpus.files.size());
    std::transform(corpus.files.begin(), corpus.files.begin() + sizeOf(written), written.begin(),
                   [&](const SourceFile& file) { return timeOfLastWrite(corpus.folder / file.name); });
    int count = 0;
    for (const int position : m_newlyAnchored) {
        const LoggedBatch& logged = *m_batches[position];
        count += static_cast<int>(std::ranges::count_if(logged.mentions, [&](int mention) {
            return mention >= 0 && !logged.batch.imported &&
                   written[corpus.documentOf(mention).file] > logged.batch.time;
        }));
    }
    return count;
}

bool DecisionLog::hasNewMatches(Database& database) const
{
    return !m_newlyAnchored.empty() || readLastMatches(database) != lastMatches();
}

void DecisionLog::storeMatches(Database& database) const
{
    for (const int position : m_newlyAnchored) {
        rewriteDecisions(database, m_batches[position]->batch, position + 1);
    }
    writeLastMatches(database, lastMatches());
}

bool DecisionLog::refresh()
{
    Database database(m_databaseFile);
    return catchUp(database);
}

bool DecisionLog::catchUp(Database& database)
{
    std::vector<DecisionBatch> added = readBatches(database, m_databaseFile, sizeOf(m_batches));
    if (added.empty()) {
        return false;
    }
    adopt(std::move(added));
    return true;
}

void DecisionLog::adopt(std::vector<DecisionBatch> batches, const std::vector<int>& mentions)
{
    const Corpus& corpus = m_files.corpus();
    AnchorFinder finder(corpus);
    for (DecisionBatch& batch : batches) {
        const auto logged = std::make_shared<LoggedBatch>(LoggedBatch{std::move(batch), mentions});
        for (const Decision& decision : std::span(logged->batch.decisions).subspan(mentions.size())) {

            const bool namesForm = decision.verdict == Verdict::Label || decision.verdict == Verdict::Audit;
            const bool isPossible =
                namesForm ? corpus.scheme.find(decision.newForm) != kNoLabel : decision.verdict != Verdict::Drop;
            logged->mentions.push_back(isPossible ? finder.find(decision.anchor) : -1);
        }
        m_batches.push_back(logged);
    }
    m_state = std::make_shared<const ReviewState>(replay(m_files, m_batches));
}

int DecisionLog::append(const std::function<std::vector<DecisionBatch>()>& make, const std::vector<int>& mentions)
{
    Database database(m_databaseFile);
    database.begin();
    if (database.version() < 2) {
        throw InputError(
            {.file = m_databaseFile.string(),
             .kind = "cannot-write",
             .cause = "The project was read-only, or its disk full, when it was opened. Nothing was changed.",
             .remedy = "Check the free space and the folder's permissions, and open it again."});
    }
    catchUp(database);
    std::vector<DecisionBatch> batches = make();
    writeBatches(database, batches, sizeOf(m_batches));
    database.commit();
    const AnnotatedCorpus before = state().data;
    adopt(std::move(batches), mentions);
    int changed = 0;
    for (int mention = 0; mention < before.size(); ++mention) {
        changed += before.form(mention) != state().data.form(mention) ? 1 : 0;
    }
    return changed;
}

DecisionLog::Outcome DecisionLog::appendDecisions(const Note& note, const std::vector<int>& mentions,
                                                  const std::function<std::vector<Decision>()>& make)
{
    const int changed = append(
        [&] {
            std::vector<DecisionBatch> made{
                {newUuid(), note.kind, note.target, note.author, timestamp(), note.reason, note.scope}};
            made[0].decisions = make();
            return made;
        },
        mentions);
    const LoggedBatch& logged = *m_batches.back();
    return {changed, sizeOf(logged.mentions), logged.batch.summary(), logged.mentions.front()};
}

DecisionLog::Outcome DecisionLog::decide(const std::vector<Choice>& choices, const Note& note)
{
    std::vector<int> mentions(choices.size());
    std::ranges::transform(choices, mentions.begin(), [](const Choice& choice) {
        return choice.form == kNoLabel && (choice.verdict == Verdict::Label || choice.verdict == Verdict::Audit)
                   ? -1
                   : choice.mention;
    });
    return choices.empty() ? Outcome() : appendDecisions(note, mentions, [&] {
        AnchorFinder finder(m_files.corpus());
        std::vector<Decision> decisions(choices.size());
        std::ranges::transform(choices, decisions.begin(),
                               [&](const Choice& choice) { return decisionOn(finder, state().data, choice); });
        return decisions;
    });
}

void DecisionLog::requireUnmatched(const std::vector<DecisionRef>& decisions) const
{
    for (const DecisionRef one : decisions) {
        if (const auto status = state().notInEffect.find(one.decision);
            status == state().notInEffect.end() || status->second != DecisionStatus::Unmatched) {
            throw InputError({.kind = "changed-elsewhere",
                              .cause = "Another program has dealt with that decision meanwhile. Nothing was changed.",
                              .remedy = "Look at the unmatched decisions again."});
        }
    }
}

DecisionLog::Outcome DecisionLog::reattach(const std::vector<DecisionRef>& unmatched, int mention, const Note& note)
{
    return unmatched.empty() ? Outcome() : appendDecisions(note, std::vector(unmatched.size(), mention), [&] {
        requireUnmatched(unmatched);
        AnchorFinder finder(m_files.corpus());
        std::vector<Decision> decisions;
        for (const DecisionRef lost : unmatched) {
            const int form = m_files.corpus().scheme.find(lost.decision->newForm);
            if (lost.decision->verdict == Verdict::Label && form == kNoLabel) {
                throw InputError(
                    {.kind = "unknown-form",
                     .cause = fmt::format("The label set no longer has the form “{}”. Nothing was changed.",
                                          lost.decision->newForm),
                     .remedy = "Add it to the label set, or drop the decision."});
            }
            decisions.emplace_back(decisionOn(finder, state().data, {mention, lost.decision->verdict, form})).replaces =
                lost.id();
        }
        return decisions;
    });
}

DecisionLog::Outcome DecisionLog::drop(const std::vector<DecisionRef>& unmatched, const Note& note)
{
    return unmatched.empty() ? Outcome() : appendDecisions(note, std::vector(unmatched.size(), -1), [&] {
        requireUnmatched(unmatched);
        std::vector<Decision> decisions(unmatched.size());
        std::ranges::transform(unmatched, decisions.begin(), [](DecisionRef lost) {
            return Decision{.anchor = lost.decision->anchor, .verdict = Verdict::Drop, .replaces = lost.id()};
        });
        return decisions;
    });
}

DecisionLog::Outcome DecisionLog::revisit(DecisionBatch::Kind kind, const std::string& author, const std::string& uuid)
{
    Outcome outcome;
    outcome.changed = append([&]() -> std::vector<DecisionBatch> {
        LoggedBatches stack = kind == DecisionBatch::Kind::Undo ? state().undoable : state().undone;
        if (!uuid.empty()) {
            stack = state().done;
            std::erase_if(stack, [&](const auto& logged) { return !logged->batch.uuid.starts_with(uuid); });
            if (stack.size() != 1) {
                throw InputError(
                    {.kind = "unknown-decision",
                     .cause = fmt::format(R"("{}" names {} in effect.)", uuid, counted(sizeOf(stack), "decision")),
                     .remedy = R"("refscope-cli log" lists them.)"});
            }
        }
        if (stack.empty()) {
            return {};
        }
        const DecisionBatch& target = stack.back()->batch;
        outcome.mentions = sizeOf(target.decisions);
        outcome.summary = target.summary();
        outcome.firstMention = stack.back()->mentions.empty() ? -1 : stack.back()->mentions.front();
        return {{newUuid(), kind, target.uuid, author, timestamp()}};
    });
    return outcome;
}

DecisionLog::Outcome DecisionLog::undo(const std::string& author, const std::string& uuid)
{
    return revisit(DecisionBatch::Kind::Undo, author, uuid);
}

DecisionLog::Outcome DecisionLog::redo(const std::string& author)
{
    return revisit(DecisionBatch::Kind::Redo, author, {});
}

int DecisionLog::import(const std::vector<DecisionBatch>& batches)
{
    int count = 0;
    append([&] {
        std::set<std::string_view> known;
        for (const auto& logged : m_batches) {
            known.insert(logged->batch.uuid);
        }
        std::vector<DecisionBatch> added;
        for (const DecisionBatch& batch : batches) {
            if (known.insert(batch.uuid).second) {
                added.emplace_back(batch).imported = true;
            }
        }
        addMissingAnchors(added, m_files.corpus(), std::vector(m_files.corpus().documents.size(), true));
        count = sizeOf(added);
        return added;
    });
    return count;
}

} // namespace rfs
