#pragma once

#include "core/base/progress.h"
#include "core/storage/files.h"

#include <memory>

class QNetworkAccessManager;

namespace rfs {

/// An HttpClient makes blocking requests over one connection, on the thread that made it. They follow redirects, except
/// from https to http, and go through the proxy that the system or http_proxy, https_proxy and no_proxy name.
class HttpClient {
public:
    /// A request fails once the server has been silent for so long.
    explicit HttpClient(std::chrono::milliseconds patience = std::chrono::seconds(30));
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// Streams the body into `file`, going on after what is there if the server can, and stops soon after `limit`
    /// bytes. `onProgress` gets the file's size often, and may throw. Returns false if the server has no such file,
    /// and throws an InputError on any other failure.
    [[nodiscard]] bool download(const std::string& url, const Path& file, std::int64_t limit,
                                const std::function<void(std::int64_t)>& onProgress);

private:
    std::unique_ptr<QNetworkAccessManager> m_manager;
};

} // namespace rfs
