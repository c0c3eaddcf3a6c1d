#include "models/ensemble/best.h"

#include "core/base/random.h"
#include "core/storage/json.h"
#include "core/storage/tensor_file.h"
#include "models/boosted/profile_model.h"
#include "models/ensemble/pooling.h"
#include "models/linear/lexical.h"
#include "models/neural/recurrent_types.h"

#include <fmt/format.h>

#include <numeric>

namespace rfs::ensemble {
namespace {

constexpr const char* kMembersFile = "members.json";
// The first two members, which alone speak for an entity that training never met.
constexpr const char* kSpelt = "spelt";
constexpr const char* kAnonymous = "anonymous";
/// In running text, this one takes the place of the second. Saved runs know it by this word.
constexpr const char* kProfile = "survey";

struct Member {
    std::string kind;
    std::map<std::string, std::string> settings;
    std::shared_ptr<const Model> model;

    [[nodiscard]] ModelType type() const
    {
        if (kind == kSpelt || kind == kAnonymous) {
            return lexicalType(kind == kSpelt ? linear::CueSet::Spelt : linear::CueSet::Anonymous);
        }
        if (kind == kProfile) {
            return profileType();
        }
        return kind == "conatt" ? conAttType() : centredRnnType();
    }
};

std::vector<Matrix> predictWithEach(const std::vector<Member>& members, std::span<const ModelInput> inputs,
                                    const Work& work)
{
    std::vector<Matrix> answers;
    answers.reserve(members.size());
    for (const Member& member : members) {
        answers.push_back(member.model->predict(inputs, work));
    }
    return answers;
}

Path folderOfMember(const Path& folder, int number)
{
    return folder / fmt::format("member-{}", number + 1);
}

class Ensemble final : public Model, public Representation {
public:
    /// `poolings` has a row for known entities and one for others: each member's weight, then each class's offset.
    Ensemble(std::vector<Member> members, Matrix poolings)
        : m_members(std::move(members)), m_poolings(std::move(poolings))
    {
    }

    [[nodiscard]] Matrix predict(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return pool(predictWithEach(m_members, inputs, work), unseenAmong(inputs));
    }

    // Its representation is that of its last member, which is a network.
    [[nodiscard]] const Representation* representation() const override
    {
        return m_members.back().model->representation() != nullptr ? this : nullptr;
    }

    [[nodiscard]] std::vector<Layer> layers() const override { return network().layers(); }

    [[nodiscard]] std::vector<Matrix> representAt(const std::vector<int>& layers, std::span<const ModelInput> inputs,
                                                  const Work& work) const override
    {
        return network().representAt(layers, inputs, work);
    }

    [[nodiscard]] std::shared_ptr<const Representation> untrained(int seed) const override
    {
        return network().untrained(seed);
    }

    [[nodiscard]] Readout readout(std::span<const ModelInput> inputs, const Work& work) const override
    {
        return [ensemble = *this, others = predictWithEach(m_members, inputs, work),
                own = network().readout(inputs, work), unseen = unseenAmong(inputs)](const Matrix& vectors) {
            std::vector<Matrix> answers = others;
            answers.back() = own(vectors);
            return ensemble.pool(answers, unseen);
        };
    }

    [[nodiscard]] const KnownWords* knownWords() const override { return m_members.front().model->knownWords(); }

    void save(const Path& folder) const override
    {
        Json list = Json::array();
        for (int number = 0; number < sizeOf(m_members); ++number) {
            list.push_back({{"kind", m_members[number].kind}, {"settings", m_members[number].settings}});
            createFolder(folderOfMember(folder, number));
            m_members[number].model->save(folderOfMember(folder, number));
        }
        writeJsonFile(folder / kMembersFile, list);
        TensorFile file;
        file.add("poolings", m_poolings);
        file.write(folder / kWeightsFile);
    }

private:
    [[nodiscard]] const Representation& network() const { return *m_members.back().model->representation(); }

