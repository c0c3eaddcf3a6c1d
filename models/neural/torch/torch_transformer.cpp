#include "models/neural/torch/tensors.h"

#include <fmt/format.h>

#include <malloc.h>

namespace rfs::neural {
namespace {

constexpr double kTransformerDropout = 0.1;

bool hasBfloat16()
{
#ifdef __x86_64__
    return at::hasMKLDNN() && static_cast<bool>(__builtin_cpu_supports("avx512bf16"));
#else
    return false;
#endif
}

/// Dropout whose masks are windows on one long run of draws, which is far cheaper than drawing each afresh.
class WindowDropout {
public:
    void reseed(std::uint64_t seed) { m_offsets = Random(seed); }

    Tensor operator()(const Tensor& values)
    {
        constexpr int offsets = 1 << 16;
        if (!m_pool.defined() || m_pool.numel() < values.numel() + offsets) {
            Matrix pool(1, 2 * static_cast<int>(values.numel()) + offsets);
            Random random(0); // A longer run starts like a shorter one, so a resumed job gets the same masks.
            for (float& factor : pool.values()) {
                factor = random.uniform() < kTransformerDropout ? 0 : static_cast<float>(1 / (1 - kTransformerDropout));
            }
            m_pool = tensorOf(pool).view(-1).to(values.device());
        }
        return values * m_pool.narrow(0, m_offsets.below(offsets), values.numel()).view(values.sizes());
    }

private:
    Tensor m_pool;
    Random m_offsets{0};
};

class TorchTransformer final : public Transformer {
public:
    TorchTransformer(const TransformerShape& shape, const Weights& weights)
        : m_shape(shape), m_device(bestDevice()), m_mixed(m_device.is_cpu() && hasBfloat16())
    {
#ifdef __GLIBC__
        // Otherwise each large tensor is mapped afresh, and page faults take a third of the time.
        mallopt(M_MMAP_THRESHOLD, 32 << 20);
        mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
        for (const auto& [name, matrix] : weights) {
            m_parameters[name].value = tensorOf(matrix).to(m_device).requires_grad_();
        }
    }

    [[nodiscard]] Matrix encode(std::span<const Pieces> sequences) const override
    {
        const torch::NoGradGuard noGradients;
        useThreads(1);
        Pass pass;
        return toMatrix(states(sequences, m_shape.layers, pass));
    }

    [[nodiscard]] std::vector<Matrix> encodeLayers(std::span<const Pieces> sequences, int last) const override
    {
        const torch::NoGradGuard noGradients;
        useThreads(1);
        std::vector<Matrix> all;
        Pass pass{.passed = &all};
        const Tensor final = states(sequences, last, pass);
        all.push_back(toMatrix(final));
        return all;
    }

    [[nodiscard]] Matrix attention(const Pieces& sequence, int layer, int piece) const override
    {
        const torch::NoGradGuard noGradients;
        useThreads(1);
        Pass pass;
        states({&sequence, 1}, layer + 1, pass);
        return toMatrix(pass.attention[0].select(1, piece));
    }

    Matrix forward(std::span<const Pieces> sequences, std::uint64_t seed, int threads) override
    {
        useThreads(threads, m_mixed ? Pool::Torch : Pool::Blas);
        m_dropout.reseed(seed);
        Pass pass{&m_dropout};
        m_states = states(sequences, m_shape.layers, pass);
        return toMatrix(m_states);
    }

    void backward(const Matrix& gradient) override
    {
        m_states.backward(tensorOf(gradient).to(m_device));
    }

    double backwardFromMasked(const std::vector<int>& rows, const std::vector<int>& wanted) override
    {
        const Pass pass{&m_dropout};
        const std::string head = "cls.predictions.transform.";
        const Tensor masked = m_states.index_select(0, toIndices(rows));
        const Tensor hidden = normalise(head + "LayerNorm", torch::gelu(dense(head + "dense", masked, pass)));
        const Tensor logits =
            product(hidden, weight("bert.embeddings.word_embeddings.weight"), pass) + weight("cls.predictions.bias");
        const Tensor loss = torch::nll_loss(logits.log_softmax(1), toIndices(wanted));
        loss.backward();
        return loss.item<double>();
    }

    void update(const AdamStep& step) override
    {
        const torch::NoGradGuard noGradients;
        m_states.reset();
        for (auto& [name, parameter] : m_parameters) {
            if (!parameter.value.grad().defined()) {
                continue;
            }
            if (!parameter.mean.defined()) {
                parameter.mean = torch::zeros_like(parameter.value);
                parameter.square = torch::zeros_like(parameter.value);
            }
            const Tensor gradient = parameter.value.grad().contiguous();
            if (m_device.is_cpu() && gradient.numel() % kLanes == 0) { // One pass instead of Torch's six.
                applyAdam(step, gradient.data_ptr<float>(), parameter.mean.data_ptr<float>(),
                          parameter.square.data_ptr<float>(), parameter.value.data_ptr<float>(),
                          static_cast<int>(gradient.numel()));
            } else {
                adam(step, gradient, parameter);
            }
            parameter.value.mutable_grad().reset();
        }
    }

    [[nodiscard]] Weights get(Part part) const override
    {
        Weights result;
        for (const auto& [name, parameter] : m_parameters) {
            const Tensor& tensor = parameter.*memberFor(part);
            result[name] = toMatrix(tensor.defined() ? tensor : torch::zeros_like(parameter.value));
        }
        return result;
    }

