#include "core/workflows/papers/chen2021_figures.h"
#include "core/base/containers.h"
#include "core/report/charts.h"
#include "core/report/figure_exhibits.h"

#include <fmt/format.h>

namespace rfs {
namespace {

/// The paper sets XGBoost beside c-RNN+GloVe. Without the latter, the next model that is there stands in.
Exhibit confusionExhibit(const std::vector<Reproduction::Cell>& all)
{
    std::vector<Reproduction::Cell> cells = all;
    std::erase_if(cells, [&](const auto& cell) { return cell.ways != all.front().ways || cell.study.runs.empty(); });
    sortBy(cells, [](const auto& cell) { return std::pair(cell.model != "xgboost", cell.model != "c-rnn-glove"); });
    cells.resize(std::min(2, sizeOf(cells)));

    Exhibit exhibit{"figure1", "Figure 1: confusion matrices of the runs that are best on dev"};
    std::vector<Figure> panels;
    for (const Reproduction::Cell& cell : cells) {
        const RunInfo& run = cell.study.bestOnDev();
        const Scores scores = run.test.value_or(run.dev);
        panels.push_back(confusionFigure(cell.model, scores));
        for (int gold = 0; gold < cell.ways; ++gold) {
            for (int predicted = 0; predicted < cell.ways; ++predicted) {
                const int count = scores.confusion[gold][predicted];
                const double share = 100.0 * count / std::max(1, scores.goldCount(gold));
                exhibit.rows.push_back({{"model", cell.model},
                                        {"gold", scores.labels[gold]},
                                        {"predicted", scores.labels[predicted]},
                                        {"count", count},
                                        {"share", share}});
                if (scores.labels[gold] == "description" && scores.labels[predicted] == "name") {
                    exhibit.notes.push_back(
                        fmt::format("{} takes {:.2f}% of the descriptions for names.", cell.model, share));
                }
            }
        }
    }
    exhibit.notes.emplace_back("The paper has 62.58% for XGBoost and 20.18% for c-RNN+GloVe.");
    exhibit.figure = inGrid(panels, 2);
    return exhibit;
}

Exhibit importanceExhibit(Exhibit exhibit, const std::vector<Importance>& importances)
{
    std::vector<Figure> panels;
    for (const Importance& importance : importances) {
        const Importance::Ranking& ranking = importance.rankings.front();
        const int ways = importance.request.ways;
        const double largest = std::max(ranking.features.front().loss, ranking.groups.front().loss);
        panels.push_back(lossFigure(fmt::format("{}-way, each feature", ways), ranking.features, largest));
        panels.push_back(lossFigure(fmt::format("{}-way, overlapping features as one", ways), ranking.groups, largest));
        std::vector<PermutationLoss> losses = ranking.features;
        std::ranges::copy_if(ranking.groups, std::back_inserter(losses),
                             [](const auto& one) { return one.members.size() > 1; });
        for (const PermutationLoss& one : losses) {
            exhibit.rows.push_back(
                {{"ways", ways}, {"name", one.name}, {"loss", one.loss}, {"deviation", one.deviation}});
        }
        exhibit.notes.push_back(fmt::format("{}-way: {}", ways, importance.verdict()));
    }
    exhibit.figure = inGrid(panels, 2);
    return exhibit;
}

Exhibit orderExhibit(const std::vector<Importance>& importances)
{
    Exhibit exhibit{
        .name = "column-order",
        .title = "Importance under other column orders, as loss (rank)",
        .notes = {"DisStat, SenStat, DistAnt and IntRef each tell a first mention from a later one, and trees take "
                  "the first of two columns that split alike. Givenness shuffles the four together."},
        .table = {{"Task", "Feature"}},
        .textColumns = 2};
    for (const Importance& importance : importances) {
        std::vector<std::string> names = importance.rankings.front().columns;
        names.emplace_back("Givenness");
        exhibit.table.front().resize(2);
        for (const Importance::Ranking& ranking : importance.rankings) {
            exhibit.table.front().push_back(ranking.name);
        }
        for (const std::string& name : names) {
            auto& texts = exhibit.table.emplace_back(std::vector{fmt::format("{}-way", importance.request.ways), name});
            for (const Importance::Ranking& ranking : importance.rankings) {
                const auto& list = name == names.back() ? ranking.groups : ranking.features;
                const auto found = std::ranges::find(list, name, &PermutationLoss::name);
                const auto rank = found - list.begin() + 1;
                texts.push_back(fmt::format("{:.3f} ({})", found->loss, rank));
                exhibit.rows.push_back({{"ways", importance.request.ways},
                                        {"name", name},
                                        {"order", ranking.name},
                                        {"loss", found->loss},
                                        {"rank", rank}});
            }
        }
    }
    return exhibit;
}

Exhibit shapleyExhibit(const LabelledCorpus& labels, const Importance& importance)
{
    const Shapley shapley = shapleyValues(labels, importance, exampleMention(labels, importance));
    Exhibit exhibit{
        .name = "figure4",
        .title = fmt::format("Figure 4: Shapley values over {} orderings of the features", Shapley::kOrderings),
        .notes = {fmt::format(
            "For {}, the scored mention that is likeliest to be a pronoun. Boxes span the quartiles and whiskers "
            "the whole range; the black square is the mean. The paper does not name its mention. It finds "
            "that DisStat and Syn do most, and that demonstratives are not learnt.",
            labels.corpus().mentions[shapley.mention].id)},
        .rows = contributionExhibit(shapley).rows,
        .figure = shapleyFigure(shapley)};
    exhibit.notes.push_back(fmt::format(
        "It is “{}”, a {}, in: {}", labels.corpus().mentions[shapley.mention].expression,
        labels.corpus().scheme.name(labels.form(shapley.mention)), labels.corpus().documentOf(shapley.mention).text));
    return exhibit;
}

} // namespace

std::vector<Exhibit> chenFigures(const LabelledCorpus& labels, const Reproduction::Results& results)
{
    std::vector<Importance> finest;
    std::vector<Importance> coarser;
    for (const Importance& importance : results.importances) {
        (importance.request.ways == labels.corpus().scheme.tasks.front().ways() ? finest : coarser)
            .push_back(importance);
    }
    std::reverse(coarser.begin(), coarser.end());
    std::vector exhibits{
        confusionExhibit(results.cells),
        importanceExhibit(
            {"figure2",
             "Figure 2: permutation importance of XGBoost on the probing features",
             {"The paper ranks DisStat and Syn first, GloPro and MetaPro next, and LocPro last. Whiskers are one "
              "standard deviation over the shuffles."}},
            finest),
        importanceExhibit({"figure3", "Figure 3: the same for the coarser tasks"}, coarser),
        orderExhibit(results.importances)};
    exhibits.push_back(finest.empty() ? Exhibit{"figure4"} : shapleyExhibit(labels, finest.front()));
    return exhibits;
}

} // namespace rfs
