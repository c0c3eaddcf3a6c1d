#include "tests/support/file_server.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <fmt/format.h>

namespace rfs::test {

FileServer::FileServer(Path root) : m_root(std::move(root))
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { answer(socket); });
    });
}

std::string FileServer::url() const
{
    return fmt::format("http://127.0.0.1:{}", serverPort());
}

void FileServer::answer(QTcpSocket* socket)
{
    if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
        return;
    }
    const QString request = socket->readAll();
    const Path file = m_root / request.split(' ').at(1).mid(1).toStdString();
    const bool found = std::filesystem::is_regular_file(file);
    const int from = QRegularExpression("[Rr]ange: bytes=(\\d+)-").match(request).captured(1).toInt();
    skipped += found ? from : 0;
    std::string body = found ? readFile(file).substr(from) : "";
    const char* status = from > 0 ? "206 Partial Content" : "200 OK";
    const std::string header = fmt::format("HTTP/1.1 {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                                           found ? status : "404 Not Found", body.size());
    served += found ? 1 : 0;
    if (found && tamper) {
        tamper(body);
    }
    socket->write(QByteArray::fromStdString(header + body));
    socket->disconnectFromHost();
}

} // namespace rfs::test
