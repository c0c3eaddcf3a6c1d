#include "tests/support/file_server.h"

#include "tests/support/harness.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QUrl>
#include <fmt/format.h>

namespace rfs::test {

FileServer::FileServer(Path root) : m_root(std::move(root))
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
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
    const QUrl address(request.split(' ').at(1));
    askedAsProxy += address.isRelative() ? 0 : 1;
    if (!movedTo.empty()) {
        socket->write(
            fmt::format("HTTP/1.1 302 Found\r\nLocation: {}{}\r\nContent-Length: 5\r\nConnection: close\r\n\r\nMoved",
                        movedTo, address.path().toStdString())
                .c_str());
        socket->disconnectFromHost();
        return;
    }
    const Path file = m_root / address.path().mid(1).toStdString();
    const bool found = std::filesystem::is_regular_file(file);
    const int from = resumes ? QRegularExpression("[Rr]ange: bytes=(\\d+)-").match(request).captured(1).toInt() : 0;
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
    if (!stalls) {
        socket->disconnectFromHost();
    }
}

Download demoDownload()
{
    Download download{.name = "demo", .subpath = "resources/demo"};
    for (const SourceFile& file : demo().corpus().files) {
        download.files.push_back({file.name, std::ssize(readFile(demo().corpus().folder / file.name)), file.checksum});
    }
    return download;
}

} // namespace rfs::test
