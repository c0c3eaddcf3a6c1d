#pragma once

#include "core/fetch/download.h"

#include <QTcpServer>

namespace rfs::test {

/// A web server on the loopback interface, served by this thread's event loop. It also answers as a proxy, from its own
/// files.
class FileServer : public QTcpServer {
public:
    explicit FileServer(Path root);

    [[nodiscard]] std::string url() const;

    int served = 0;  ///< Files that were found.
    int skipped = 0; ///< Bytes that clients had already.
    /// May change the bytes that are sent after the header, which has announced the file's true length.
    std::function<void(std::string& body)> tamper;
    std::string movedTo;  ///< If set, every request is redirected to the same path there.
    bool stalls = false;  ///< Keeps the connection open after the bytes, and says no more.
    bool resumes = true;  ///< Otherwise it ignores a request for a range.
    int askedAsProxy = 0; ///< Requests that named a whole address.

private:
    void answer(QTcpSocket* socket);

    Path m_root;
};

/// The demo corpus, as a server of the checkout has it.
[[nodiscard]] Download demoDownload();

} // namespace rfs::test
