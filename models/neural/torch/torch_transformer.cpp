#include "core/base/system.h"
#include "core/base/thread_team.h"
#include "models/neural/torch/tensors.h"

namespace rfs::neural {
namespace {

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
    explicit WindowDropout(double share) : m_share(share) {}
    void reseed(std::uint64_t seed) { m_offsets = Random(seed); }

    Tensor operator()(const Tensor& values)
    {
        constexpr int offsets = 1 << 16;
        if (m_share == 0) {
            return values;
        }
        if (!m_pool.defined() || m_pool.numel() < values.numel() + offsets) {
            Matrix pool(1, 2 * static_cast<int>(values.numel()) + offsets);
            Random random(0); // A longer run starts like a shorter one, so a resumed job gets the same masks.
            for (float& factor : pool.values()) {
                factor = random.uniform() < m_share ? 0 : static_cast<float>(1 / (1 - m_share));
            }
            m_pool = tensorOf(pool).view(-1).to(values.device());
        }
        return values * m_pool.narrow(0, m_offsets.below(offsets), values.numel()).view(values.sizes());
    }

private:
    double m_share;
    Tensor m_pool;
    Random m_offsets{0};
};

class TorchTransformer final : public Transformer {
public:
    TorchTransformer(const TransformerShape& shape, const Weights& weights)
        : m_shape(shape), m_device(bestDevice()), m_mixed(m_device.is_cpu() && hasBfloat16()), m_dropout(shape.dropout)
    {
        os::keepFreedMemory(); // Otherwise page faults for the large tensors take a third of the time.
        for (const auto& [name, matrix] : weights) {
            m_parameters[name].value = tensorOf(matrix).to(m_device).requires_grad_();
        }
    }

    void encode(std::span<const Pieces> sequences, int last, const StateSink& sink) const override
    {
        const torch::NoGradGuard noGradients;
        useThreads(1);
        Pass pass{.sink = &sink};
        states(sequences, last, pass);
    }

    Matrix forward(std::span<const Pieces> sequences, std::uint64_t seed, int threads) override
    {
        useThreads(threads, m_mixed ? Pool::Torch : Pool::Blas);
        m_threads = threads;
        m_dropout.reseed(seed);
        Pass pass{&m_dropout};
        m_states = states(sequences, m_shape.layers, pass);
        return toMatrix(m_states);
    }

    void backward(const Matrix& gradient) override { m_states.backward(tensorOf(gradient).to(m_device)); }

    double backwardFromMasked(const std::vector<int>& rows, const std::vector<int>& wanted) override
    {
        const Pass pass{&m_dropout};
        const std::string head = "cls.predictions.transform.";
        const Tensor masked = m_states.index_select(0, toIndices(rows));
        const Tensor hidden =
            normalise(head + "LayerNorm", activate(dense({head + "dense"}, masked, pass)).to(torch::kFloat));
        const Tensor logits = product(hidden, weight(m_shape.names.words + ".weight"), pass).to(torch::kFloat) +
                              weight("cls.predictions.bias");
        const Tensor loss = torch::nll_loss(logits.log_softmax(1), toIndices(wanted));
        loss.backward();
        return loss.item<double>();
    }

    void update(const AdamStep& step) override
    {
        const torch::NoGradGuard noGradients;
        m_states.reset();
        ThreadTeam team(m_threads);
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
                const std::array arrays{gradient.data_ptr<float>(), parameter.mean.data_ptr<float>(),
                                        parameter.square.data_ptr<float>(), parameter.value.data_ptr<float>()};
                constexpr int share = 1 << 16;
                const std::int64_t size = gradient.numel();
                team.run(static_cast<int>((size + share - 1) / share), [&](std::int64_t part) {
                    const std::int64_t at = part * share;
                    applyAdam(step, arrays[0] + at, arrays[1] + at, arrays[2] + at, arrays[3] + at,
                              static_cast<int>(std::min<std::int64_t>(share, size - at)));
                });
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
        WindowDropout* dropout = nullptr; ///< Null unless it learns.
        const StateSink* sink = nullptr;
        std::vector<Stretch> stretches;
        Tensor angles; ///< Rotary positions turn each piece's heads by these: [pieces, 1, headWidth].

        [[nodiscard]] Tensor drop(const Tensor& values) const
        {
            return dropout != nullptr ? (*dropout)(values) : values;
        }
    };

