#include "core/project/database.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/json.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <fmt/format.h>

namespace rfs {
namespace {

bool execute(QSqlQuery& query, const Database::Row& values)
{
    for (int i = 0; i < sizeOf(values); ++i) {
        // Through fromStdString an empty string would be bound as NULL.
        query.bindValue(i, values[i].empty() ? QStringLiteral("") : QString::fromStdString(values[i]));
    }
    return query.exec();
}

} // namespace

Database::Database(Path file)
    : m_file(std::move(file)), m_connection(std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase(
                                   QStringLiteral("QSQLITE"), QString::fromStdString(newUuid()))))
{
    const QFileInfo info(QString::fromStdString(m_file.string()));
    // Even reading in WAL mode creates files beside the database, which a read-only folder does not allow.
    const bool readOnly = !QFileInfo(info.absolutePath()).isWritable();
    m_connection->setDatabaseName(QUrl::fromLocalFile(info.absoluteFilePath()).toString(QUrl::FullyEncoded) +
                                  (readOnly ? "?immutable=1" : ""));
    m_connection->setConnectOptions(QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000"));
    try {
        if (!m_connection->open()) {
            fail(m_connection->lastError());
        }
        run("PRAGMA synchronous = FULL");
    } catch (const InputError&) {
        close();
        throw;
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    const QString name = m_connection->connectionName();
    m_connection.reset();
    QSqlDatabase::removeDatabase(name);
}

std::vector<Database::Row> Database::run(const char* sql, const Row& values)
{
    QSqlQuery query(*m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql) || !execute(query, values)) {
        fail(query.lastError());
    }
    std::vector<Row> rows;
    for (const int columns = query.record().count(); query.next();) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column) {
            row.push_back(query.value(column).toString().toStdString());
        }
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
    return rows;
}

void Database::runForEach(const char* sql, const std::vector<Row>& rows)
{
    QSqlQuery query(*m_connection);
    if (!query.prepare(sql) ||
        !std::all_of(rows.begin(), rows.end(), [&](const Row& row) { return execute(query, row); })) {
        fail(query.lastError());
    }
}

void Database::fail(const QSqlError& error) const
{
    enum SqliteCode { Generic = 1, Busy = 5, Corrupt = 11, NotADatabase = 26 };
    const std::string reason = (error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString();
    const int code = error.nativeErrorCode().toInt() % 256;
    if (code == Generic || code == Corrupt || code == NotADatabase) {
        throw damagedFile(m_file, reason);
    }
    if (code == Busy) {
        throw InputError({.file = m_file.string(),
                          .kind = "project-busy",
                          .cause = "Another program is writing to the project. Nothing was changed.",
                          .remedy = "Try again when it has finished."});
    }
    throw InputError({.file = m_file.string(),
                      .kind = "cannot-write",
                      .cause = fmt::format("Cannot use the project's database: {}. Nothing was changed.", reason),
                      .remedy = "Check the free space and the folder's permissions."});
}

} // namespace rfs
