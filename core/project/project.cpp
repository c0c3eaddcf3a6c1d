#include "core/project/project.h"

#include "core/base/text.h"
#include "core/storage/database.h"
#include "core/storage/json.h"

#include <fmt/format.h>

namespace rfs {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDatabaseName = "project.sqlite";
constexpr const char* kStoreSetting = "INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)";
constexpr std::array kSchema{
    "PRAGMA journal_mode = WAL",
    "BEGIN",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE batches (number INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, "
    "target TEXT NOT NULL, author TEXT NOT NULL, time TEXT NOT NULL, reason TEXT NOT NULL, scope TEXT NOT NULL, "
    "imported INTEGER NOT NULL)",
    "CREATE TABLE decisions (batch INTEGER NOT NULL REFERENCES batches, mention TEXT NOT NULL, entity TEXT NOT NULL, "
    "expression TEXT NOT NULL, verdict TEXT NOT NULL, old_form TEXT NOT NULL, new_form TEXT NOT NULL)",
    "CREATE INDEX decisions_by_batch ON decisions (batch)",
    "PRAGMA user_version = 1",
};

/// What a killed process or a file manager leaves in a folder that is otherwise empty.
bool holdsOnlyLitter(const Path& folder)
{
    std::error_code error;
    const fs::directory_iterator entries(folder, error);
    return !error && std::all_of(begin(entries), end(entries), [](const fs::directory_entry& entry) {
        const std::string name = entry.path().filename().string();
        return name.starts_with(".partial-") || name.starts_with("._") || name == ".DS_Store";
    });
}

void requireVacant(const Path& folder)
{
    if (!isVacant(folder)) {
        throw InputError({.file = folder.string(),
                          .kind = "not-empty",
                          .cause = Project::isAt(folder) ? "There is a project here already."
                                                         : "A project needs a folder of its own, and this is taken.",
                          .remedy = "Choose a new or empty folder."});
    }
}

/// Copies each file or folder of `from` that `to` lacks, whole or not at all. Returns how many.
int copyMissing(const Path& from, const Path& to)
{
    int copied = 0;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(from, error)) {
        const Path name = entry.path().filename();
        if (name.string().starts_with('.') || fs::exists(to / name, error)) {
            continue;
        }
        const StagedFolder staging(to / name);
        fs::copy(entry.path(), staging.path() / name, fs::copy_options::recursive, error);
        if (error) {
            throw InputError({.file = to.string(),
                              .kind = "cannot-write",
                              .cause = fmt::format("Cannot copy {}: {}.", name.string(), error.message()),
                              .remedy = "Check the free space and the folder's permissions."});
        }
        movePath(staging.path() / name, to / name);
        ++copied;
    }
    return copied;
}

std::vector<Database::Row> locationRows(const Path& folder, const Path& corpus)
{
    return {{"corpus.absolute", resolved(corpus).string()},
            {"corpus.relative", resolved(corpus).lexically_relative(resolved(folder)).generic_string()}};
}

} // namespace

bool Project::isAt(const Path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path.filename() == kDatabaseName ? path : path / kDatabaseName, ignored);
}

Project Project::create(const Path& folder, const Path& corpus, int splitSeed)
{
    if (!holdsOnlyLitter(folder)) {
        requireVacant(folder);
    }
    const StagedFolder staging(folder / kDatabaseName);
    {
        Database database(staging.path() / kDatabaseName);
        for (const char* statement : kSchema) {
            database.run(statement);
        }
        database.runForEach(kStoreSetting, locationRows(folder, corpus));
        database.run(kStoreSetting, {"corpus.split_seed", std::to_string(splitSeed)});
        database.commit();
    }
    movePath(staging.path() / kDatabaseName, folder / kDatabaseName);
    return Project(folder);
}

