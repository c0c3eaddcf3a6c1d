#include "models/boosted/profile_model.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/features/discourse.h"
#include "core/features/greenbacker_features.h"
#include "core/features/windows.h"
#include "core/storage/json.h"
#include "models/boosted/booster.h"

#include <fmt/format.h>

#include <algorithm>

namespace rfs::boosted {
namespace {

constexpr const char* kProfileTrees = "trees.json";
constexpr const char* kProfileColumns = "columns.json";

/// A profile describes one mention by counts, and by categories that are written as "number:value".
struct MentionProfile {
    std::vector<float> numbers;
    std::vector<std::string> categories;

    void add(std::initializer_list<int> counts) { numbers.insert(numbers.end(), counts.begin(), counts.end()); }
    void add(std::string_view value) { categories.push_back(fmt::format("{}:{}", categories.size(), lowered(value))); }
};

int startOfSentence(const Tokens& tokens, int at)
{
    return static_cast<int>(std::ranges::lower_bound(tokens, tokens[at].sentence, {}, &Token::sentence) -
                            tokens.begin());
}

int startOfParagraph(const Tokens& tokens, int at)
{
    while (at > 0 && !tokens[at].opensParagraph) {
        --at;
    }
    return at;
}

std::string_view wordAt(const Tokens& tokens, int at)
{
    return at < 0 || at >= sizeOf(tokens) ? std::string_view()
           : tokens[at].isEntity          ? "[]"
                                          : std::string_view(tokens[at].text);
}

void profileChain(const ModelInput& whole, MentionProfile& profile)
{
    constexpr int far = 999;
    const Tokens& tokens = whole.tokens();
    const int at = whole.target().token;
    const int sentence = tokens[at].sentence;
    const int paragraph = startOfParagraph(tokens, at);
    std::vector<int> earlier;
    std::vector<const Slot*> later;
    for (int slot = 0; slot < sizeOf(whole.context->places); ++slot) {
        if (const Slot& place = whole.context->places[slot]; place.chain == whole.target().chain && slot < whole.slot) {
            earlier.push_back(place.token);
        } else if (place.chain == whole.target().chain && slot > whole.slot && !whole.hides(slot)) {
            later.push_back(&place);
        }
    }
    const auto since = [&](int token) {
        return static_cast<int>(earlier.end() - std::ranges::lower_bound(earlier, token));
    };
    const int last = earlier.empty() ? -1 : earlier.back();
    const int inner = whole.target().inner;
    profile.add(
        {sizeOf(later), at - startOfSentence(tokens, at), at - paragraph, sentence - tokens[paragraph].sentence,
         since(paragraph), since(startOfSentence(tokens, at)),
         static_cast<int>(std::count_if(tokens.begin(), tokens.begin() + at + 1, std::mem_fn(&Token::opensParagraph))),
         static_cast<int>(
             std::ranges::count(later, sentence, [&](const Slot* slot) { return tokens[slot->token].sentence; })),
         last < 0 ? far : at - last, earlier.size() < 2 ? far : at - earlier[earlier.size() - 2],
         last < 0 ? far : last - startOfSentence(tokens, last), last < 0 ? far : last - startOfParagraph(tokens, last),
         later.empty() ? far : later[0]->token - at - inner,
         later.empty() ? far : tokens[later[0]->token].sentence - sentence, sizeOf(tokens) - inner});
    profile.add(later.empty()                              ? ""
                : later[0]->isPossessive                   ? "possessor"
                : later[0]->role == SyntacticRole::Subject ? "subject"
                                                           : "object");
    profile.add(last < 0 ? "" : wordAt(tokens, last - 1));
    profile.add(last < 0 ? "" : wordAt(tokens, last + 1));
    profile.add(wordAt(tokens, startOfSentence(tokens, at)));
    profile.add(sentence == 0 || startOfSentence(tokens, at) == 0
                    ? ""
                    : wordAt(tokens, startOfSentence(tokens, startOfSentence(tokens, at) - 1)));
}

/// Within the window: what stands since the last reference, and in the rest of the sentence.
void profileWords(const ModelInput& input, MentionProfile& profile)
{
    const ModelInput whole = input.whole();
    const std::string_view id = whole.entity();
    const std::string name = replaced(id.substr(0, id.find_first_of("(,")), "_", " ");
    const std::vector<std::string_view> parts = splitWords(name);
    const Tokens& tokens = input.tokens();
    const int at = input.target().token;
    const std::optional<int> last = antecedentOf({input.context, input.slot});
    const auto count = [&](int begin, int end, const auto& fits) {
        return static_cast<int>(std::count_if(tokens.begin() + begin, tokens.begin() + end, fits));
    };
    const auto isName = [&](const Token& token) { return contains(parts, token.text); };
    const auto isDomain = [&](const Token& token) { return token.text == input.context->domain; };
    const auto is = [](const char* mark) { return [mark](const Token& token) { return token.text == mark; }; };
    const int from = last ? input.context->places[*last].token + 1 : 0;
    const int start = startOfSentence(tokens, at);
    const int end =
        at + count(at, sizeOf(tokens), [&](const Token& token) { return token.sentence == tokens[at].sentence; });
    profile.add({sizeOf(parts), sizeOf(name), end - at,
                 count(from, at,
                       [](const Token& token) { return token.isEntity || token.text[0] != asciiLower(token.text[0]); }),
                 count(start, at, is("(")) - count(start, at, is(")")), count(start, at, is(",")),
                 count(from, at, isName), count(at, end, isName), count(from, at, isDomain), count(at, end, isDomain),
                 count(from, at, [&](const Token& token) {
                     return token.isEntity && typeInId(token.text) == typeInId(input.entity());
                 })});
    profile.add(parts.size() < 2 ? "" : parts.front());
    profile.add(parts.size() < 2 ? "" : parts.back());
    profile.add(typeInId(input.entity()));
}

std::vector<MentionProfile> profileAll(std::span<const ModelInput> inputs, const Progress& progress)
{
    GreenbackerFeatures table(nullptr);
    std::vector<MentionProfile> profiles;
    for (const ModelInput& input : inputs) {
        progress.check();
        MentionProfile& profile = profiles.emplace_back();
        const std::vector<std::string> row = table.rowFor(input);
        for (int column = 0; column < sizeOf(row); ++column) {
            if (const Attribute& attribute = GreenbackerFeatures::attributes()[column]; !attribute.needsTagger) {
                attribute.isNumeric ? profile.add({parseInteger(row[column]).value_or(0)}) : profile.add(row[column]);
            }
        }
        profileChain(input.whole(), profile);
        profileWords(input, profile);
    }
    return profiles;
}

/// A column for each number, then one for each category that is common enough, which is missing where it does not hold.
struct Columns {
    int numbers = 0;
    std::vector<std::string> categories; ///< Sorted.

