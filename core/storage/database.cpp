#include "core/storage/database.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/storage/json.h"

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
    try {
        // Even reading in WAL mode creates files beside the database. A read-only folder or a full disk does not allow
        // that, and beside a read-only file they would be read-only too, and stay so.
        const QFileInfo info(QString::fromStdString(m_file.string()));
        if (!QFileInfo(info.absolutePath()).isWritable() || (info.exists() && !info.isWritable())) {
            m_obstacle = "The project is read-only. Nothing was changed.";
        } else {
            try {
                open("", "PRAGMA synchronous = FULL");
                return;
            } catch (const InputError& error) {
                if (error.problem().kind != "cannot-write") {
                    throw;
                }
                m_obstacle = error.problem().cause;
            }
        }
        openForReading();
    } catch (const InputError&) {
        close();
        throw;
    }
}

void Database::open(const char* parameters, const char* first)
{
    m_connection->close();
    const QFileInfo info(QString::fromStdString(m_file.string()));
    m_connection->setDatabaseName(QUrl::fromLocalFile(info.absoluteFilePath()).toString(QUrl::FullyEncoded) +
                                  parameters);
    m_connection->setConnectOptions(QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000"));
    if (!m_connection->open()) {
        fail(m_connection->lastError());
    }
    run(first);
}

void Database::openForReading()
{
    // The latest decisions of a killed process are only in the write-ahead log, which an immutable database ignores.
    // In exclusive mode, SQLite keeps the log's index in memory.
    std::error_code error;
    const bool hasLog = std::filesystem::file_size(m_file.string() + "-wal", error) > 0 && !error;
    open(hasLog ? "?mode=ro&vfs=unix-none" : "?immutable=1", "PRAGMA locking_mode = EXCLUSIVE");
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
                      .cause = m_obstacle.empty()
                                   ? fmt::format("Cannot use the project's database: {}. Nothing was changed.", reason)
                                   : m_obstacle,
                      .remedy = "Check the free space and the folder's permissions."});
}

} // namespace rfs
