#include "core/annotation/decision_log.h"

#include "core/annotation/log_storage.h"
#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <set>

namespace rfs {

DecisionLog::DecisionLog(Path databaseFile, AnnotatedCorpus files)
    : m_databaseFile(std::move(databaseFile)), m_files(std::move(files))
{
    auto index = std::make_shared<std::unordered_map<std::string_view, int>>(m_files.size());
    for (int mention = 0; mention < m_files.size(); ++mention) {
        index->emplace(m_files.corpus().mentions[mention].id, mention);
    }
    m_mentionOfId = std::move(index);
    if (!refresh()) {
        adopt({});
    }
}

std::string DecisionLog::statusOf(const LoggedBatch& logged) const
{
    if (logged.batch.imported || logged.batch.decisions.empty()) {
        return logged.batch.imported ? "imported" : "";
    }
    const LoggedBatches& done = state().done;
    return std::any_of(done.begin(), done.end(), [&](const auto& one) { return one.get() == &logged; }) ? "in effect"
                                                                                                        : "undone";
}

std::string DecisionLog::describe(const DecisionBatch& batch) const
{
    const auto target = std::find_if(m_batches.begin(), m_batches.end(),
                                     [&](const auto& one) { return one->batch.uuid == batch.target; });
    return batch.summary() + (target == m_batches.end() ? "" : ": " + (*target)->batch.summary());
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

void DecisionLog::adopt(std::vector<DecisionBatch> batches)
{
    const Corpus& corpus = m_files.corpus();
    for (DecisionBatch& batch : batches) {
        const auto logged = std::make_shared<LoggedBatch>(LoggedBatch{std::move(batch)});
        for (const Decision& decision : logged->batch.decisions) {
            const auto found = m_mentionOfId->find(decision.mention);
            const bool namesForm = decision.verdict == Verdict::Label || decision.verdict == Verdict::Audit;
            const bool fits = found != m_mentionOfId->end() &&
                              corpus.mentions[found->second].expression == decision.expression &&
                              corpus.mentions[found->second].entity == decision.entity &&
                              (!namesForm || corpus.scheme.find(decision.newForm) != kNoLabel);
            logged->mentions.push_back(fits ? found->second : -1);
        }
        m_batches.push_back(logged);
    }
    m_state = std::make_shared<const ReviewState>(replay(m_files, m_batches));
}

int DecisionLog::append(const std::function<std::vector<DecisionBatch>()>& make)
{
    Database database(m_databaseFile);
    database.begin();
    catchUp(database);
    std::vector<DecisionBatch> batches = make();
    writeBatches(database, batches, sizeOf(m_batches));
    database.commit();
    const AnnotatedCorpus before = state().data;
    adopt(std::move(batches));
    int changed = 0;
    for (int mention = 0; mention < before.size(); ++mention) {
        changed += before.form(mention) != state().data.form(mention) ? 1 : 0;
    }
    return changed;
}

DecisionLog::Outcome DecisionLog::decide(const std::vector<Choice>& choices, const Note& note)
{
    if (choices.empty()) {
        return {};
    }
    const Corpus& corpus = m_files.corpus();
    const int changed = append([&] {
        std::vector<DecisionBatch> made{
            {newUuid(), note.kind, note.target, note.author, timestamp(), note.reason, note.scope}};
        for (const Choice& choice : choices) {
            const Mention& mention = corpus.mentions[choice.mention];
            made[0].decisions.push_back({mention.id, mention.entity, mention.expression, choice.verdict,
                                         corpus.scheme.name(state().data.form(choice.mention)),
                                         corpus.scheme.name(choice.form)});
        }
        return made;
    });
    return {changed, sizeOf(choices), m_batches.back()->batch.summary(), choices.front().mention};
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
        count = sizeOf(added);
        return added;
    });
    return count;
}

} // namespace rfs
