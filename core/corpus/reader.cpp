#include "core/corpus/reader.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/base/thread_team.h"
#include "core/corpus/splits.h"

#include <fmt/format.h>

#include <fstream>
#include <regex>
#include <set>

namespace rfs {
namespace {

namespace fs = std::filesystem;

Problem describeChoices(const Path& folder, const std::vector<Path>& choices)
{
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Path& choice : choices) {
        names.push_back(choice.lexically_relative(folder).string());
    }
    return {.file = folder.string(),
            .kind = "several-releases",
            .cause = "This folder holds several releases, which must not be merged.",
            .remedy = fmt::format("Open one of them: {}.", alternatives(names))};
}

bool hasExtension(const Path& file, const CorpusFormat& format)
{
    return lowered(file.extension().string()) == format.extension();
}

/// The files below `folder` that some format might read, relative to it and sorted. Hidden ones are left out.
std::vector<Path> listFiles(const Path& folder, const CorpusFormats& formats, Progress& progress)
{
    std::vector<Path> files;
    std::set<Path> visited{folder};
    try {
        for (fs::recursive_directory_iterator it(folder, fs::directory_options::follow_directory_symlink), end;
             it != end; ++it) {
            progress.check();
            const std::string name = it->path().filename().string();
            const auto fits = [&](const auto& format) { return hasExtension(it->path(), *format); };
            std::error_code ignored;
            const bool isFolder = it->is_directory(ignored);
            if (name.starts_with('.') || name == "__MACOSX" ||
                (isFolder && !visited.insert(resolved(it->path())).second)) {
                it.disable_recursion_pending();
            } else if (!isFolder && std::any_of(formats.begin(), formats.end(), fits)) {
                files.push_back(it->path().lexically_relative(folder));
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError({.file = folder.string(),
                          .kind = "cannot-read",
                          .cause = fmt::format("Cannot list the folder's files: {}.", error.code().message()),
                          .remedy = "Check the permissions of the folder and of those inside it."});
    }
    std::sort(files.begin(), files.end());
    return files;
}

/// The folder of the release that `file` belongs to: the one above its split folder, or a version and
/// language such as "v1.5/en". Empty if its path shows neither.
std::optional<Path> releaseOf(const Path& file)
{
    static const std::regex version(R"((release_)?v\d+(\.\d+)*)");
    std::optional<Path> release;
    Path prefix;
    for (const Path& part : file.parent_path()) {
        if (!splitNamed(part.string()).empty()) {
            return prefix;
        }
        const bool isLanguage = release == prefix && part.string().size() == 2;
        prefix /= part;
        if (isLanguage || std::regex_match(part.string(), version)) {
            release = prefix;
        }
    }
    return release;
}

/// Descends to the one release below `folder`, so that ids do not depend on which ancestor was opened.
Path releaseFolder(const Path& folder, const std::vector<Path>& files)
{
    std::set<Path> releases;
    for (const Path& file : files) {
        if (const auto release = releaseOf(file)) {
            releases.insert(resolved(folder / *release));
        }
    }
    if (releases.size() > 1) {
        throw AmbiguousCorpus(folder, {releases.begin(), releases.end()});
    }
    return releases.empty() ? folder : *releases.begin();
}

std::string headOf(const Path& file)
{
    std::string head(4096, '\0');
    std::error_code ignored;
    if (fs::is_regular_file(file, ignored)) {
        std::ifstream(file, std::ios::binary).read(head.data(), sizeOf(head));
    }
    std::erase(head, '\0'); // Enough to recognise UTF-16 too.
    return head;
}

const CorpusFormat& detectFormat(const Path& folder, const std::vector<Path>& files, const CorpusFormats& formats)
{
    for (const Path& file : files) {
        const std::string head = headOf(folder / file);
        for (const auto& format : formats) {
            if (format->recognises(head)) {
                return *format;
            }
        }
    }
    // The format that the extension suggests can say best what is wrong with the files.
    const auto byExtension = std::find_if(formats.begin(), formats.end(),
                                          [&](const auto& format) { return hasExtension(files.front(), *format); });
    return **(byExtension == formats.end() ? formats.begin() : byExtension);
}

Corpus readOneFile(const Path& folder, const Path& file, const CorpusFormat& format)
{
    SourceFile source{.name = file.generic_string()};
    Corpus part;
    try {
        std::string bytes = readFile(folder / file);
        source.checksum = sha256(bytes);
        part = format.read(composed(source.name), std::move(bytes));
    } catch (const InputError& error) {
        source.loaded = false;
        part.problems.push_back(error.problem());
    }
    for (Problem& problem : part.problems) {
        problem.file = source.name;
    }
    part.files.push_back(std::move(source));
    return part;
}

[[noreturn]] void failOnEmpty(const Corpus& corpus)
{
    if (corpus.problems.empty()) {
        throw InputError({.file = corpus.location.string(),
                          .kind = "no-mentions",
                          .cause = "The corpus has no referring expressions.",
                          .remedy = "Check that this is the right folder or file."});
    }
    Problem problem = corpus.problems.front();
    problem.file = (corpus.folder / problem.file).string();
    if (corpus.files.size() > 1) {
        problem.remedy += fmt::format(" None of the {} files could be used.", corpus.files.size());
    }
    throw InputError(problem);
}

} // namespace

AmbiguousCorpus::AmbiguousCorpus(const Path& folder, std::vector<Path> choices)
    : InputError(describeChoices(folder, choices)), m_choices(std::move(choices))
{
}

Corpus readCorpus(const Path& location, const CorpusFormats& formats, const ReadOptions& options, Progress& progress)
{
    progress.begin("Reading the corpus");
    std::error_code ignored;
    if (!fs::exists(location, ignored)) {
        throw InputError({.file = location.string(),
                          .kind = "not-found",
                          .cause = "There is no such file or folder.",
                          .remedy = "Check the path."});
    }
    Corpus corpus;
    corpus.location = resolved(location);
    corpus.folder = corpus.location.parent_path();
    std::vector<Path> files{corpus.location.filename()};
    if (fs::is_directory(location, ignored)) {
        corpus.location = releaseFolder(corpus.location, listFiles(corpus.location, formats, progress));
        corpus.folder = corpus.location;
        files = listFiles(corpus.folder, formats, progress);
    }
    if (files.empty()) {
        throw InputError({.file = location.string(),
                          .kind = "no-files",
                          .cause = "This folder has no corpus files (*.xml) and is no project.",
                          .remedy = R"(Open the folder that holds train, dev and test, or download WebNLG with )"
                                    R"("Get WebNLG" or "refscope-cli fetch webnlg".)"});
    }
    const CorpusFormat& format = detectFormat(corpus.folder, files, formats);
    if (!hasExtension(files.front(), format) && !format.recognises(headOf(corpus.folder / files.front()))) {
        throw InputError({.file = location.string(),
                          .kind = "unknown-format",
                          .cause = "This is not a corpus in a format that RefScope reads.",
                          .remedy = "Open an XML file of enriched WebNLG, or a folder of them."});
    }
    corpus.format = format.name();
    corpus.scheme = format.scheme();

    std::vector<Corpus> parts(files.size());
    std::atomic<int> done = 0;
    ThreadTeam(options.threads).run(sizeOf(files), [&](int i) {
        progress.advance(static_cast<double>(done++) / sizeOf(files));
        parts[i] = readOneFile(corpus.folder, files[i], format);
    });
    std::size_t mentions = 0;
    for (const Corpus& part : parts) {
        mentions += part.mentions.size();
    }
    corpus.mentions.reserve(mentions);
    for (Corpus& part : parts) {
        corpus.append(std::move(part));
    }
    if (corpus.mentions.empty()) {
        failOnEmpty(corpus);
    }
    assignSplits(corpus, options.splitSeed);
    return corpus;
}

} // namespace rfs