    void set(Part part, const Weights& weights) override
    {
        for (auto& [name, parameter] : m_parameters) {
            parameter.*memberFor(part) = tensorOf(weights.at(name)).to(m_device).requires_grad_(part == Part::Values);
        }
    }

private:
    /// Neighbouring sequences of one length.
    struct Stretch {
        std::int64_t count = 0;
        std::int64_t length = 0;
    };
    struct Pass {
        WindowDropout* dropout = nullptr;      ///< Null unless it learns.
        std::vector<Matrix>* passed = nullptr; ///< If not null, it gets each layer's input.
        std::vector<Stretch> stretches;
        Tensor attention; ///< The last that was computed: [sequences, heads, from, to].

        [[nodiscard]] Tensor drop(const Tensor& values) const
        {
            return dropout != nullptr ? (*dropout)(values) : values;
        }
    };

    static Tensor LearntWeight::*memberFor(Part part)
    {
        return std::array{&LearntWeight::value, &LearntWeight::mean, &LearntWeight::square}[static_cast<int>(part)];
    }

    [[nodiscard]] const Tensor& weight(const std::string& name) const
    {
        return m_parameters.at(name).value;
    }

    [[nodiscard]] Tensor toIndices(const std::vector<int>& values) const
    {
        return torch::tensor(Indices(values.begin(), values.end())).to(m_device);
    }

    /// While it learns, products are in bfloat16 where the processor has that. All else stays in float32.
    [[nodiscard]] Tensor product(const Tensor& rows, const Tensor& matrix, const Pass& pass) const
    {
        return m_mixed && pass.dropout != nullptr
                   ? rows.to(torch::kBFloat16).mm(matrix.to(torch::kBFloat16).t()).to(torch::kFloat)
                   : rows.mm(matrix.t());
    }

    [[nodiscard]] Tensor dense(const std::string& name, const Tensor& rows, const Pass& pass) const
    {
        return product(rows, weight(name + ".weight"), pass).add_(weight(name + ".bias"));
    }

    [[nodiscard]] Tensor normalise(const std::string& name, const Tensor& rows) const
    {
        return torch::layer_norm(rows, {m_shape.width}, weight(name + ".weight").view(-1),
                                 weight(name + ".bias").view(-1), m_shape.epsilon);
    }

    Tensor selfAttention(const std::string& name, const Tensor& rows, Pass& pass) const
    {
        Indices sizes;
        for (const Stretch& stretch : pass.stretches) {
            sizes.push_back(stretch.count * stretch.length);
        }
        const auto queries = dense(name + "query", rows, pass).split_with_sizes(sizes);
        const auto keys = dense(name + "key", rows, pass).split_with_sizes(sizes);
        const auto values = dense(name + "value", rows, pass).split_with_sizes(sizes);
        const int headWidth = m_shape.width / m_shape.heads;
        std::vector<Tensor> results;
        for (int i = 0; i < sizeOf(sizes); ++i) {
            const auto byHead = [&](const Tensor& part) {
                return part.view({-1, pass.stretches[i].length, m_shape.heads, headWidth}).transpose(1, 2);
            };
            pass.attention =
                (byHead(queries[i]).matmul(byHead(keys[i]).transpose(2, 3)) / std::sqrt(headWidth)).softmax(3);
            results.push_back(
                pass.drop(pass.attention).matmul(byHead(values[i])).transpose(1, 2).reshape({-1, m_shape.width}));
        }
        return torch::cat(results);
    }

    Tensor states(std::span<const Pieces> sequences, int layers, Pass& pass) const
    {
        std::vector<int> ids;
        std::vector<int> positions;
        for (const Pieces& sequence : sequences) {
            for (int at = 0; at < sizeOf(sequence); ++at) {
                ids.push_back(sequence[at]);
                positions.push_back(at);
            }
            if (pass.stretches.empty() || pass.stretches.back().length != sizeOf(sequence)) {
                pass.stretches.push_back({0, sizeOf(sequence)});
            }
            ++pass.stretches.back().count;
        }
        const std::string table = "bert.embeddings.";
        Tensor rows = torch::embedding(weight(table + "word_embeddings.weight"), toIndices(ids)) +
                      weight(table + "token_type_embeddings.weight")[0] +
                      torch::embedding(weight(table + "position_embeddings.weight"), toIndices(positions));
        rows = pass.drop(normalise(table + "LayerNorm", rows));
        for (int layer = 0; layer < layers; ++layer) {
            if (pass.passed != nullptr) {
                pass.passed->push_back(toMatrix(rows));
            }
            const std::string name = fmt::format("bert.encoder.layer.{}.", layer);
            const auto addTo = [&](const std::string& output, const Tensor& update) {
                rows = normalise(output + "LayerNorm", rows + pass.drop(dense(output + "dense", update, pass)));
            };
            addTo(name + "attention.output.", selfAttention(name + "attention.self.", rows, pass));
            addTo(name + "output.", torch::gelu(dense(name + "intermediate.dense", rows, pass)));
        }
        return rows;
    }

    TransformerShape m_shape;
    torch::Device m_device;
    bool m_mixed;
    std::map<std::string, LearntWeight> m_parameters;
    WindowDropout m_dropout;
    Tensor m_states; ///< Of the step under way.
};

} // namespace

std::unique_ptr<Transformer> createTransformer(const TransformerShape& shape, const Weights& weights)
{
    return std::make_unique<TorchTransformer>(shape, weights);
}

} // namespace rfs::neural
