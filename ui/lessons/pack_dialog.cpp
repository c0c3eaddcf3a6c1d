#include "ui/lessons/pack_dialog.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/teaching/pack.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"

#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QLocale>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

#include <set>

namespace rfs::ui {

namespace {

std::set<std::string> runsShownIn(const Lessons& lessons, const std::vector<RunInfo>& runs)
{
    std::set<std::string> ids;
    for (const Lesson& lesson : lessons) {
        for (const Bookmark& step : lesson.steps) {
            std::vector<std::string> names = step.rivals;
            names.push_back(step.run);
            for (const std::string& name : names) {
                if (const RunInfo* run = runCalled(runs, name); run != nullptr) {
                    ids.insert(run->id);
                }
            }
        }
    }
    return ids;
}

void startPacking(Session& session, const std::vector<std::string>& runs, const QString& file)
{
    session.jobs().addUserJob(
        PackDialog::tr("Pack the project"), [=, &session, workspace = session.project().workspace()](const Work& work) {
            return [=, &session, summary = writePack(workspace, runs, file.toStdString(), work.progress)] {
                Q_EMIT session.messages().announced(
                    PackDialog::tr("Wrote %1: %2 with %3.")
                        .arg(file, QLocale().formattedDataSize(summary.bytes, 1, QLocale::DataSizeSIFormat),
                             qs(counted(summary.runs, "run"))));
            };
        });
}

} // namespace

PackDialog::PackDialog(Session& session, const Lessons& lessons, QWidget* window) : QDialog(window)
{
    setWindowTitle(tr("Pack to hand out"));
    auto* list = new QListWidget;
    list->setObjectName("packedRuns");
    list->setAccessibleName(tr("The runs to pack"));
    const std::set<std::string> needed = runsShownIn(lessons, session.runs().all());
    for (const RunInfo& run : session.runs().all()) {
        const bool isSelected = session.runs().selected() != nullptr && session.runs().selected()->info.id == run.id;
        auto* item = new QListWidgetItem(runTitle(run, session.catalog()) +
                                         (needed.contains(run.id) ? tr(" (in a lesson)") : ""));
        item->setData(Qt::UserRole, qs(run.id));
        item->setCheckState(needed.contains(run.id) || isSelected ? Qt::Checked : Qt::Unchecked);
        list->insertItem(0, item);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("One file with the corpus, %1, the decision log with its authors' names, and the "
                                    "runs that you tick. It opens in RefScope on any machine, "
                                    "without a network. The corpus's licence goes with it.")
                                     .arg(qs(counted(sizeOf(lessons), "lesson")))));
    layout->addWidget(list);
    addButtons(this, tr("Pack…"));
    resize(560, 340);
    connect(this, &QDialog::accepted, this, [list, window, &session] {
        std::vector<std::string> runs;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                runs.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
            }
        }
        choosePath(window, Pick::NewFile, tr("Write the pack"), QString("handout") + kPackExtension,
                   [runs, &session](const QString& file) { startPacking(session, runs, file); });
    });
}

} // namespace rfs::ui
