#include "core/fetch/download.h"

#include "core/base/error.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/fetch/http.h"

#include <fmt/format.h>

namespace rfs {
namespace {

bool isIntact(const Path& path, const RemoteFile& file)
{
    std::error_code ignored;
    return std::filesystem::file_size(path, ignored) == static_cast<std::uintmax_t>(file.bytes) &&
           sha256(readFile(path)) == file.sha256;
}

/// The addresses under which the files may lie, the likeliest first.
std::vector<std::string> basesOf(const Download& download, std::string mirror)
{
    if (mirror.empty()) {
        return {fmt::format("{}/{}/", download.origin, download.subpath)};
    }
    if (!mirror.ends_with('/')) {
        mirror += '/';
    }
    const std::string whole = download.subpath + "/";
    std::vector<std::string> bases;
    for (std::size_t at = 0; at < whole.size(); at = whole.find('/', at) + 1) {
        bases.push_back(mirror + whole.substr(at));
    }
    bases.push_back(mirror);
    return bases;
}

/// Drops the bases that lack the file, so that only the first file pays for the search.
std::string fetchFile(HttpClient& client, std::vector<std::string>& bases, const RemoteFile& file)
{
    const std::string first = bases.front() + file.name;
    for (; !bases.empty(); bases.erase(bases.begin())) {
        auto content = client.get(bases.front() + file.name, file.bytes);
        if (!content) {
            continue;
        }
        if (sha256(*content) != file.sha256) {
            throw InputError({.file = bases.front() + file.name,
                              .kind = "wrong-checksum",
                              .cause = "The server sent something other than the pinned file: its checksum differs.",
                              .remedy = "Try again, or use another mirror. The files that have arrived are kept."});
        }
        bases.resize(1);
        return std::move(*content);
    }
    throw InputError({.file = first,
                      .kind = "download-failed",
                      .cause = "The server does not have this file.",
                      .remedy = "Check that the mirror holds a copy of the repository."});
}

void moveInto(const Path& folder, const Path& staging, const std::vector<RemoteFile>& files)
{
    std::error_code ignored;
    if (!std::filesystem::exists(folder, ignored)) {
        movePath(staging, folder);
        return;
    }
    for (const RemoteFile& file : files) {
        const Path place = folder / file.name;
        Path aside = place;
        while (!isVacant(aside)) {
            aside += ".changed";
        }
        createFolder(place.parent_path());
        if (aside != place) {
            movePath(place, aside);
        }
        movePath(staging / file.name, place);
    }
    std::filesystem::remove_all(staging, ignored);
}

} // namespace

std::int64_t Download::bytes() const
{
    std::int64_t total = 0;
    for (const RemoteFile& file : files) {
        total += file.bytes;
    }
    return total;
}

Download webNlgDownload()
{
    Download download{
        .name = "webnlg-v1.5",
        .title = "WebNLG v1.5",
        .credit = "WebNLG is by Gardent et al. (2017), enriched by Castro Ferreira et al. (2018). Its licence is "
                  "CC BY-NC-SA 4.0: give credit, use it non-commercially, and share changed copies on the same terms.",
        .licenceUrl = "https://creativecommons.org/licenses/by-nc-sa/4.0/",
        .origin = "https://raw.githubusercontent.com/ThiagoCF05/webnlg/711a8ca37eff2d694d664edcaeb07b0ccf8f56c2",
        .subpath = "data/v1.5/en"};
    const std::string manifest = readFile(":/webnlg-v1.5.manifest"); // Checksum, size and name.
    for (const std::string_view line : split(trimmed(manifest), '\n')) {
        const auto fields = splitWords(line);
        download.files.push_back(
            {std::string(fields.at(2)), parseInteger(fields.at(1)).value_or(0), std::string(fields.at(0))});
    }
    return download;
}

Path fetch(const Download& download, const Path& folder, const std::string& mirror, Progress& progress)
{
    Path target = resolved(folder);
    const auto isThere = [&](const RemoteFile& file) { return !isVacant(target / file.name); };
    std::error_code ignored;
    const bool isOurs = std::filesystem::exists(target / ".partial", ignored) ||
                        std::any_of(download.files.begin(), download.files.end(), isThere);
    if (!isVacant(target) && !isOurs) {
        target /= download.name;
    }
    const Path staging = std::filesystem::exists(target, ignored)
                             ? target / ".partial"
                             : target.parent_path() / ("." + target.filename().string() + ".partial");

    progress.begin("Downloading " + download.title);
    HttpClient client(progress);
    std::vector<std::string> bases = basesOf(download, mirror);
    std::vector<RemoteFile> fetched;
    const auto total = static_cast<double>(download.bytes());
    double done = 0;
    for (const RemoteFile& file : download.files) {
        progress.advance(done / total, fmt::format("{:.1f} of {:.1f} MB", done / 1e6, total / 1e6));
        done += static_cast<double>(file.bytes);
        if (isIntact(target / file.name, file)) {
            continue;
        }
        if (!isIntact(staging / file.name, file)) {
            const std::string content = fetchFile(client, bases, file);
            createFolder((staging / file.name).parent_path());
            writeFile(staging / file.name, content);
        }
        fetched.push_back(file);
    }
    moveInto(target, staging, fetched);
    return target;
}

} // namespace rfs
