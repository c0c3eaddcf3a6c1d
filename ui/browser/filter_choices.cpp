#include "ui/browser/filter_choices.h"

#include "core/annotation/chains.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace rfs::ui {
namespace {

/// Conditions words each field of a filter, and does so once for both the menu and the chips.
class Conditions {
    Q_DECLARE_TR_FUNCTIONS(Conditions)

public:
    explicit Conditions(const Session& session)
        : m_session(session), m_corpus(session.project().corpus()), m_run(session.runs().selected()),
          m_filter(session.selection().filter())
    {
        addLabels();
        addPredictions();
        addEach(tr("Review"), &MentionFilter::status,
                {tr("corrected"), tr("flagged"), tr("commented"), tr("not reviewed"), tr("reviewed")});
        for (const std::string& split : m_corpus.splits()) {
            add(tr("Split"), qs(split), &MentionFilter::split, split);
        }
        for (const std::string& category : session.project().index().categories()) {
            if (!category.empty()) {
                add(tr("Category"), qs(category), &MentionFilter::category, category);
            }
        }
        for (const std::string& entity :
             std::set{m_filter.entity, m_corpus.mentions[session.selection().mention()].entity}) {
            addEntity(entity);
        }
        addFeatures();
        addEach(tr("Search in"), &MentionFilter::scope, {tr("the expression"), tr("the entity")});
        add({}, tr("Regular expression"), &MentionFilter::isPattern, true);
        add({}, tr("Scored mentions only"), &MentionFilter::selectedOnly, true);
    }

    void addEntity(const std::string& entity)
    {
        if (entity.empty() || !m_entities.insert(entity).second) {
            return;
        }
        const auto first = std::ranges::find(m_corpus.mentions, entity, &Mention::entity);
        add(tr("Entity"),
            qs(first == m_corpus.mentions.end() ? entity
                                                : titleOfEntity(m_session.project().data(), first->document, entity)),
            &MentionFilter::entity, entity);
    }

    std::vector<FilterChoice> choices;
    std::vector<FilterChoice> chips;

private:
    template <typename Field>
    void add(const QString& subject, const QString& text, Field MentionFilter::*field, const Field& value)
    {
        if (m_filter.*field == value) {
            chips.push_back(
                {subject, text, [field](MentionFilter& filter) { filter.*field = MentionFilter().*field; }});
        } else {
            choices.push_back({subject, text, [field, value](MentionFilter& filter) { filter.*field = value; }});
        }
    }

    /// `texts` name the enumerators after the first, which lets all mentions through.
    template <typename Enum>
    void addEach(const QString& subject, Enum MentionFilter::*field, const QStringList& texts)
    {
        for (int at = 0; at < texts.size(); ++at) {
            add(subject, texts[at], field, static_cast<Enum>(at + 1));
        }
    }

    void addLabels()
    {
        std::set<std::vector<int>> sets{m_filter.goldForms};
        for (int form = 0; form < sizeOf(m_corpus.scheme.forms); ++form) {
            sets.insert({form});
        }
        for (int label = 0; m_run != nullptr && label < m_run->task.ways(); ++label) {
            sets.insert(m_run->task.formsOf(label));
        }
        sets.erase(std::vector<int>());
        for (const std::vector<int>& forms : sets) {
            add(tr("Label"), qs(alternatives(gather(m_corpus.scheme.forms, forms))), &MentionFilter::goldForms, forms);
        }
    }

    void addPredictions()
    {
        if (m_run != nullptr) {
            for (int label = 0; label < m_run->task.ways(); ++label) {
                add(tr("Predicted"), qs(m_run->task.labels[label]), &MentionFilter::predicted, label);
            }
            addEach(tr("Prediction"), &MentionFilter::outcome, {tr("right"), tr("wrong")});
        }
    }

    void addFeatures()
    {
        const std::vector<Feature>& features = m_session.project().data().features();
        for (int at = 0; at < sizeOf(features); ++at) {
            const std::string& name = features[at].name;
            for (int value = 0; value < sizeOf(features[at].values); ++value) {
                const bool isSet = m_filter.feature == at && m_filter.featureValue == value;
                const auto change = [=](MentionFilter& filter) {
                    filter.feature = isSet ? -1 : at;
                    filter.featureValue = isSet ? 0 : value;
                };
                (isSet ? chips : choices)
                    .push_back({plainName(name), plainValue(name, features[at].values[value]), change, qs(name)});
            }
        }
    }

    const Session& m_session;
    const Corpus& m_corpus;
    const Run* m_run;
    const MentionFilter& m_filter;
    std::set<std::string> m_entities; ///< These have been added.
};

QStringList foldedWordsOf(const QString& text)
{
    static const QRegularExpression gap(R"([\s:_,()]+)");
    return qs(folded(text.toStdString())).split(gap, Qt::SkipEmptyParts);
}

} // namespace

std::vector<FilterChoice> filterChoices(const Session& session)
{
    return Conditions(session).choices;
}

std::vector<FilterChoice> filterChoicesLike(const Session& session, const QString& typed)
{
    constexpr int most = 6;
    const QStringList wanted = foldedWordsOf(typed);
    const auto fits = [&](const QString& text) {
        const QString words = " " + foldedWordsOf(text).join(' ');
        return !wanted.isEmpty() &&
               std::ranges::all_of(wanted, [&](const QString& word) { return words.contains(" " + word); });
    };
    std::vector<std::string> entities;
    if (!session.project().corpus().traits.numbersEntities) {
        std::ranges::copy_if(
            session.project().index().entities(), std::back_inserter(entities),
            [&](const std::string& entity) { return fits(Conditions::tr("Entity") + " " + qs(entity)); });
    }
    sortBy(entities,
           [](const std::string& entity) { return entity.size(); }); // The shortest has least that was not typed.
    Conditions conditions(session);
    for (const std::string& entity : std::span(entities).first(std::min(most, sizeOf(entities)))) {
        conditions.addEntity(entity);
    }
    std::erase_if(conditions.choices, [&](const FilterChoice& one) { return !fits(one.text() + " " + one.feature); });
    conditions.choices.resize(std::min(most, sizeOf(conditions.choices)));
    return conditions.choices;
}

std::vector<FilterChoice> filterChips(const Session& session)
{
    const MentionFilter& filter = session.selection().filter();
    Conditions conditions(session);
    if (filter.list) {
        conditions.chips.push_back({{}, qs(filter.listTitle), [](MentionFilter& changed) {
                                        changed.list.reset();
                                        changed.listTitle.clear();
                                    }});
    }
    return conditions.chips;
}

} // namespace rfs::ui
