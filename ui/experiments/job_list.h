#pragma once

#include "ui/session/job_queue.h"

#include <QWidget>

namespace rfs::ui {

/// The running job and those that wait, each of which can be taken out. Hidden while there is at most one.
class JobList : public QWidget {
    Q_OBJECT

public:
    explicit JobList(JobQueue& jobs);
};

} // namespace rfs::ui
