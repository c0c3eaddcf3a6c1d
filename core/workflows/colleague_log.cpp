#include "core/workflows/colleague_log.h"

#include "core/annotation/log_file.h"
#include "core/annotation/log_storage.h"
#include "core/project/project.h"

namespace rfs {

std::vector<DecisionBatch> readColleagueLog(const Path& source)
{
    if (!Project::isAt(source)) {
        return readLogFile(source);
    }
    const Path file = Project(source).databaseFile();
    Database database(file);
    std::vector<DecisionBatch> batches = readBatches(database, file, 0);
    std::erase_if(batches, [](const DecisionBatch& batch) { return batch.imported; });
    return batches;
}

} // namespace rfs
