#include "core/storage/database.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/storage/json.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <fmt/format.h>

namespace rfs {
namespace {

QString uriOf(const Path& file)
{
    return "file://" + QString::fromLatin1(QByteArray::fromStdString(resolved(file).string()).toPercentEncoding("/"));
}

bool execute(QSqlQuery& query, const Database::Row& values)
{
    for (int i = 0; i < sizeOf(values); ++i) {
        const QByteArrayView bytes(values[i].data(), std::ssize(values[i]));
        // A path need not be UTF-8. Through fromUtf8 an empty string would be bound as NULL.
        query.bindValue(i, !bytes.isValidUtf8()
                               ? QVariant(bytes.toByteArray())
                               : QVariant(bytes.empty() ? QStringLiteral("") : QString::fromUtf8(bytes)));
    }
    return query.exec();
}

} // namespace

Database::Database(Path file)
    : m_file(std::move(file)), m_connection(std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase(
                                   QStringLiteral("QSQLITE"), QString::fromStdString(newUuid()))))
{
    try {
        const auto isReadOnly = [](const Path& path) { return !os::mayWrite(path) && errno != ENOENT; };
        if (isReadOnly(resolved(m_file).parent_path()) || isReadOnly(m_file)) {
            m_obstacle = "The project is read-only. Nothing was changed.";
        } else {
            try {
                open("", "PRAGMA synchronous = EXTRA");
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
    m_connection->setDatabaseName(uriOf(m_file) + parameters);
    m_connection->setConnectOptions(QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000"));
    if (!m_connection->open()) {
        fail(m_connection->lastError());
    }
    run(first);
}

void Database::openForReading()
{
    // Format 1 has a write-ahead log, and reading it in the usual way would create files beside it. The latest
    // decisions of a killed process are only in that log, which an immutable database ignores. In exclusive mode,
    // SQLite keeps the log's index in memory.
    std::error_code error;
    const bool hasLog = std::filesystem::file_size(m_file.string() + "-wal", error) > 0 && !error;
    open(hasLog ? "?mode=ro&vfs=unix-none" : "?immutable=1", "PRAGMA locking_mode = EXCLUSIVE");
    if (!hasLog && version() > 1) {
        open("?mode=ro", "PRAGMA user_version"); // This takes locks, since another user may be writing.
    }
}

int Database::version()
{
    return parseInteger(run("PRAGMA user_version").at(0).at(0)).value_or(0);
}

void Database::copyTo(const Path& copy)
{
    run("VACUUM INTO ?", {uriOf(copy).toStdString() + "?mode=rwc"});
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
            row.push_back(query.value(column).toByteArray().toStdString());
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
