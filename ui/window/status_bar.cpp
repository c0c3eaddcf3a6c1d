#include "ui/window/status_bar.h"

#include "ui/shared/strings.h"

#include <QLabel>
#include <QProgressBar>
#include <QRegularExpression>
#include <QToolButton>

namespace rfs::ui {

StatusBar::StatusBar(Session& session)
{
    QLabel* stage = plainLabel();
    stage->setWordWrap(false);
    stage->setObjectName("jobStage");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setFixedWidth(160);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(tr("Cancel"));
    setMinimumHeight(cancel->sizeHint().height() + 6); // So that nothing jumps when a job starts.
    for (QWidget* part : std::initializer_list<QWidget*>{stage, bar, cancel}) {
        addPermanentWidget(part);
        part->hide();
        connect(&session.jobs(), &JobQueue::busyChanged, part, &QWidget::setVisible);
    }
    connect(&session.jobs(), &JobQueue::busyChanged, stage, &QLabel::clear);
    connect(&session.jobs(), &JobQueue::progressed, this, [=](const ProgressState& state) {
        QStringList parts{qs(state.stage), qs(state.detail)};
        if (state.secondsLeft) {
            parts << tr("%1 left").arg(qs(formatDuration(*state.secondsLeft)));
        }
        parts.removeAll(QString());
        stage->setText(parts.join(", "));
        bar->setValue(qRound(100 * state.fraction));
    });
    connect(cancel, &QToolButton::clicked, this, [this, &session] {
        session.jobs().cancel();
        showMessage(tr("Cancelled."));
    });
    connect(&session.messages(), &Messages::announced, this, [this](const QString& message) {
        // Quoted words that run from the right would draw the numbers after them into the quotation.
        showMessage(closedUp(message).replace(QRegularExpression(R"(“([^”]*[\p{Hebrew}\p{Arabic}][^”]*)”)"),
                                              "“\u2068\\1\u2069”"));
    });
    connect(&session.project(), &OpenProject::closing, this, &QStatusBar::clearMessage);
}

} // namespace rfs::ui
