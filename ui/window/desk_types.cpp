#include "ui/window/desk_types.h"

#include <QCoreApplication>

namespace rfs::ui {
namespace {

struct DeskTable {
    Q_DECLARE_TR_FUNCTIONS(DeskTable)

public:
    static std::vector<DeskType> all()
    {
        using Place = DeskType::Place;
        using Strip = DeskType::Strip;
        const auto whole = [](const QStringList& views, int share) { return Strip{{Place{views}}, share}; };
        const QStringList results{"runs", "confusion", "tree", "words"};
        const QStringList analyses{"probes", "interventions", "findings", "importance", "representation", "statistics"};
        const Strip examples{{Place{{"mentions"}, 52}, Place{{"document", "prediction"}, 48}}, 37, true};
        return {
            {"explore",
             tr("Explore"),
             tr("Search the mentions, and see what a model makes of each"),
             "search",
             "mentions",
             {"mentions", "document", "prediction"},
             Qt::Horizontal,
             {whole({"mentions"}, 43), Strip{{Place{{"document"}, 62}, Place{{"prediction"}, 38}}, 57}}},
            {"review",
             tr("Review"),
             tr("Find wrong labels, and correct them"),
             "ui-checks",
             "review",
             {"review", "problems"},
             Qt::Horizontal,
             {whole({"review", "mentions", "problems"}, 61), whole({"document", "prediction"}, 39)}},
            {"annotate",
             tr("Annotate"),
             tr("Read whole texts, and mend their spans and links"),
             "pencil-square",
             "document",
             {"texts", "chains"},
             Qt::Horizontal,
             {Strip{{Place{{"texts"}, 45}, Place{{"chains"}, 55}}, 26}, whole({"document"}, 74)}},
            {"models",
             tr("Models"),
             tr("Train models, and see where they go wrong"),
             "cpu",
             "runs",
             results,
             Qt::Horizontal,
             {whole(results, 63), examples}},
            {"probe",
             tr("Probe"),
             tr("Ask what a model knows, and what it acts on"),
             "bar-chart-line",
             "probes",
             analyses,
             Qt::Vertical,
             {whole(analyses, 63), examples}},
            {"teach",
             tr("Teach"),
             tr("Try edits, make lessons, and present them"),
             "easel2",
             "what-if",
             {"what-if", "who-wrote", "lessons"},
             Qt::Horizontal,
             {whole({"lessons", "mentions"}, 29), whole({"what-if", "who-wrote"}, 71)}},
        };
    }
};

} // namespace

const std::vector<DeskType>& deskTypes()
{
    static const std::vector<DeskType> types = DeskTable::all();
    return types;
}

const DeskType& homeOf(const QString& view)
{
    const auto found =
        std::ranges::find_if(deskTypes(), [&](const DeskType& desk) { return desk.ownViews.contains(view); });
    return found == deskTypes().end() ? deskTypes().front() : *found;
}

} // namespace rfs::ui
