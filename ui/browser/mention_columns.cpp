#include "ui/browser/mention_columns.h"

#include "core/annotation/chains.h"
#include "core/base/containers.h"
#include "core/base/text.h"
#include "ui/shared/context_column.h"
#include "ui/shared/feature_words.h"
#include "ui/shared/strings.h"
#include "ui/shared/theme.h"

#include <cmath>

namespace rfs::ui {
namespace {

Passage matchIn(const Session& session, int mention)
{
    try {
        const std::optional<SearchMatch> match =
            matchOf(session.selection().filter(), session.project().corpus(), mention);
        return match ? passageAround(match->text, match->span, 120) : Passage();
    } catch (const UsageError&) {
        return {}; // The count says what is wrong with the search.
    }
}

} // namespace

std::vector<MentionColumn> mentionColumns(const Session& session)
{
    const Session* source = &session;
    const auto mentionAt = [source](int mention) -> const Mention& {
        return source->project().corpus().mentions[mention];
    };
    const auto nameIn = [](const std::vector<std::string>& names, int index) {
        return index == kNoLabel ? std::string_view() : std::string_view(names[index]);
    };
    const auto isWrong = [source](int mention) {
        const Run* run = source->runs().selected();
        const int form = source->project().data().form(mention);
        return run != nullptr && form != kNoLabel && run->predicted[mention] != kNoLabel &&
               run->predicted[mention] != run->task.classOf(form);
    };
    const auto labelOf = [=](int mention) {
        return nameIn(source->project().corpus().scheme.forms, source->project().data().form(mention));
    };
    const auto predicted = [=](int mention) {
        return source->runs().selected() != nullptr
                   ? nameIn(source->runs().selected()->task.labels, source->runs().selected()->predicted[mention])
                   : "";
    };
    std::vector<MentionColumn> result{
        {{QObject::tr("Expression"), [=](int mention) { return expressionOf(mentionAt(mention)); }, 15,
          QObject::tr("The words that the writer chose; ∅ where there are none.")},
         [=](int mention) -> std::string_view { return mentionAt(mention).expression; }},
        {contextColumn(QObject::tr("What matched"), [=](int mention) { return matchIn(*source, mention); }),
         [=](int mention) -> std::string_view { return mentionAt(mention).expression; }},
        {contextColumn(QObject::tr("In context"),
                       [=](int mention) { return passageOf(source->project().corpus(), mention, 120); }),
         [=](int mention) -> std::string_view { return mentionAt(mention).expression; }},
        {{QObject::tr("Label"),
          [=](int mention) {
              return qs(labelOf(mention)) +
                     (source->project().data().form(mention) != mentionAt(mention).form ? "*" : "");
          },
          0, QObject::tr("The label in effect. * marks one that a decision has changed.")},
         labelOf},
        {{QObject::tr("Predicted"),
          [=](int mention) { return (isWrong(mention) ? "✗ " : "") + qs(predicted(mention)); }, 0,
          QObject::tr("The selected run's prediction. ✗ marks one that differs from the label."),
          [=](int mention, int role) {
              return role == Qt::ForegroundRole && isWrong(mention) ? QVariant(warningColour()) : QVariant();
          }},
         predicted},
        {{QObject::tr("Entity"), [=](int mention) { return qs(titleOfEntity(source->project().data(), mention)); }, 16},
         [=](int mention) -> std::string_view { return mentionAt(mention).entity; }},
        {{QObject::tr("Split"), {}, 6},
         [=](int mention) -> std::string_view { return source->project().corpus().documentOf(mention).split; }},
        {{QObject::tr("Category")},
         [=](int mention) -> std::string_view { return source->project().corpus().entryOf(mention).category; }},
    };
    result[MatchColumn].column.width = 24;
    result[ContextColumn].column.width = 36;
    for (const std::string& form : session.project().corpus().scheme.forms) {
        result[LabelColumn].column.fits << qs(form) + "*";
    }
    for (const Task& task : session.project().corpus().scheme.tasks) {
        for (const std::string& label : task.labels) {
            result[PredictedColumn].column.fits << "✗ " + qs(label);
        }
    }
    std::ranges::transform(session.project().index().categories(),
                           std::back_inserter(result[CategoryColumn].column.fits), qs);
    for (int feature = 0; feature < sizeOf(source->project().data().features()); ++feature) {
        const Feature& definition = source->project().data().features()[feature];
        result.push_back({{bothNames(definition.name), {}, 15, qs(definition.definition)}, [=](int mention) {
                              const LabelledCorpus& data = source->project().data();
                              return nameIn(data.features()[feature].values,
                                            data.dataset(source->runs().trainingSelection()).values(feature)[mention]);
                          }});
        result.back().column.text = [name = definition.name, key = result.back().key](int mention) {
            return plainValue(name, key(mention));
        };
        if (const auto numberOf = definition.numberOf) {
            result.back().column.text = [=](int mention) {
                return qs(source->project().data().textOf(feature, Selection::All, mention));
            };
            result.back().number = [=](int mention) {
                return std::fmax(numberOf(mentionAt(mention)), std::numeric_limits<double>::lowest());
            };
        }
    }
    result.push_back(
        {{QObject::tr("Id"), {}, 44}, [=](int mention) -> std::string_view { return mentionAt(mention).id; }});
    return result;
}

} // namespace rfs::ui