    static Tensor LearntWeight::*memberFor(Part part)
    {
        return std::array{&LearntWeight::value, &LearntWeight::mean, &LearntWeight::square}[static_cast<int>(part)];
    }

    [[nodiscard]] const Tensor& weight(const std::string& name) const { return m_parameters.at(name).value; }

    [[nodiscard]] Tensor toIndices(const std::vector<int>& values) const
    {
        return torch::tensor(Indices(values.begin(), values.end())).to(m_device);
    }

    /// While it learns, products and their results are in bfloat16 where the processor has that. The weights, the
    /// norms, the attention and the sum that runs through the layers stay in float32.
    [[nodiscard]] torch::Dtype productType(const Pass& pass) const
    {
        return m_mixed && pass.dropout != nullptr ? torch::kBFloat16 : torch::kFloat;
    }

    [[nodiscard]] Tensor product(const Tensor& rows, const Tensor& matrix, const Pass& pass) const
    {
        const Tensor narrow = matrix.to(productType(pass));
        return rows.to(productType(pass)).mm(m_shape.isTransposed ? narrow : narrow.t());
    }

    /// Gives the outputs of several dense layers side by side.
    [[nodiscard]] Tensor dense(const std::vector<std::string>& names, const Tensor& rows, const Pass& pass) const
    {
        const Tensor narrow = rows.to(productType(pass));
        std::vector<Tensor> outputs;
        for (const std::string& name : names) {
            Tensor& output = outputs.emplace_back(product(narrow, weight(name + ".weight"), pass));
            if (m_parameters.contains(name + ".bias")) {
                output.add_(weight(name + ".bias").to(productType(pass)));
            }
        }
        return outputs.size() == 1 ? outputs.front() : torch::cat(outputs, 1);
    }

    [[nodiscard]] Tensor normalise(const std::string& name, const Tensor& rows) const
    {
        const Tensor scale = weight(name + ".weight").view(-1);
        return m_shape.centresNorms
                   ? torch::layer_norm(rows, {m_shape.width}, scale, weight(name + ".bias").view(-1), m_shape.epsilon)
                   : rows * (rows.square().mean(1, true) + m_shape.epsilon).rsqrt() * scale;
    }

    [[nodiscard]] Tensor activate(const Tensor& rows) const
    {
        return m_shape.activation == Activation::Relu ? rows.relu()
               : m_shape.activation == Activation::Silu
                   ? torch::silu(rows)
                   : torch::gelu(rows, m_shape.activation == Activation::Gelu ? "none" : "tanh");
    }

    /// `projected` has the queries, keys and values of each piece side by side.
    [[nodiscard]] Tensor selfAttention(const Tensor& projected, const Pass& pass) const
    {
        // Each is [pieces, heads, headWidth].
        std::vector<Tensor> parts = projected.to(torch::kFloat)
                                        .view({projected.size(0), -1, m_shape.headWidth})
                                        .split_with_sizes({m_shape.heads, m_shape.keyHeads, m_shape.keyHeads}, 1);
        for (int part = 0; part < 2 && pass.angles.defined(); ++part) {
            const std::vector<Tensor> halves = parts[part].chunk(2, 2);
            parts[part] = parts[part] * pass.angles.cos() + torch::cat({-halves[1], halves[0]}, 2) * pass.angles.sin();
        }
        for (int part = 1; part < 3 && m_shape.keyHeads < m_shape.heads; ++part) {
            parts[part] = parts[part].unsqueeze(2).expand({-1, -1, m_shape.heads / m_shape.keyHeads, -1}).flatten(1, 2);
        }
        Indices sizes;
        for (const Stretch& stretch : pass.stretches) {
            sizes.push_back(stretch.count * stretch.length);
        }
        const auto queries = parts[0].split_with_sizes(sizes);
        const auto keys = parts[1].split_with_sizes(sizes);
        const auto values = parts[2].split_with_sizes(sizes);
        std::vector<Tensor> results;
        for (int i = 0; i < sizeOf(sizes); ++i) {
            const std::int64_t length = pass.stretches[i].length;
            const auto byHead = [&](const Tensor& part) {
                return part.reshape({-1, length, m_shape.heads, m_shape.headWidth}).transpose(1, 2);
            };
            // This is [sequences, heads, from, to].
            Tensor scores = byHead(queries[i]).matmul(byHead(keys[i]).transpose(2, 3)) / std::sqrt(m_shape.headWidth);
            if (m_shape.isCausal) {
                scores = scores + torch::full({length, length}, -1e30, scores.options()).triu(1);
            }
            results.push_back(
                pass.drop(scores.softmax(3)).matmul(byHead(values[i])).transpose(1, 2).reshape({sizes[i], -1}));
        }
        return torch::cat(results);
    }

