#include "core/corpus/reader.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/thread_team.h"
#include "core/corpus/history/fingerprint.h"
#include "core/corpus/label_set.h"
#include "core/corpus/omissions.h"
#include "core/corpus/splits.h"
#include "core/storage/encoding.h"

#include <fmt/format.h>

#include <fstream>
#include <regex>
#include <set>
#include <unordered_map>
#include <utility>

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
    sortBy(files, [](const Path& file) { return Path(nameInIds(file)); }); // macOS takes accents apart.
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
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        return {};
    }
    std::string head(32'768, '\0'); // A licence may stand before the data.
    head.resize(std::ifstream(file, std::ios::binary).read(head.data(), sizeOf(head)).gcount());
    return StreamDecoder().decode(std::move(head));
}

/// Null if no file is in any format. Extensions count in the order of the formats, so that a README.txt beside a
/// corpus is not taken for one.
const CorpusFormat* detectFormat(const Path& folder, const std::vector<Path>& files, const CorpusFormats& formats)
{
    for (const auto& first : formats) {
        for (const Path& file : files) {
            const std::string head = hasExtension(file, *first) ? headOf(folder / file) : "";
            for (const auto& format : formats) {
                if (!head.empty() && hasExtension(file, *format) && format->recognises(head)) {
                    return format.get();
                }
            }
        }
    }
    // The format that the extension suggests can say best what is wrong with the files.
    const std::string head = files.size() == 1 ? headOf(folder / files.front()) : "";
    const auto byContent = std::ranges::find_if(formats, [&](const auto& format) { return format->recognises(head); });
    const auto byExtension = std::ranges::find_if(formats, [&](const auto& format) {
        return std::ranges::any_of(files, [&](const Path& file) { return hasExtension(file, *format); });
    });
    const auto found = byExtension != formats.end() ? byExtension : byContent;
    return found == formats.end() ? nullptr : found->get();
}

[[noreturn]] void failOnFormat(const Path& location, const CorpusFormats& formats)
{
    std::vector<std::string> patterns;
    for (const auto& format : formats) {
        if (!contains(patterns, "*" + format->extension())) {
            patterns.push_back("*" + format->extension());
        }
    }
    if (std::error_code ignored; fs::is_directory(location, ignored)) {
        throw InputError(
            {.file = location.string(),
             .kind = "no-files",
             .cause = fmt::format("This folder has no corpus files ({}) and is no project.", alternatives(patterns)),
             .remedy = R"(Open the folder that holds train, dev and test, or download WebNLG with )"
                       R"("Get WebNLG" or "refscope-cli fetch webnlg".)"});
    }
    throw InputError({.file = location.string(),
                      .kind = "unknown-format",
                      .cause = "This is not a corpus in a format that RefScope reads.",
                      .remedy = fmt::format("Open a file named {}, or a folder of them.", alternatives(patterns))});
}

/// Data in a second format is not read, and the user may think that it is. Plain text is mostly notes.
void noteOtherFormats(Corpus& corpus, const std::vector<Path>& files, const CorpusFormat& chosen,
                      const CorpusFormats& formats)
{
    std::vector<Path> unread;
    std::ranges::copy_if(files, std::back_inserter(unread), [&](const Path& file) {
        return !hasExtension(file, chosen) && std::ranges::any_of(formats, [&](const auto& format) {
            return format->extension() != ".txt" && hasExtension(file, *format) &&
                   format->recognises(headOf(corpus.folder / file));
        });
    });
    if (!unread.empty()) {
        corpus.remarks.push_back(
            fmt::format("The folder is only partly loaded: it is read as {}, which leaves out {} in "
                        "another format, first {}. Keep each corpus in a folder of its own.",
                        chosen.name(), counted(sizeOf(unread), "file"), unread.front().string()));
    }
}

/// Sets the corpus's location and folder, and returns its format and files.
std::pair<const CorpusFormat*, std::vector<Path>> locate(const Path& location, const CorpusFormats& formats,
                                                         Corpus& corpus, Progress& progress)
{
    corpus.location = resolved(location);
    std::error_code ignored;
    const bool isFolder = fs::is_directory(location, ignored);
    corpus.folder = isFolder ? corpus.location : corpus.location.parent_path();
    std::vector<Path> files =
        isFolder ? listFiles(corpus.folder, formats, progress) : std::vector{corpus.location.filename()};
    const CorpusFormat* format = detectFormat(corpus.folder, files, formats);
    if (format == nullptr) {
        failOnFormat(location, formats);
    }
    if (!isFolder) {
        return {format, files};
    }
    const auto isForeign = [&](const Path& file) { return !hasExtension(file, *format); };
    const std::vector<Path> all = files;
    std::erase_if(files, isForeign);
    if (const Path release = releaseFolder(corpus.folder, files); release != corpus.folder) {
        return locate(release, formats, corpus, progress);
    }
    noteOtherFormats(corpus, all, *format, formats);
    // Whoever opens "texts" means the split that is listed beside it.
    const auto hasLists = [&](const Path& folder) {
        return std::ranges::any_of(format->splitLists(), [&](const auto& list) { return !isVacant(folder / list); });
    };
    if (!hasLists(corpus.folder) && hasLists(corpus.folder.parent_path())) {
        corpus.folder = corpus.folder.parent_path();
        for (Path& file : files) {
            file = corpus.location.filename() / file;
        }
    }
    return {format, files};
}

