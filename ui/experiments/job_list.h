#pragma once

#include "ui/session/job_queue.h"

#include <QWidget>

namespace rfs::ui {

/// The JobList shows the running job and those that wait, each of which can be taken out. It is hidden while there is
/// at most one.
class JobList : public QWidget {
    Q_OBJECT

public:
    explicit JobList(JobQueue& jobs);
};

} // namespace rfs::ui
