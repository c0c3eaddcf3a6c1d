#include "ui/window/file_actions.h"

#include "core/annotation/change_list.h"
#include "core/annotation/log_file.h"
#include "core/annotation/revised_files.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/fetch/download.h"
#include "core/fetch/resources.h"
#include "core/report/report.h"
#include "core/workflows/colleague_log.h"
#include "core/workflows/exporting.h"
#include "core/workflows/run_report.h"
#include "ui/review/sheet_dialog.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/run_title.h"
#include "ui/shared/strings.h"
#include "ui/window/fetch_dialog.h"
#include "ui/window/language_dialog.h"
#include "ui/window/project_title.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTimer>
#include <QUrl>
#include <QWidget>

namespace rfs::ui {

namespace {

QString placeKey(const Session& session)
{
    return "places/" + qs(sha256(session.project().folder().string()).substr(0, 16));
}

} // namespace

FileActions::FileActions(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

void FileActions::interrupt(const std::function<void()>& action)
{
    if (m_session.training().isTraining()) {
        confirm(m_window, tr("A model is being trained. Stop it? Your decisions and finished runs are saved."),
                tr("Stop training"), action);
    } else if (wouldLoseWork()) {
        confirm(
            m_window,
            tr("“%1” has not finished. Stop it? Your decisions and runs are saved, and nothing half-written is left.")
                .arg(m_session.jobs().userJobs().first()),
            tr("Stop it"), action);
    } else {
        action();
    }
}

void FileActions::open(const QString& path)
{
    interrupt([this, path] { m_session.project().open(path.toStdString()); });
}

void FileActions::openFolder()
{
    choosePath(m_window, Pick::Folder, tr("Open a project or a corpus's folder"), {},
               std::bind_front(&FileActions::open, this));
}

void FileActions::openFile()
{
    choosePath(m_window, Pick::File, tr("Open a pack, or one corpus file"), {},
               std::bind_front(&FileActions::open, this));
}

void FileActions::chooseRelease(const QStringList& choices)
{
    auto* dialog = new QInputDialog(m_window);
    dialog->setWindowTitle(tr("Choose a release"));
    dialog->setLabelText(tr("This folder holds several releases, which must not be merged. Open which?"));
    dialog->setComboBoxItems(choices);
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    connect(dialog, &QInputDialog::textValueSelected, this, &FileActions::open);
    showModal(dialog);
}

void FileActions::get(const Download& download)
{
    auto* dialog = new FetchDialog(download, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, download] {
        m_session.jobs().addUserJob(
            tr("Download %1").arg(qs(download.title)),
            [this, download, folder = dialog->folder(), mirror = dialog->mirror()](const Work& work) {
                return [this, fetched = fetchWithExtras(download, folder, mirror, work.progress)] {
                    open(qs(fetched.folder.string()));
                    if (!fetched.warning.empty()) {
                        Q_EMIT m_session.messages().failed(qs(fetched.warning));
                    }
                };
            });
    });
    showModal(dialog);
}

void FileActions::saveProjectAs()
{
    choosePath(m_window, Pick::NewFolder, tr("Copy the project to a new folder"), "refscope-project",
               [this](const QString& folder) {
                   interrupt([this, folder] {
                       m_session.project().openWith([catalog = &m_session.catalog(),
                                                     project = m_session.project().workspace().project(),
                                                     folder](const Work& work) {
                           return Workspace(*catalog, project.copyTo(folder.toStdString()), work);
                       });
                   });
               });
}

void FileActions::relocateCorpus(const QString& project)
{
    m_session.messages().attempt([&] {
        const Project moved(project.toStdString());
        const bool isFile = std::ranges::any_of(
            m_session.catalog().formats, [&](const auto& format) { return format->fitsName(moved.corpusLocation()); });
        choosePath(m_window, isFile ? Pick::File : Pick::Folder, tr("Where is the project's corpus now?"), {},
                   [this, moved](const QString& corpus) {
                       interrupt([this, moved, corpus] {
                           m_session.project().openWith(std::bind_front(
                               Workspace::relocate, std::cref(m_session.catalog()), moved, Path(corpus.toStdString())));
                       });
                   });
    });
}

void FileActions::askLanguage()
{
    interrupt([this] { showModal(new LanguageDialog(m_session, m_window)); });
}

void FileActions::exportCorpus(const std::string& format)
{
    const AnnotatedCorpus data = m_session.project().data();
    const bool isInPlace = format == kOwnFormat &&
                           dynamic_cast<const InPlaceFormat*>(&m_session.catalog().formatOf(data.corpus())) != nullptr;
    if (!isInPlace || !data.corpus().unedited) {
        writeCorpus(format);
        return;
    }
    m_session.jobs().add([this, data](const Work& work) -> std::function<void()> {
        try {
            work.progress.begin("Checking the edits");
            static_cast<void>(reviseFiles(data, m_session.catalog().formatOf(data.corpus()), work.progress));
            return [this] { writeCorpus(std::string(kOwnFormat)); };
        } catch (const InputError& error) {
            if (error.problem().kind != "cannot-hold-edit") {
                throw;
            }
            return [this, cause = qs(error.problem().cause)] {
                confirm(m_window, tr("%1\n\nJSON Lines holds every edit.").arg(cause), tr("Export as JSON Lines…"),
                        [this] { writeCorpus("jsonl"); });
            };
        }
    });
}

void FileActions::writeCorpus(const std::string& format)
{
    choosePath(m_window, Pick::NewFolder, tr("Export the corrected corpus to a new folder"), "corrected",
               [this, format](const QString& folder) {
                   m_session.jobs().addUserJob(
                       tr("Export the corpus"),
                       [this, folder, format, workspace = m_session.project().workspace()](const Work& work) {
                           return [this, folder, format,
                                   result = exportProject(workspace, format, folder.toStdString(), work.progress)] {
                               const QString news =
                                   tr("Exported %1 to %2, with %3.")
                                       .arg(qs(counted(result.files, "file")), folder, qs(result.describe()));
                               Q_EMIT m_session.messages().announced(news);
                               if (format != "jsonl" && !result.lost.empty()) {
                                   auto* box = new QMessageBox(QMessageBox::Information, tr("Exported"),
                                                               news + "\n\n" + qs(describeLosses(result)),
                                                               QMessageBox::Ok, m_window);
                                   box->setTextFormat(Qt::PlainText);
                                   showModal(box);
                               }
                           };
                       });
               });
}

void FileActions::exportReport()
{
    const RunInfo run = m_session.runs().selected()->info;
    choosePath(
        m_window, Pick::NewFile, tr("Export a report on the run"), runName(run).replace('/', '-') + ".html",
        [this, run](const QString& file) {
            m_session.jobs().addUserJob(
                tr("Write the report"), [=, this, workspace = m_session.project().workspace()](const Work& work) {
                    requireOutsideCorpus(workspace.data().corpus(), file.toStdString());
                    writeReportPage(reportOnRun(workspace, run, work), file.toStdString());
                    return [this, file] {
                        confirm(m_window, tr("Wrote %1. It needs no other file.").arg(file), tr("Open the report"),
                                [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
                    };
                });
        });
}

void FileActions::exportChanges()
{
    choosePath(m_window, Pick::NewFile, tr("Export the change list"), "changes.csv", [this](const QString& file) {
        m_session.messages().attempt([&] {
            const int rows = rfs::exportChanges(m_session.project().workspace().log().state(), file.toStdString());
            Q_EMIT m_session.messages().announced(tr("Wrote %1 to %2.").arg(qs(counted(rows, "row")), file));
        });
    });
}

void FileActions::exportLog()
{
    choosePath(m_window, Pick::NewFile, tr("Export your decision log"), "decisions.jsonl", [this](const QString& file) {
        m_session.messages().attempt([&] {
            requireOutsideCorpus(m_session.project().corpus(), file.toStdString());
            const int count = writeLogFile(file.toStdString(), m_session.project().workspace().log().batches());
            Q_EMIT m_session.messages().announced(tr("Wrote %1 to %2.").arg(qs(counted(count, "decision")), file));
        });
    });
}

void FileActions::importSheet()
{
    choosePath(m_window, Pick::File, tr("Import a sheet of labels"), {},
               [this](const QString& file) { showModal(new SheetDialog(m_session, file.toStdString(), m_window)); });
}

void FileActions::importLog()
{
    choosePath(m_window, Pick::File, tr("Import a colleague's decision log or project.sqlite"), {},
               [this](const QString& file) {
                   const bool imported = m_session.project().importWith([&](DecisionLog& log) {
                       const int added = log.import(readColleagueLog(file.toStdString()));
                       Q_EMIT m_session.messages().announced(
                           tr("Imported %1. No label has changed.").arg(qs(counted(added, "new decision"))));
                       return DecisionLog::Outcome();
                   });
                   if (imported) {
                       Q_EMIT logImported();
                   }
               });
}

QStringList FileActions::recentProjects()
{
    QStringList projects = QSettings().value("recent").toStringList();
    projects.removeIf([](const QString& path) { return !Project::isAt(path.toStdString()); });
    return projects;
}

void FileActions::rememberProject()
{
    const QString folder = qs(m_session.project().folder().string());
    QStringList projects = QSettings().value("recent").toStringList();
    projects.removeAll(folder);
    projects.prepend(folder);
    QSettings().setValue("recent", projects.mid(0, 10));
}

void FileActions::rememberPlace()
{
    if (m_session.project().isOpen()) {
        QSettings().setValue(
            placeKey(m_session),
            QStringList{qs(m_session.runs().chosenId()),
                        qs(m_session.project().corpus().mentions[m_session.selection().mention()].id)});
    }
}

void FileActions::restorePlace()
{
    const QStringList place = QSettings().value(placeKey(m_session)).toStringList();
    const std::string id = place.value(1).toStdString();
    const std::vector<Mention>& mentions = m_session.project().corpus().mentions;
    const auto mention =
        std::find_if(mentions.begin(), mentions.end(), [&](const Mention& one) { return one.id == id; });
    if (mention != mentions.end()) {
        m_session.selection().selectMention(static_cast<int>(mention - mentions.begin()));
    }
    const std::vector<RunInfo>& runs = m_session.runs().all();
    if (std::any_of(runs.begin(), runs.end(), [&](const RunInfo& run) {
            return qs(run.id) == place.value(0) && run.fits(m_session.project().corpus().scheme);
        })) {
        m_session.runs().select(place[0].toStdString());
    }
}

QList<RecentProject> FileActions::titledProjects()
{
    QList<RecentProject> projects;
    for (const QString& folder : recentProjects()) {
        try {
            const Project project(folder.toStdString());
            const Path place =
                isWithin(project.folder(), userDataFolder()) ? project.corpusLocation() : project.folder();
            projects.push_back({projectTitle(project), qs(shownPath(place)), folder});
        } catch (const InputError&) {
            projects.push_back({tr("A project that cannot be read"), folder, folder});
        }
    }
    return projects;
}

void FileActions::fillRecentMenu(QMenu* menu)
{
    menu->clear();
    for (const RecentProject& project : titledProjects()) {
        menu->addAction(withoutMnemonics(QString("%1 (%2)").arg(project.title, project.place)), this,
                        [this, project] { open(project.folder); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("None"))->setEnabled(false);
    }
}

} // namespace rfs::ui