    [[nodiscard]] std::vector<int> unseenAmong(std::span<const ModelInput> inputs) const
    {
        std::vector<int> rows;
        for (int row = 0; row < sizeOf(inputs); ++row) {
            if (knownWords() != nullptr && !knownWords()->knows(inputs[row].tokenOf(inputs[row].slot))) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    [[nodiscard]] Matrix pool(const std::vector<Matrix>& answers, const std::vector<int>& unseenRows) const
    {
        Matrix result = pooling(0).apply(answers);
        const Matrix unseen = pooling(1).apply(answers);
        for (const int row : unseenRows) {
            std::ranges::copy(unseen.row(row), result[row]);
        }
        return result;
    }
    [[nodiscard]] Pooling pooling(int row) const
    {
        const auto values = m_poolings.row(row);
        const auto middle = values.begin() + sizeOf(m_members);
        return {{values.begin(), middle}, {middle, values.end()}};
    }

    std::vector<Member> m_members;
    Matrix m_poolings;
};

std::vector<Member> membersFor(const Settings& settings, const Traits& traits)
{
    std::vector<Member> members{{kSpelt, {{"balance", "0"}}}, {kAnonymous, {{"balance", "0"}}}};
    if (!traits.hasTemplates) {
        members.back() = {kProfile};
    }
    const std::map<std::string, std::string> network{{"epochs", std::to_string(settings.integer("epochs"))},
                                                     {"size", std::to_string(settings.integer("size"))}};
    members.insert(members.end(), settings.integer("conatts"), {"conatt", network});
    members.insert(members.end(), settings.integer("c_rnns"), {"c-rnn", network});
    return members;
}

/// The examples of about a tenth of the entries, or all the others.
Examples tenthOf(const Examples& all, bool isHeld)
{
    std::vector<int> rows(all.labels.size());
    std::iota(rows.begin(), rows.end(), 0);
    const auto foldOf = [&](int row) { return Random(all.entries[row]).below(10); };
    std::erase_if(rows, [&](int row) { return (foldOf(row) == foldOf(0)) != isHeld; });
    return rows.empty() ? all : Examples{gather(all.inputs, rows), gather(all.labels, rows), gather(all.entries, rows)};
}

/// For a corpus whose dev split is the one reported, on which nothing may be fitted. Of all weights in tenths, these
/// had the best accuracy and loss in five-fold cross-validation on GREC's train split.
Pooling fixedPooling(int members, int classes)
{
    Pooling pooling{std::vector(members, 0.1F / static_cast<float>(members - 2)), std::vector<float>(classes)};
    pooling.weights[0] = 0.2F;
    pooling.weights[1] = 0.7F;
    return pooling;
}

TrainedModel trainEnsemble(const Training& training, const Work& work)
{
    std::vector<Member> members = membersFor(training.settings, training.traits);
    const bool sparesDev = training.devIsReported && !training.traits.hasTemplates;
    Training part = training;
    part.onEpoch = {};
    const Examples most = sparesDev ? tenthOf(training.train, false) : training.train;
    part.dev = sparesDev ? tenthOf(training.train, true) : training.dev;
    Random seeds(training.seed);
    for (int number = 0; number < sizeOf(members); ++number) {
        Member& member = members[number];
        work.progress.begin(fmt::format("Training member {} of {}: {}", number + 1, members.size(), member.kind));
        part.settings = Settings(member.type().options, member.settings);
        part.seed = seeds.below(1'000'000);
        part.train = member.kind == kProfile ? training.train : most; // It has no epoch to choose.
        member.model = member.type().train(part, work).model;
    }

    work.progress.begin("Weighing the members on dev");
    const std::vector<Matrix> answers = predictWithEach(members, part.dev.inputs, work);
    const Pooling known =
        sparesDev ? fixedPooling(sizeOf(members), training.classes) : fitPooling(answers, training.dev.labels);
    // Dev has too few unseen entities to fit on, so they get the plain mean of the two members that read spelling.
    Pooling unseen{{0.5F, 0.5F}, std::vector<float>(training.classes)};
    unseen.weights.resize(members.size());
    Matrix poolings(2, sizeOf(members) + training.classes);
    int row = 0;
    for (Pooling pooling : {known, training.traits.hasTemplates ? unseen : known}) {
        if (training.settings.text("priors") == "tuned" && !sparesDev) {
            std::ranges::transform(pooling.offsets, offsetsForMacroF1(pooling.apply(answers)), pooling.offsets.begin(),
                                   std::plus());
        }
        std::copy(pooling.offsets.begin(), pooling.offsets.end(),
                  std::copy(pooling.weights.begin(), pooling.weights.end(), poolings[row++]));
    }
    return {.model = std::make_shared<Ensemble>(std::move(members), std::move(poolings)),
            .notices = {sparesDev
                            ? "Nothing was chosen or fitted on dev, and rare forms are not favoured."
                            : "The members' weights were fitted on dev, which flatters the dev scores a little."}};
}

std::shared_ptr<const Model> loadEnsemble(const Path& folder, const Settings& /*settings*/, int classes,
                                          const Storage& storage)
{
    std::vector<Member> members;
    readJsonFile(folder / kMembersFile, [&](const Json& list) {
        for (const Json& stored : list) {
            Member member{stored.at("kind"), stored.at("settings")};
            const ModelType type = member.type();
            member.model = type.load(folderOfMember(folder, sizeOf(members)), Settings(type.options, member.settings),
                                     classes, storage);
            members.push_back(std::move(member));
        }
    });
    Matrix poolings = TensorFile(folder / kWeightsFile).matrix("poolings", 2, sizeOf(members) + classes);
    return std::make_shared<Ensemble>(std::move(members), std::move(poolings));
}

} // namespace
} // namespace rfs::ensemble

namespace rfs {

ModelType bestType()
{
    return {.name = "best",
            .description = "An ensemble of recurrent networks, linear models and, in running text, boosted trees.",
            .options =
                {
                    {"c_rnns", "How many c-RNNs take part, each with its own seed; probes read the last.", 2, 1, 20},
                    {"conatts", "How many ConATTs take part.", 0, 0, 20},
                    {"epochs", "Passes over the training texts for each network.", 10, 1, 1000},
                    {"size", "Length of each network's embeddings and states.", 128, 1, 1024},
                    {.key = "priors",
                     .help = "tuned favours rare forms as far as macro-F1 gains by it; plain keeps the probabilities "
                             "calibrated.",
                     .fallback = "tuned",
                     .choices = {"tuned", "plain"}},
                },
            .train = ensemble::trainEnsemble,
            .load = ensemble::loadEnsemble};
}

} // namespace rfs
