#include "core/project/user_features.h"

#include "core/base/containers.h"
#include "core/base/identity.h"
#include "core/base/text.h"
#include "core/project/feature_file.h"
#include "core/storage/csv.h"

#include <fmt/format.h>

#include <set>

namespace rfs {
namespace {

constexpr int kFaultsListed = 20;
constexpr const char* kNoValue = "(no value)";

using MentionsByValue = std::map<std::string, std::vector<std::string>>;

/// Named by a hash, so that any name will do on any file system.
Path featureFile(const Project& project, const std::string& name)
{
    return project.folder() / "features" / (sha256(lowered(name)).substr(0, 16) + ".json");
}

Feature featureFrom(const StoredFeature& stored)
{

    Feature feature{.name = stored.name,
                    .definition = fmt::format(R"(Your own feature, from "{}".)", stored.source),
                    .inPaper = false,
                    .noValue = sizeOf(stored.mentionsByValue)};
    for (const auto& [value, ids] : stored.mentionsByValue) {
        feature.values.push_back(value);
    }
    feature.values.emplace_back(kNoValue);
    const auto known = std::make_shared<std::unordered_map<std::string, std::uint8_t>>();
    for (const auto& [value, ids] : stored.mentionsByValue) {
        for (const std::string& id : ids) {
            (*known)[id] = static_cast<std::uint8_t>(indexOf(feature.values, value));
        }
    }
    feature.tabulate = [known, none = static_cast<std::uint8_t>(feature.noValue)](const Corpus& corpus) {
        std::vector<std::uint8_t> values;
        values.reserve(corpus.mentions.size());
        for (const Mention& mention : corpus.mentions) {
            const auto found = known->find(mention.id);
            values.push_back(found == known->end() ? none : found->second);
        }
        return values;
    };
    return feature;
}

MentionsByValue readFeatureTable(const Corpus& corpus, const Path& table)
{
    std::unordered_map<std::string, int> lineOfId; ///< 0 until the table has it.
    for (const Mention& mention : corpus.mentions) {
        lineOfId[mention.id] = 0;
    }
    MentionsByValue groups;
    std::map<std::string, std::string> spellings; ///< "Yes" and "yes" are one value.
    std::vector<std::pair<int, std::string>> faults;
    for (const CsvRow& row : readCsvColumns(table, {"id", "value"})) {
        const auto known = lineOfId.find(row.cells[0]);
        if (known == lineOfId.end()) {
            faults.emplace_back(row.line, fmt::format(R"(The corpus has no mention "{}".)", row.cells[0]));
        } else if (known->second > 0) {
            faults.emplace_back(row.line, fmt::format(R"("{}" is already on line {}.)", row.cells[0], known->second));
        } else {
            known->second = row.line;
            if (const std::string value = composed(row.cells[1]); !value.empty() && value != kNoValue) {
                groups[spellings.try_emplace(lowered(value), value).first->second].push_back(row.cells[0]);
            }
        }
    }
    if (!faults.empty()) {
        std::string cause = faults.front().second;
        for (int i = 1; i < std::min(kFaultsListed, sizeOf(faults)); ++i) {
            cause += fmt::format(" Line {}: {}", faults[i].first, faults[i].second);
        }
        throw InputError(
            {table.string(), faults.front().first, "bad-feature", cause,
             fmt::format(R"(Mend {}; "refscope-cli mentions" lists the ids. Nothing was added.)",
                         sizeOf(faults) == 1 ? "that line" : fmt::format("all {} such lines", faults.size()))});
    }
    if (sizeOf(groups) < 2 || sizeOf(groups) > kMaxFeatureValues) {
        throw InputError({.file = table.string(),
                          .kind = "bad-feature",
                          .cause = fmt::format("A feature needs 2 to {} different values, and this has {}.",
                                               kMaxFeatureValues, groups.size()),
                          .remedy = "Values are classes: put numbers into a few ranges."});
    }
    return groups;
}

} // namespace

UserFeatures readUserFeatures(const Project& project, const Corpus& corpus)
{
    UserFeatures result;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(project.folder() / "features", ignored)) {
        if (entry.path().extension() != ".json" || entry.path().filename().string().starts_with('.')) {
            continue;
        }
        try {
            const StoredFeature stored = readFeatureFile(entry.path(), corpus);
            if (stored.unmatched > 0) {
                result.notices.push_back(fmt::format(
                    R"(The corpus has changed, which leaves {} of your feature "{}" unmatched and not applied. Remove the feature, and add its table again with today's ids.)",
                    counted(stored.unmatched, "value"), stored.name));
            }
            if (stored.version < kUserFeatureVersion) {
                result.oldFiles.push_back(entry.path());
            }
            result.features.push_back(featureFrom(stored));
        } catch (const InputError& error) {
            result.notices.push_back("A feature of your own is left out. " + error.problem().located());
        }
    }
    sortBy(result.features, [](const Feature& feature) { return feature.name; });
    return result;
}

std::string addUserFeature(const Project& project, const LabelledCorpus& data, const std::string& name,
                           const Path& table)
{
    if (name.empty() || trimmed(name) != name || name.find_first_of("=\n") != std::string::npos) {
        throw UsageError(R"(A feature needs a name, without "=" and without spaces around it.)");
    }
    constexpr std::array columnsAndFilters{"row",  "id",        "split",   "entity",   "expression",
                                           "form", "predicted", "outcome", "category", "search"};
    if (contains(columnsAndFilters, lowered(name)) ||
        std::ranges::any_of(data.features(), [&](const Feature& one) { return lowered(one.name) == lowered(name); })) {
        throw UsageError(
            fmt::format(R"(The name "{}" is taken. Choose another, or remove your feature of that name first.)", name));
    }
    const MentionsByValue groups = readFeatureTable(data.corpus(), table);
    writeFeatureFile(featureFile(project, name), {name, shownPath(table.filename()), groups}, data.corpus());
    std::vector<std::string> counts;
    for (const auto& [value, ids] : groups) {
        counts.push_back(fmt::format(R"({} "{}")", ids.size(), value));
    }
    return fmt::format("Added {}: {}.", name, joined(counts, ", "));
}

void removeUserFeature(const Project& project, const std::string& name)
{
    const Path file = featureFile(project, name);
    if (isVacant(file)) {
        throw UsageError(fmt::format(R"(The project has no feature "{}" of your own.)", name));
    }
    removeFeatureFile(file);
}

} // namespace rfs
