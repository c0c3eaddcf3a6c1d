#include "core/base/thread_team.h"
#include "models/neural/fused/shard.h"

#include <deque>

namespace rfs::neural {
namespace {

using fused::Parameter;
using fused::Shard;

/// Below this many texts, a shard's products are too thin to be worth a thread.
constexpr int kMinTextsPerShard = 8;

/// Spreads a step over threads: two for the branches of each shard. Every sum has a fixed order, so the same
/// number of threads always gives the same weights.
class FusedNetwork final : public Network {
public:
    FusedNetwork(const Shape& shape, const Weights& weights, int threads)
        : m_shape(shape), m_team(threads), m_noNoise(std::max(shape.size, shape.width))
    {
        const int shards = std::max(1, threads / 2);
        for (const WeightSpec& spec : weightSpecs(shape)) {
            const bool isEmbedding = spec.name == "embedding";
            Parameter& parameter =
                m_parameters.try_emplace(spec.name, spec, weights.at(spec.name), isEmbedding ? 0 : shards)
                    .first->second;
            if (!isEmbedding) {
                m_updateGroups[updateGroupOf(spec.name)].push_back(&parameter);
            }
        }
        for (int index = 0; index < shards; ++index) {
            m_shards.emplace_back(shape, m_parameters, index);
        }
    }

    const Outputs& infer(Batch batch) override
    {
        encode(batch, m_noNoise);
        std::size_t longest = 0;
        for (const EncodedText* text : batch) {
            longest = std::max(longest, text->words.size());
        }
        const int targets = countTargets(batch);
        m_outputs.representation.resize(targets, m_shape.size);
        m_outputs.state.resize(targets, m_shape.stateWidth());
        m_outputs.probabilities.resize(targets, m_shape.classes);
        m_outputs.attention.reset(targets,
                                  m_shape.architecture == Architecture::ConAtt ? static_cast<int>(longest) : 0);
        forEachShard([&](int index) {
            m_shards[index].classify(m_noNoise);
            m_shards[index].writeOutputs(m_outputs, countTargets(batch.first(firstTextOf(index, batch))));
        });
        return m_outputs;
    }

    double backpropagate(Batch batch, const Noise& noise) override
    {
        if (m_losses.empty()) {
            m_losses.resize(m_shards.size());
            for (auto& [name, parameter] : m_parameters) {
                parameter.allocate();
            }
        }
        encode(batch, noise);
        const float weight = 1 / static_cast<float>(countTargets(batch));
        forEachShard([&](int index) {
            m_shards[index].classify(noise);
            m_losses[index] = m_shards[index].backwardFromLoss(noise, weight);
        });
        forEachBranch(&Shard::backward);
        double loss = 0;
        for (int index = 0; index < m_active; ++index) {
            loss += m_losses[index];
        }
        m_unsummed = m_active;
        return loss * weight;
    }

    void update(const AdamStep& step) override
    {
        m_team.run(sizeOf(m_updateGroups) + (m_shape.source == Source::Table ? 1 : 0), [&](int group) {
            if (group == sizeOf(m_updateGroups)) {
                updateEmbeddings(step);
                return;
            }
            for (Parameter* parameter : m_updateGroups[group]) {
                parameter->sumGradients(m_unsummed);
                parameter->update(step);
            }
        });
    }

    [[nodiscard]] Weights weights() const override
    {
        Weights result;
        for (const auto& [name, parameter] : m_parameters) {
            result[name] = parameter.unpadded(parameter.value());
        }
        return result;
    }

    Weights gradients() override
    {
        Matrix table(m_shape.words, paddedToLanes(m_shape.width));
        if (m_shape.source == Source::Table) {
            sumEmbeddingGradients();
            for (int number = 0; number < m_words.size(); ++number) {
                std::copy_n(m_dWords[number], table.columns(), table[m_words[number]]);
            }
        }
        Weights result;
        for (auto& [name, parameter] : m_parameters) {
            if (name != "embedding") {
                parameter.sumGradients(m_unsummed);
            }
            result[name] = parameter.unpadded(name == "embedding" ? table : parameter.gradient(0));
        }
        m_unsummed = 1;
        return result;
    }

    Matrix vectorGradients() override
    {
        sumEmbeddingGradients();
        Matrix result(m_dWords.rows(), m_shape.width);
        copy(m_dWords.view().columnBlock(0, m_shape.width), result);
        return result;
    }

private:
    /// A branch's parameters are updated by the task with its number, so mostly on the core that has them cached.
    static int updateGroupOf(const std::string& name)
    {
        if (name.starts_with("text.forward") || name.starts_with("pre.")) {
            return 0;
        }
        return name.starts_with("text.backward") || name.starts_with("post.") ? 1 : 2;
    }

    [[nodiscard]] int firstTextOf(int shard, Batch batch) const { return shard * sizeOf(batch) / m_active; }

    template <typename Task>
    void forEachShard(const Task& task)
    {
        if (m_active == 1) {
            task(0);
        } else {
            m_team.run(m_active, std::cref(task));
        }
    }

    void forEachBranch(void (Shard::*method)(int))
    {
        const auto task = [&](int number) { (m_shards[number % m_active].*method)(number / m_active); };
        m_team.run(m_active * m_shards.front().branches(), std::cref(task));
    }

    void encode(Batch batch, const Noise& noise)
    {
        m_active = std::clamp(sizeOf(batch) / kMinTextsPerShard, 1, sizeOf(m_shards));
        forEachShard([&](int index) {
            const int first = firstTextOf(index, batch);
            m_shards[index].embed(batch.subspan(first, firstTextOf(index + 1, batch) - first), noise);
        });
        forEachBranch(&Shard::encode);
    }

    void sumEmbeddingGradients()
    {
        const auto forEachWord = [this](const auto& visit) {
            for (int index = 0; index < m_active; ++index) {
                const Shard& shard = m_shards[index];
                for (int number = 0; number < shard.words().size(); ++number) {
                    visit(shard, number, m_words.add(shard.words()[number]));
                }
            }
        };
        m_words.clear();
        forEachWord([](const Shard& /*shard*/, int /*number*/, int /*row*/) {});
        m_dWords.reset(m_words.size(), paddedToLanes(m_shape.width));
        forEachWord(
            [this](const Shard& shard, int number, int row) { shard.addEmbeddingGradient(number, m_dWords[row]); });
    }

    void updateEmbeddings(const AdamStep& step)
    {
        sumEmbeddingGradients();
        Parameter& table = m_parameters.at("embedding");
        for (int number = 0; number < m_words.size(); ++number) {
            table.updateRow(step, m_words[number], m_dWords[number]);
        }
    }

    Shape m_shape;
    ThreadTeam m_team;
    Noise m_noNoise;
    fused::Parameters m_parameters;
    std::array<std::vector<Parameter*>, 3> m_updateGroups;
    std::deque<Shard> m_shards;
    int m_active = 1;   ///< The shards that the last batch was dealt to.
    int m_unsummed = 1; ///< The shards whose gradients still stand apart.
    std::vector<double> m_losses;
    fused::Distinct m_words;
    Matrix m_dWords;
    Outputs m_outputs;
};

} // namespace

std::unique_ptr<Network> makeFusedNetwork(const Shape& shape, const Weights& weights, int threads)
{
    return std::make_unique<FusedNetwork>(shape, weights, threads);
}

} // namespace rfs::neural
