#pragma once

#include "core/base/files.h"

#include <QTcpServer>

namespace rfs::test {

/// A web server on the loopback interface, served by this thread's event loop.
class FileServer : public QTcpServer {
public:
    explicit FileServer(Path root);

    [[nodiscard]] std::string url() const;

    int served = 0;  ///< Files that were found.
    int skipped = 0; ///< Bytes that clients had already.
    /// May change the bytes that are sent after the header, which has announced the file's true length.
    std::function<void(std::string& body)> tamper;

private:
    void answer(QTcpSocket* socket);

    Path m_root;
};

} // namespace rfs::test
