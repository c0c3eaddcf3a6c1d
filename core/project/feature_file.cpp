#include "core/project/feature_file.h"

#include "core/annotation/anchor_finder.h"
#include "core/base/identity.h"
#include "core/base/random.h"
#include "core/base/text.h"

namespace rfs {
namespace {

Path anchorFileOf(Path file)
{
    return file.replace_extension(".anchors");
}

/// While this stays the same, every id names the same mention.
std::string stampOfMentions(const Corpus& corpus)
{
    std::uint64_t hash = 0;
    for (const Mention& mention : corpus.mentions) {
        const int begin = mention.span ? mention.span->begin : -1;
        hash = stableHash(
            mention.expression,
            stableHash(mention.entity,
                       stableHash(mention.id, hash + corpus.documents[mention.document].fingerprint + begin)));
    }
    return hexOf(hash);
}

std::unordered_map<std::string, int> followAnchorsIn(const Path& file, const Corpus& corpus)
{
    AnchorFinder finder(corpus);
    std::unordered_map<std::string, int> mentions;
    const std::string text = readFile(file);
    try {
        for (const std::string_view line : split(trimmed(text), '\n')) {
            const Anchor anchor = anchorFrom(parseJson(line));
            mentions[anchor.mention] = finder.find(anchor);
        }
    } catch (const Json::exception& error) {
        throw damagedFile(file, error.what());
    }
    return mentions;
}

void bringIdsUpToDate(StoredFeature& feature, const std::unordered_map<std::string, int>& mentions,
                      const Corpus& corpus)
{
    for (auto& [value, ids] : feature.mentionsByValue) {
        for (std::string& id : ids) {
            const auto found = mentions.find(id);
            id = found == mentions.end() || found->second < 0 ? std::string() : corpus.mentions[found->second].id;
        }
        feature.unmatched += static_cast<int>(std::erase(ids, ""));
    }
}

} // namespace

StoredFeature readFeatureFile(const Path& file, const Corpus& corpus)
{
    return readJsonFile(file, [&](const Json& json) {
        requireKnownVersion(file, json.at("format"), kUserFeatureVersion);
        StoredFeature feature{.name = json.at("name"), .source = json.at("source"), .version = json.at("format")};
        json.at("mentions").get_to(feature.mentionsByValue);
        if (feature.mentionsByValue.empty() || sizeOf(feature.mentionsByValue) > kMaxFeatureValues) {
            throw damagedFile(file, "it has no values, or too many");
        }
        if (feature.version > 1 && json.at("corpus") != stampOfMentions(corpus)) {
            bringIdsUpToDate(feature, followAnchorsIn(anchorFileOf(file), corpus), corpus);
        }
        return feature;
    });
}

void writeFeatureFile(const Path& file, const StoredFeature& feature, const Corpus& corpus)
{
    AnchorFinder finder(corpus);
    std::string lines;
    bool isWhole = true;
    for (const auto& [value, ids] : feature.mentionsByValue) {
        for (const std::string& id : ids) {
            const int mention = finder.mentionWithId(id);
            isWhole = isWhole && mention >= 0;
            lines += toText(toJson(mention < 0 ? Anchor{id} : finder.anchorOf(mention, AnchorFinder::Quote::Nothing))) +
                     "\n";
        }
    }
    createFolder(file.parent_path());
    writeFile(anchorFileOf(file), lines);
    writeJsonFile(file, {{"format", kUserFeatureVersion},
                         {"name", feature.name},
                         {"source", feature.source},
                         {"corpus", isWhole ? stampOfMentions(corpus) : ""},
                         {"mentions", feature.mentionsByValue}});
}

void removeFeatureFile(const Path& file)
{
    const StagedFolder bin(file);
    movePath(file, bin.path() / file.filename());
    std::error_code ignored;
    std::filesystem::remove(anchorFileOf(file), ignored);
}

} // namespace rfs
