#include "core/annotation/log_without_corpus.h"

#include "core/annotation/log_storage.h"
#include "core/base/containers.h"

namespace rfs {
namespace {

class StandInCorpus {
public:
    StandInCorpus(const Path& location, const std::map<std::string, std::string>& aliases)
        : m_corpus{.location = location}, m_aliases(aliases)
    {
        m_corpus.scheme.aliases = aliases;
        m_corpus.entries.resize(1);
    }

    /// Returns the decision's mention, which is added if it is new.
    int mentionFor(const Decision& decision, const LastMatch& match)
    {
        formFor(decision.newForm);
        const auto [known, isNew] = m_mentions.try_emplace(match.mention, sizeOf(m_corpus.mentions));
        const int index = known->second;
        if (isNew) {
            const Place place = decision.anchor.place.value_or(Place());
            const bool hasMoved = match.mention != decision.anchor.mention;
            m_corpus.files.push_back({hasMoved ? "" : place.file});
            m_corpus.documents.push_back({.text = place.before + decision.anchor.expression + place.after,
                                          .file = index,
                                          .firstMention = index,
                                          .mentionCount = 1});
            m_corpus.mentions.push_back({.id = match.mention,
                                         .entity = decision.anchor.entity,
                                         .expression = decision.anchor.expression,
                                         .form = formFor(match.fileForm),
                                         .document = index,
                                         .line = hasMoved ? 0 : place.line});
        }
        return index;
    }

    [[nodiscard]] Corpus take() { return std::move(m_corpus); }

private:
    int formFor(const std::string& label)
    {
        const auto alias = m_aliases.find(label);
        return label.empty() ? kNoLabel : m_corpus.scheme.add(alias == m_aliases.end() ? label : alias->second);
    }

    Corpus m_corpus;
    std::map<std::string, std::string> m_aliases;
    std::unordered_map<std::string, int> m_mentions;
};

} // namespace

LogListing readLogWithoutCorpus(const Path& databaseFile, const Path& corpusLocation,
                                const std::map<std::string, std::string>& aliases)
{
    Database database(databaseFile);
    const LastMatches matches = readLastMatches(database);
    StandInCorpus corpus(corpusLocation, aliases);
    std::unordered_map<std::string, std::string> firstLabels; // Format 1 did not store the file's label.
    LoggedBatches batches;
    for (DecisionBatch& batch : readBatches(database, databaseFile, 0)) {
        const auto logged = std::make_shared<LoggedBatch>(LoggedBatch{std::move(batch)});
        for (Decision& decision : logged->batch.decisions) {
            if (logged->batch.imported || !decision.needsMention()) {
                logged->origins.push_back(-1);
                continue;
            }
            if (!decision.anchor.place) {
                decision.fileForm = firstLabels.try_emplace(decision.anchor.mention, decision.oldForm).first->second;
            }
            const auto stored = matches.find(logged->batch.idOf(sizeOf(logged->origins)));
            const LastMatch match =
                stored != matches.end() ? stored->second : LastMatch{decision.anchor.mention, decision.fileForm};
            logged->origins.push_back(match.mention.empty() ? -1 : corpus.mentionFor(decision, match));
            if (isEdit(decision.verdict) && !match.mention.empty()) {
                logged->edits[sizeOf(logged->origins) - 1] = {.text = logged->origins.back(), .isInFiles = true};
            }
        }
        batches.push_back(logged);
    }
    return {batches, replay(AnnotatedCorpus(corpus.take()), batches)};
}

} // namespace rfs
