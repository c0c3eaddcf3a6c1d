#include "core/fetch/http.h"

#include "core/base/error.h"
#include "core/base/system.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>
#include <fmt/format.h>

namespace rfs {
namespace {

constexpr int kMostRedirects = 20;
constexpr int kMostWaits = 6;
constexpr int kLongestWait = 600; ///< In seconds.

int statusOfReply(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool haveSameOrigin(const QUrl& a, const QUrl& b)
{
    const int usualPort = a.scheme() == "https" ? 443 : 80;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

/// The hub says "t=SECONDS" in RateLimit, and other servers say it in Retry-After. Otherwise the waits double.
int secondsToWait(const QNetworkReply& reply, int waits)
{
    const QString advice =
        reply.hasRawHeader("Retry-After") ? ";t=" + reply.rawHeader("Retry-After") : reply.rawHeader("RateLimit");
    const QString seconds = QRegularExpression(R"(; *t=(\d{1,6}))").match(advice).captured(1);
    return std::min(kLongestWait, seconds.isEmpty() ? 1 << waits : seconds.toInt());
}

InputError failureOfReply(const std::string& url, const QNetworkReply& reply)
{
    const int status = statusOfReply(reply);
    // Qt's own words repeat the address, which after a redirect may hold a signature.
    const std::string reason = reply.error() == QNetworkReply::OperationCanceledError ? "the server stopped answering"
                               : status == 429 ? "the server goes on saying that there are too many requests (429)"
                               : status >= 400 ? fmt::format("the server answered with the status {}", status)
                               : status >= 300 ? "the server redirects without end, or to an insecure address"
                                               : reply.errorString().toStdString();
    return InputError({.file = url,
                       .kind = "download-failed",
                       .cause = fmt::format("The download failed: {}.", reason),
                       .remedy = "Check the connection and try again, or name a mirror. It resumes where it stopped."});
}

QNetworkRequest requestFor(const std::string& url)
{
    const QUrl address = QUrl(QString::fromStdString(url)).adjusted(QUrl::NormalizePathSegments);
    if (!QStringList{"http", "https", "file"}.contains(address.scheme())) {
        throw UsageError("A mirror's address must start with http://, https:// or file://.");
    }
    return QNetworkRequest(address);
}

} // namespace

HttpClient::HttpClient(std::chrono::milliseconds patience) : m_manager(std::make_unique<QNetworkAccessManager>())
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    m_manager->setTransferTimeout(static_cast<int>(patience.count()));
}

HttpClient::~HttpClient() = default;

void HttpClient::authorise(const std::string& address, const std::string& token)
{
    m_trusted = address;
    m_token = token;
}

std::unique_ptr<QNetworkReply> HttpClient::exchange(QNetworkRequest request, bool isHead,
                                                    const std::function<bool(QNetworkReply&)>& poll)
{
    // Qt's own redirects would take the token along to any host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QEventLoop loop;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, &QEventLoop::quit);
    watch.start(50);
    for (int redirects = 0, waits = 0;;) {
        const QUrl address = request.url();
        const bool isTrusted = !m_token.empty() && haveSameOrigin(address, QUrl(QString::fromStdString(m_trusted)));
        request.setRawHeader("Authorization",
                             isTrusted ? QByteArray::fromStdString("Bearer " + m_token) : QByteArray());
        std::unique_ptr<QNetworkReply> reply(isHead ? m_manager->head(request) : m_manager->get(request));
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        for (bool ended = false; !ended;) {
            loop.exec();
            ended = reply->isFinished();
            ended = !poll(*reply) || ended;
        }
        const int status = statusOfReply(*reply);
        const QUrl next = address.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        const bool mayFollow =
            isHead ? haveSameOrigin(address, next)
                   : next.scheme() == "https" || (next.scheme() == "http" && address.scheme() == "http");
        if (status / 100 == 3 && reply->hasRawHeader("Location") && mayFollow && ++redirects <= kMostRedirects &&
            !(isHead && reply->hasRawHeader("X-Linked-Etag"))) {
            request.setUrl(next);
        } else if (status == 429 && waits < kMostWaits) {
            const int seconds = secondsToWait(*reply, waits++);
            for (const Stopwatch waited; waited.seconds() < seconds; poll(*reply)) {
                loop.exec();
            }
        } else {
            return reply;
        }
    }
}

HttpClient::Answer HttpClient::head(const std::string& url, const Listener& onProgress)
{
    QNetworkRequest request = requestFor(url);
    request.setRawHeader("Accept-Encoding", "identity");
    const auto reply = exchange(request, true, [&](QNetworkReply& /*reply*/) {
        onProgress(0);
        return true;
    });
    Answer answer{statusOfReply(*reply)};
    if (answer.status == 0 || answer.status == 429 || answer.status >= 500) {
        throw failureOfReply(url, *reply);
    }
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        answer.headers[name.toLower().toStdString()] = value.toStdString();
    }
    return answer;
}

bool HttpClient::download(const std::string& url, const Path& file, std::int64_t limit, const Listener& onProgress)
{
    QNetworkRequest request = requestFor(url);
    const os::File opened(file, os::File::Mode::Append);
    QFile output;
    const auto require = [&](bool written) {
        if (!written) {
            throw InputError({.file = file.string(),
                              .kind = "cannot-write",
                              .cause = fmt::format("Cannot write here: {}.", std::generic_category().message(errno)),
                              .remedy = "Check the free space and the folder's permissions."});
        }
    };
    require(opened.isOpen() && output.open(opened.descriptor(), QIODevice::Append | QIODevice::Unbuffered));
    require(output.size() < limit || output.resize(0));
    if (output.size() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(output.size()) + "-");
        request.setRawHeader("Accept-Encoding", "identity");
    }
    bool started = false;
    const auto reply = exchange(request, false, [&](QNetworkReply& current) {
        if (const int status = statusOfReply(current); status < 300 && current.bytesAvailable() > 0) {
            require(std::exchange(started, true) || status == 206 || output.resize(0));
            const QByteArray bytes = current.readAll();
            require(output.write(bytes) == bytes.size());
        }
        onProgress(output.size());
        return output.size() <= limit;
    });
    if (reply->error() == QNetworkReply::ContentNotFoundError) {
        return false;
    }
    if (statusOfReply(*reply) == 416 && output.size() > 0) {
        require(output.resize(0)); // The server cannot go on from there, and never will.
        return download(url, file, limit, onProgress);
    }
    if (reply->error() != QNetworkReply::NoError || statusOfReply(*reply) >= 300) {
        throw failureOfReply(url, *reply);
    }
    fsync(output.handle()); // So that the name which it gets next never stands for less, even after a power cut.
    return true;
}

} // namespace rfs