Project::Project(const Path& path)
    : m_folder(path.filename() == kDatabaseName ? resolved(path).parent_path() : resolved(path))
{
    if (!isAt(m_folder)) {
        throw InputError({.file = path.string(),
                          .kind = "not-a-project",
                          .cause = "There is no project here.",
                          .remedy = R"(Make one with "refscope-cli new PROJECT CORPUS".)"});
    }
    const int version = parseInteger(Database(databaseFile()).run("PRAGMA user_version").at(0).at(0)).value_or(0);
    if (version < 1) {
        throw damagedFile(databaseFile(), "it is not a RefScope database");
    }
    requireKnownVersion(databaseFile(), version, kFormatVersion);
}

Project Project::copyTo(const Path& folder) const
{
    requireVacant(folder);
    if (isWithin(folder, m_folder)) {
        throw InputError({.file = folder.string(),
                          .kind = "inside-project",
                          .cause = "A project cannot be copied into itself.",
                          .remedy = "Choose a folder outside it."});
    }
    StagedFolder staging(folder);
    Database(databaseFile()).run("VACUUM INTO ?", {(staging.path() / kDatabaseName).string()});
    {
        Database copy(staging.path() / kDatabaseName);
        copy.run(kSchema.front());
        copy.runForEach(kStoreSetting, locationRows(folder, corpusLocation()));
    }
    for (const char* part : {"features", "shared", "runs"}) {
        copyMissing(m_folder / part, staging.path() / part);
    }
    if (!isVacant(lessonsFile())) {
        writeFile(staging.path() / lessonsFile().filename(), readFile(lessonsFile()));
    }
    staging.commit();
    return Project(folder);
}

void Project::copySharedFrom(const Project& other) const
{
    copyMissing(other.storage().shared, storage().shared);
}

int Project::mergeRuns(const Project& other) const
{
    copySharedFrom(other); // First, so that no run is here without it.
    for (const char* analysis : {"probes", "importance", "folds"}) {
        copyMissing(other.cacheFolder() / analysis, cacheFolder() / analysis);
    }
    return copyMissing(other.m_folder / "runs", m_folder / "runs");
}

Path Project::databaseFile() const
{
    return m_folder / kDatabaseName;
}

Path Project::corpusLocation() const
{
    auto stored = settings("corpus.");
    const Path beside = resolved(m_folder / stored["relative"]);
    std::error_code ignored;
    return fs::exists(beside, ignored) ? beside : Path(stored["absolute"]);
}

void Project::setCorpusLocation(const Path& corpus) const
{
    const auto rows = locationRows(m_folder, corpus);
    store("", {{rows[0][0], rows[0][1]}, {rows[1][0], rows[1][1]}});
}

int Project::splitSeed() const
{
    return parseInteger(settings("corpus.")["split_seed"]).value_or(1);
}

LabelSet Project::labelSet() const
{
    try {
        const auto stored = settings("corpus.");
        const Json json = stored.contains("labels") ? parseJson(stored.at("labels")) : Json();
        return json.is_null() ? LabelSet() : LabelSet{json.at("map"), json.at("pronominal"), json.at("more")};
    } catch (const Json::exception& error) {
        throw damagedFile(databaseFile(), error.what());
    }
}

void Project::setLabelSet(const LabelSet& labels) const
{
    store("corpus.",
          {{"labels", toText({{"map", labels.map}, {"pronominal", labels.pronominal}, {"more", labels.more}})}});
}

std::map<std::string, std::string> Project::settings(const std::string& prefix) const
{
    std::map<std::string, std::string> values;
    for (const Database::Row& row : Database(databaseFile()).run("SELECT key, value FROM settings")) {
        if (row[0].starts_with(prefix)) {
            values[row[0].substr(prefix.size())] = row[1];
        }
    }
    return values;
}

void Project::store(const std::string& prefix, const std::map<std::string, std::string>& values) const
{
    Database database(databaseFile());
    database.begin();
    for (const auto& [key, value] : values) {
        database.run(kStoreSetting, {prefix + key, value});
    }
    database.commit();
}

} // namespace rfs
