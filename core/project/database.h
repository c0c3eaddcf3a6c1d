#pragma once

#include "core/base/files.h"

#include <memory>
#include <vector>

class QSqlDatabase;
class QSqlError;

namespace rfs {

/// A short-lived connection to an SQLite file, on the thread that opened it. Values are always bound, never pasted
/// into SQL. Every failure is an InputError, and a transaction that was not committed is rolled back.
class Database {
public:
    using Row = std::vector<std::string>;

    explicit Database(Path file);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    std::vector<Row> run(const char* sql, const Row& values = {});
    void runForEach(const char* sql, const std::vector<Row>& rows);

    /// Waits some seconds for another writer. Readers are never blocked.
    void begin() { run("BEGIN IMMEDIATE"); }
    /// When this returns, the transaction is on the disk.
    void commit() { run("COMMIT"); }

private:
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    Path m_file;
    std::unique_ptr<QSqlDatabase> m_connection;
};

} // namespace rfs
