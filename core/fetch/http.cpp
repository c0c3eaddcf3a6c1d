#include "core/fetch/http.h"

#include "core/base/error.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <fmt/format.h>

namespace rfs {

HttpClient::HttpClient(const Progress& progress)
    : m_progress(progress), m_manager(std::make_unique<QNetworkAccessManager>())
{
    m_manager->setTransferTimeout(30'000);
}

HttpClient::~HttpClient() = default;

std::optional<std::string> HttpClient::get(const std::string& url, std::int64_t limit)
{
    const QUrl address(QString::fromStdString(url));
    if (!QStringList{"http", "https", "file"}.contains(address.scheme())) {
        throw UsageError("A mirror's address must start with http://, https:// or file://.");
    }
    const std::unique_ptr<QNetworkReply> reply(m_manager->get(QNetworkRequest(address)));
    QEventLoop loop;
    QTimer watch;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, &QEventLoop::quit);
    watch.start(50);
    while (!reply->isFinished() && reply->bytesAvailable() <= limit) {
        loop.exec();
        m_progress.check();
    }
    if (reply->error() == QNetworkReply::ContentNotFoundError) {
        return std::nullopt;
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
    return reply->read(limit + 1).toStdString();
}

} // namespace rfs
