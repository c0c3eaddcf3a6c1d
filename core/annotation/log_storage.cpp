#include "core/annotation/log_storage.h"

#include "core/base/containers.h"
#include "core/storage/json.h"

#include <fmt/format.h>

namespace rfs {

std::vector<DecisionBatch> readBatches(Database& database, const Path& file, int known)
{
    std::vector<DecisionBatch> batches;
    for (Database::Row& row : database.run("SELECT number, uuid, kind, target, author, time, reason, scope, imported "
                                           "FROM batches WHERE number > ? ORDER BY number",
                                           {std::to_string(known)})) {
        const auto kind = batchKindNamed(row[2]);
        if (!kind || row[0] != std::to_string(known + sizeOf(batches) + 1)) {
            throw damagedFile(file, fmt::format("batch {} of the decision log is out of place", row[0]));
        }
        DecisionBatch& batch =
            batches.emplace_back(DecisionBatch{row[1], *kind, row[3], row[4], row[5], row[6], row[7], row[8] == "1"});
        for (Database::Row& fields : database.run("SELECT mention, entity, expression, verdict, old_form, new_form "
                                                  "FROM decisions WHERE batch = ? ORDER BY rowid",
                                                  {row[0]})) {
            const auto verdict = verdictNamed(fields[3]);
            if (!verdict) {
                throw damagedFile(file, fmt::format(R"(batch {} has the unknown verdict "{}")", row[0], fields[3]));
            }
            batch.decisions.push_back(
                {std::move(fields[0]), std::move(fields[1]), std::move(fields[2]), *verdict, fields[4], fields[5]});
        }
    }
    return batches;
}

void writeBatches(Database& database, const std::vector<DecisionBatch>& batches, int known)
{
    std::vector<Database::Row> heads;
    std::vector<Database::Row> rows;
    for (const DecisionBatch& batch : batches) {
        const std::string number = std::to_string(++known);
        heads.push_back({number, batch.uuid, nameOf(batch.kind), batch.target, batch.author, batch.time, batch.reason,
                         batch.scope, batch.imported ? "1" : "0"});
        for (const Decision& decision : batch.decisions) {
            rows.push_back({number, decision.mention, decision.entity, decision.expression, nameOf(decision.verdict),
                            decision.oldForm, decision.newForm});
        }
    }
    database.runForEach("INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", heads);
    database.runForEach("INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?)", rows);
}

} // namespace rfs
