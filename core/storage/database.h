#pragma once

#include "core/storage/files.h"

#include <memory>
#include <vector>

class QSqlDatabase;
class QSqlError;

namespace rfs {

/// A Database is a short-lived connection to an SQLite file, on the thread that opened it. Values are always bound,
/// never pasted into SQL. Every failure is an InputError, and a transaction that was not committed is rolled back. In a
/// read-only folder or on a full disk it can still be read.
class Database {
public:
    using Row = std::vector<std::string>;

    explicit Database(Path file);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    std::vector<Row> run(const char* sql, const Row& values = {});
    void runForEach(const char* sql, const std::vector<Row>& rows);

    /// Returns the version of the format, which SQLite keeps as "user_version".
    [[nodiscard]] int version();
    /// Writes a compact copy to a file that must not exist.
    void copyTo(const Path& copy);

    /// Waits some seconds for another writer.
    void begin() { run("BEGIN IMMEDIATE"); }
    /// When this returns, the transaction is on the disk.
    void commit() { run("COMMIT"); }

private:
    /// Opens the connection with these parameters of SQLite's URI, and runs the statement.
    void open(const char* parameters, const char* first);
    void openForReading();
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    Path m_file;
    std::unique_ptr<QSqlDatabase> m_connection;
    std::string m_obstacle; ///< Why it is open for reading only; empty if it can be written.
};

} // namespace rfs
