#pragma once

#include "core/base/progress.h"

#include <memory>

class QNetworkAccessManager;

namespace rfs {

/// Blocking requests over one connection, on the thread that made it.
class HttpClient {
public:
    explicit HttpClient(const Progress& progress);
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// The body, cut off soon after `limit` bytes, or nothing if the server has no such file.
    /// Throws an InputError on any other failure, and Cancelled.
    [[nodiscard]] std::optional<std::string> get(const std::string& url, std::int64_t limit);

private:
    const Progress& m_progress;
    std::unique_ptr<QNetworkAccessManager> m_manager;
};

} // namespace rfs