    Tensor embed(std::span<const Pieces> sequences, Pass& pass) const
    {
        std::vector<int> ids;
        std::vector<int> positions;
        for (const Pieces& sequence : sequences) {
            for (int at = 0; at < sizeOf(sequence); ++at) {
                ids.push_back(sequence[at]);
                positions.push_back(m_shape.firstPosition + at);
            }
            if (pass.stretches.empty() || pass.stretches.back().length != sizeOf(sequence)) {
                pass.stretches.push_back({0, sizeOf(sequence)});
            }
            ++pass.stretches.back().count;
        }
        const PartNames& names = m_shape.names;
        Tensor rows = torch::embedding(weight(names.words + ".weight"), toIndices(ids));
        if (!names.types.empty()) {
            rows = rows + weight(names.types + ".weight")[0];
        }
        if (names.positions.empty()) {
            const Tensor half = toIndices(positions).to(torch::kFloat).view({-1, 1, 1}) *
                                torch::tensor(m_shape.frequencies).to(m_device);
            pass.angles = torch::cat({half, half}, 2);
        } else {
            rows = rows + torch::embedding(weight(names.positions + ".weight"), toIndices(positions));
        }
        return pass.drop(m_shape.isCausal ? rows : normalise(names.outerNorm, rows));
    }

    [[nodiscard]] Tensor afterLayer(int layer, Tensor rows, const Pass& pass) const
    {
        const PartNames& names = m_shape.names;
        const auto addPart = [&](std::vector<std::string> in, const std::string& out, const std::string& norm,
                                 const auto& between) {
            std::ranges::transform(in, in.begin(), [&](const std::string& name) { return names.inLayer(layer, name); });
            const Tensor read = m_shape.isCausal ? normalise(names.inLayer(layer, norm), rows) : rows;
            rows =
                rows +
                pass.drop(dense({names.inLayer(layer, out)}, between(dense(in, read, pass)), pass).to(torch::kFloat));
            rows = m_shape.isCausal ? rows : normalise(names.inLayer(layer, norm), rows);
        };
        addPart(names.attentionIn, names.attentionOut, names.attentionNorm,
                [&](const Tensor& all) { return selfAttention(all, pass); });
        addPart(names.feedIn, names.feedOut, names.feedNorm, [&](const Tensor& all) {
            if (names.feedIn.size() == 1) {
                return activate(all);
            }
            const std::vector<Tensor> halves = all.chunk(2, 1);
            return activate(halves[0]) * halves[1];
        });
        return m_shape.isCausal && layer + 1 == m_shape.layers ? normalise(names.outerNorm, rows) : rows;
    }

    Tensor states(std::span<const Pieces> sequences, int last, Pass& pass) const
    {
        Tensor rows = embed(sequences, pass);
        for (int layer = 0; layer <= last; ++layer) {
            rows = layer == 0 ? rows : afterLayer(layer - 1, rows, pass);
            if (pass.sink != nullptr) {
                (*pass.sink)(layer, toMatrix(rows));
            }
        }
        return rows;
    }

    TransformerShape m_shape;
    torch::Device m_device;
    bool m_mixed;
    std::map<std::string, LearntWeight> m_parameters;
    WindowDropout m_dropout;
    int m_threads = 1;
    Tensor m_states; ///< Of the step under way.
};

} // namespace

std::unique_ptr<Transformer> createTransformer(const TransformerShape& shape, const Weights& weights)
{
    return std::make_unique<TorchTransformer>(shape, weights);
}

} // namespace rfs::neural
