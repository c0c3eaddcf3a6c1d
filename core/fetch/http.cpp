#include "core/fetch/http.h"

#include "core/base/error.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>
#include <fmt/format.h>

#include <fcntl.h>
#include <unistd.h>

namespace rfs {

HttpClient::HttpClient(std::chrono::milliseconds patience) : m_manager(std::make_unique<QNetworkAccessManager>())
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    m_manager->setTransferTimeout(static_cast<int>(patience.count()));
}

HttpClient::~HttpClient() = default;

bool HttpClient::download(const std::string& url, const Path& file, std::int64_t limit,
                          const std::function<void(std::int64_t)>& onProgress)
{
    const QUrl address = QUrl(QString::fromStdString(url)).adjusted(QUrl::NormalizePathSegments);
    if (!QStringList{"http", "https", "file"}.contains(address.scheme())) {
        throw UsageError("A mirror's address must start with http://, https:// or file://.");
    }
    QFile output;
    const auto require = [&](bool written) {
        if (!written) {
            throw InputError({.file = file.string(),
                              .kind = "cannot-write",
                              .cause = fmt::format("Cannot write here: {}.", std::generic_category().message(errno)),
                              .remedy = "Check the free space and the folder's permissions."});
        }
    };
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666); // Qt needs UTF-8.
    require(descriptor >= 0 &&
            output.open(descriptor, QIODevice::Append | QIODevice::Unbuffered, QFile::AutoCloseHandle));
    require(output.size() < limit || output.resize(0));
    QNetworkRequest request(address);
    if (output.size() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(output.size()) + "-");
        request.setRawHeader("Accept-Encoding", "identity");
    }
    const std::unique_ptr<QNetworkReply> reply(m_manager->get(request));
    QEventLoop loop;
    QTimer watch;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, &QEventLoop::quit);
    watch.start(50);
    for (bool started = false, ended = false; !ended && output.size() <= limit;) {
        loop.exec();
        ended = reply->isFinished();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status < 300 && reply->bytesAvailable() > 0) {
            require(std::exchange(started, true) || status == 206 || output.resize(0));
            const QByteArray bytes = reply->readAll();
            require(output.write(bytes) == bytes.size());
        }
        onProgress(output.size());
    }
    if (reply->error() == QNetworkReply::ContentNotFoundError) {
        return false;
    }
    if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() == 416 && output.size() > 0) {
        require(output.resize(0)); // The server cannot go on from there, and never will.
        return download(url, file, limit, onProgress);
    }
    if (reply->error() != QNetworkReply::NoError) {
        const bool stalled = reply->error() == QNetworkReply::OperationCanceledError;
        throw InputError(
            {.file = url,
             .kind = "download-failed",
             .cause = fmt::format("The download failed: {}.",
                                  stalled ? "the server stopped answering" : reply->errorString().toStdString()),
             .remedy = "Check the connection and try again, or name a mirror. It resumes where it stopped."});
    }
    fsync(output.handle()); // So that the name which it gets next never stands for less, even after a power cut.
    return true;
}

} // namespace rfs