    [[nodiscard]] int size() const { return numbers + sizeOf(categories); }

    [[nodiscard]] Matrix rowsFor(const std::vector<MentionProfile>& profiles) const
    {
        Matrix rows(sizeOf(profiles), size());
        std::ranges::fill(rows.values(), NAN);
        for (int row = 0; row < rows.rows(); ++row) {
            std::copy_n(profiles[row].numbers.begin(), std::min(numbers, sizeOf(profiles[row].numbers)), rows[row]);
            for (const std::string& category : profiles[row].categories) {
                if (const auto found = std::ranges::lower_bound(categories, category);
                    found != categories.end() && *found == category) {
                    rows[row][numbers + (found - categories.begin())] = 1;
                }
            }
        }
        return rows;
    }
};

class ProfileModel final : public Model {
public:
    ProfileModel(Columns columns, Booster booster, int classes)
        : m_columns(std::move(columns)), m_booster(std::move(booster)), m_classes(classes)
    {
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override
    {
        constexpr int chunk = 2048;
        Matrix result(sizeOf(inputs), m_classes);
        for (int first = 0; first < sizeOf(inputs); first += chunk) {
            const int count = std::min(chunk, sizeOf(inputs) - first);
            copy(m_booster.predictEach(m_columns.rowsFor(profileAll(inputs.subspan(first, count), work.progress))),
                 result.view().rowBlock(first, count));
        }
        return result;
    }

    void save(const Path& folder) const override
    {
        writeJsonFile(folder / kProfileColumns, {{"numbers", m_columns.numbers}, {"categories", m_columns.categories}});
        m_booster.save(folder / kProfileTrees);
    }

private:
    Columns m_columns;
    Booster m_booster;
    int m_classes;
};

TrainedModel trainProfile(const Training& training, const Work& work)
{
    const std::vector<MentionProfile> profiles = profileAll(training.train.inputs, work.progress);
    std::map<std::string, int> uses;
    for (const MentionProfile& profile : profiles) {
        for (const std::string& category : profile.categories) {
            ++uses[category];
        }
    }
    Columns columns{sizeOf(profiles.front().numbers)};
    for (const auto& [category, count] : uses) {
        if (count >= std::max(2, sizeOf(profiles) / 1000)) {
            columns.categories.push_back(category);
        }
    }
    Booster booster = growBooster(
        {columns.rowsFor(profiles), training.train.labels, training.train.entries, training.classes}, training.settings,
        training.settings.integer("rounds"), training.seed, [&](double share) { work.progress.advance(share); });
    return {std::make_shared<ProfileModel>(std::move(columns), std::move(booster), training.classes)};
}

std::shared_ptr<const Model> loadProfile(const Path& folder, const Settings& /*settings*/, int classes,
                                         const Storage& /*storage*/)
{
    Columns columns = readJsonFile(folder / kProfileColumns, [](const Json& json) {
        return Columns{std::clamp(json.at("numbers").get<int>(), 0, 1000), json.at("categories")};
    });
    Booster booster(folder / kProfileTrees, columns.size(), classes);
    return std::make_shared<ProfileModel>(std::move(columns), std::move(booster), classes);
}

} // namespace
} // namespace rfs::boosted

namespace rfs {

ModelType profileType()
{
    return {.name = "survey",
            .options = {{"rounds", "", 250, 1, 10000},
                        {"learning_rate", "", 0.06, 0, 1},
                        {"min_split_loss", "", 0.0, 0, 1000},
                        {"depth", "", 6, 1, 16},
                        {"subsample", "", 0.8, 0, 1},
                        {"columns", "", 0.3, 0, 1}},
            .train = boosted::trainProfile,
            .load = boosted::loadProfile};
}

} // namespace rfs