void readSplitLists(Corpus& corpus, const CorpusFormat& format)
{
    std::map<std::string, std::string> splits;
    for (const std::string& list : format.splitLists()) {
        if (!isVacant(corpus.folder / list) && corpus.location != corpus.folder / corpus.files.front().name) {
            format.readSplits(corpus.folder / list, splits);
            corpus.companions.push_back({list, sha256(readFile(corpus.folder / list))});
        }
    }
    for (Document& document : corpus.documents) {
        if (const auto listed = splits.find(document.id); listed != splits.end()) {
            document.split = listed->second;
            splits.erase(listed);
        }
    }
    if (!splits.empty()) {
        corpus.remarks.push_back(fmt::format(R"(The corpus lacks {} that its lists of splits name, first "{}".)",
                                             counted(sizeOf(splits), "text"), splits.begin()->first));
    }
}

/// Leaves out the texts whose id an earlier text has, so that none can be in two splits. `places` has those so far.
void dropRepeatedTexts(Corpus& part, std::unordered_map<std::string, std::string>& places)
{
    std::vector<Document> documents;
    std::vector<Mention> mentions;
    for (Document& document : part.documents) {
        const std::string& file = part.files.front().name;
        if (const auto [first, isNew] = places.try_emplace(document.id, fmt::format("{}:{}", file, document.line));
            !isNew) {
            part.problems.push_back({file, document.line, "repeated-id",
                                     fmt::format(R"(The text "{}" stands at {} already, so this one is left out.)",
                                                 document.id, first->second),
                                     "Give each text its own id."});
            ++part.textsLeftOut;
            continue;
        }
        const int first = std::exchange(document.firstMention, sizeOf(mentions));
        for (int mention = first; mention < first + document.mentionCount; ++mention) {
            mentions.emplace_back(std::move(part.mentions[mention])).document = sizeOf(documents);
        }
        documents.push_back(std::move(document));
    }
    part.documents = std::move(documents);
    part.mentions = std::move(mentions);
}

Corpus readOneFile(const Path& folder, const Path& file, const CorpusFormat& format)
{
    SourceFile source{.name = file.generic_string()};
    Corpus part;
    try {
        std::string bytes = readFile(folder / file);
        source.checksum = sha256(bytes);
        part = format.read(nameInIds(file), std::move(bytes));
        for (Document& document : part.documents) {
            document.fingerprint = fingerprintOf(document.text);
            document.key = stableHash(document.id, document.fingerprint);
        }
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

void countCopies(Corpus& corpus)
{
    std::unordered_map<std::uint64_t, int> copies(corpus.documents.size());
    for (const Document& document : corpus.documents) {
        ++copies[document.fingerprint];
    }
    for (Document& document : corpus.documents) {
        document.copies = copies[document.fingerprint];
    }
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
    const auto found = locate(location, formats, corpus, progress);
    const CorpusFormat& format = *found.first;
    const std::vector<Path>& files = found.second;
    corpus.format = format.name();
    corpus.scheme = format.scheme();
    corpus.traits = format.traits();

    std::vector<Corpus> parts(files.size());
    std::atomic<int> done = 0;
    ThreadTeam(options.threads).run(sizeOf(files), [&](int i) {
        progress.advance(static_cast<double>(done++) / sizeOf(files));
        parts[i] = readOneFile(corpus.folder, files[i], format);
    });
    std::size_t documents = 0;
    std::size_t mentions = 0;
    for (const Corpus& part : parts) {
        documents += part.documents.size();
        mentions += part.mentions.size();
    }
    corpus.documents.reserve(documents);
    corpus.mentions.reserve(mentions);
    std::unordered_map<std::string, std::string> places;
    for (Corpus& part : parts) {
        if (!corpus.traits.hasTemplates) { // WebNLG's ids hold the name of their file.
            dropRepeatedTexts(part, places);
        }
        corpus.append(std::move(part));
    }
    if (corpus.mentions.empty()) {
        failOnEmpty(corpus);
    }
    countCopies(corpus);
    readSplitLists(corpus, format);
    assignSplits(corpus, options.splitSeed);
    if (format.scheme().forms.empty()) {
        adoptLabels(corpus, options.labels);
    } else if (options.labels != LabelSet()) {
        throw UsageError(
            fmt::format("The forms of {} are fixed. Only your own texts can have their labels mapped.", format.name()));
    }
    format.finish(corpus);
    noteOmissions(corpus);
    return corpus;
}

} // namespace rfs
