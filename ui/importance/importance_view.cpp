#include "ui/importance/importance_view.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/workflows/project_importance.h"
#include "ui/shared/choices.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/layouts.h"
#include "ui/shared/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace rfs::ui {

ImportanceView::ImportanceView(Session& session)
    : Panel(session), m_task(new QComboBox), m_order(new QComboBox), m_grouped(new QCheckBox(tr("Overlapping as one"))),
      m_own(new QCheckBox(tr("With my features"))), m_class(new QComboBox), m_verdict(plainLabel()),
      m_losses(new LossChart), m_shapley(new ShapleyChart)
{

    describe(m_task, "importanceTask", tr("Task"));
    describe(m_order, "importanceOrder",
             tr("The order of the columns, which decides between features that split alike"));
    describe(m_grouped, "importanceGrouped", tr("Shuffle the four features that overlap together, as Givenness"));
    describe(m_own, "importanceOwn",
             tr("Rank the features that you have added too, except those that read the expression"));
    describe(m_class, "shapleyClass", tr("The class whose probability is explained"));
    m_losses->setObjectName("lossChart");
    m_losses->setAccessibleName(tr("Permutation importance"));
    m_shapley->setObjectName("shapleyChart");
    m_shapley->setAccessibleName(tr("Shapley values"));
    m_verdict->setObjectName("importanceVerdict");

    auto* layout = new QVBoxLayout(content());
    layout->addWidget(
        new Pair(columnOf({rowOf({m_task, m_order, m_grouped, m_own}), m_losses}, 1),
                 columnOf({rowOf({new QLabel(tr("This mention's Shapley values for")), m_class}), m_shapley}, 1), 90,
                 50, 50),
        1);
    layout->addWidget(m_verdict);
    setFocusProxy(m_task);

    for (QComboBox* box : {m_task, m_order, m_class}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &ImportanceView::invalidate);
    }
    connect(m_own, &QCheckBox::toggled, this, [this] {
        m_tried.clear();
        invalidate();
    });
    connect(m_grouped, &QCheckBox::toggled, this, &ImportanceView::invalidate);
    connect(&session.project(), &OpenProject::closing, this, [this] {
        m_results.clear();
        m_tried.clear();
    });
    refreshOn(&MentionSelection::mentionChanged, &OpenProject::labelsChanged, &Runs::selectedChanged);
}

void ImportanceView::refresh()
{
    if (session().project().data().labelled(session().runs().trainingSelection(), kTrain).empty()) {
        showHint(tr("Importance is measured on labelled training mentions, and this corpus has none yet."),
                 tr("Review labels"), [this] { Q_EMIT session().messages().viewWanted("review"); });
        return;
    }
    const std::vector<Task>& tasks = session().project().corpus().scheme.tasks;
    QList<ChoiceItem> names;
    for (const Task& task : tasks) {
        names.push_back({QString("%1-way").arg(task.ways()), tr("%1-way").arg(task.ways())});
    }
    setChoices(m_task, names);
    const int ways = tasks[m_task->currentIndex()].ways();
    std::vector<std::string> own;
    for (const Feature& feature : session().project().workspace().userFeatures()) {
        if (!feature.readsExpression) {
            own.push_back(feature.name);
        }
    }
    m_own->setVisible(!own.empty());
    own.resize(m_own->isChecked() ? own.size() : 0);
    try {
        std::ignore = ValueGrid(session().project().data(), session().runs().trainingSelection(), own);
    } catch (const UsageError& error) {
        showHint(qs(error.what()), tr("Rank the paper's features"), [this] { m_own->setChecked(false); });
        return;
    }
    const Key key(ways, session().runs().trainingSelection(),
                  session().project().data().revision() + session().project().data().textRevision(), own);
    if (!m_results.contains(key) && !m_waiting.contains(key)) {
        if (auto cached = cachedImportance(session().project().workspace(), session().project().data(),
                                           {ways, session().runs().trainingSelection(), 1, own})) {
            m_results.emplace(key, std::move(*cached));
        } else if (!m_tried.contains(ways)) {
            compute(key);
        }
        m_tried.insert(ways);
    }
    if (const auto result = m_results.find(key); result != m_results.end()) {
        display(result->second);
    } else if (m_waiting.contains(key)) {
        showHint(tr("Training XGBoost on the probing features…"));
    } else {
        showHint(tr("The features' importance has not been measured under these labels."), tr("Measure it"),
                 [this, key] {
                     compute(key);
                     invalidate();
                 });
    }
}

void ImportanceView::compute(const Key& key)
{
    m_waiting.insert(key);
    session().jobs().addFor(
        this,
        [this, key, workspace = session().project().workspace()](const Work& work) {
            return [this, key,
                    result = findImportance(workspace, workspace.data(),
                                            {std::get<0>(key), std::get<1>(key), 1, std::get<3>(key)}, work)] {
                m_results.emplace(key, result);
            };
        },
        [this, key] {
            m_waiting.erase(key);
            invalidate();
        },
        tr("Measure the features' importance"));
}

void ImportanceView::display(const Importance& importance)
{
    QList<ChoiceItem> orders;
    for (const Importance::Ranking& ranking : importance.rankings) {
        orders.push_back({"Columns: " + qs(ranking.name), tr("Columns: %1").arg(qs(ranking.name))});
    }
    setChoices(m_order, orders);
    const Importance::Ranking& ranking = importance.rankings[m_order->currentIndex()];
    const LabelledCorpus& data = session().project().data();
    m_losses->display(m_grouped->isChecked() ? ranking.groups : ranking.features, [&](const PermutationLoss& one) {
        const std::string meaning = one.members.size() > 1 ? joined(one.members, ", ") + "."
                                                           : data.features()[data.requireFeature(one.name)].definition;
        return tr("%1: %2\nShuffling it on %3 raises the cross-entropy, %4, by %5 ± %6.")
            .arg(qs(one.name), qs(meaning), qs(importance.split), scoreText(importance.baseLoss, 3),
                 scoreText(one.loss, 3), scoreText(one.deviation, 3));
    });
    m_verdict->setText(tr("This is XGBoost on these features, not the selected run. %1").arg(qs(importance.verdict())));

    const Shapley shapley = shapleyValues(data, importance, session().selection().mention());
    const auto likeliest = std::ranges::max_element(shapley.classes, {}, &Shapley::Class::probability);
    QList<ChoiceItem> classes{{"the likeliest", tr("the likeliest: %1").arg(qs(likeliest->label))}};
    for (const Shapley::Class& one : shapley.classes) {
        classes.push_back({qs(one.label), qs(one.label)});
    }
    setChoices(m_class, classes);
    m_shapley->display(shapley, m_class->currentIndex() > 0 ? m_class->currentIndex() - 1
                                                            : static_cast<int>(likeliest - shapley.classes.begin()));
}

} // namespace rfs::ui
