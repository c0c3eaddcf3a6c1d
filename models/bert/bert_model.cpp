#include "models/bert/bert_model.h"

#include "core/storage/json.h"
#include "models/neural/recurrent_model.h"

namespace rfs::bert {
namespace {

constexpr const char* kLinkFile = "encoder.json";
constexpr const char* kOwnEncoder = "encoder";

} // namespace

TextsWithTargets::TextsWithTargets(std::span<const ModelInput> inputs, std::span<const int> labels)
{
    int word = 0;
    for (int example = 0; example < sizeOf(inputs); ++example) {
        const ModelInput& input = inputs[example];
        if (tokens.empty() || tokens.back() != &input.tokens()) {
            tokens.push_back(&input.tokens());
            std::generate_n(std::back_inserter(texts.emplace_back().words), input.tokens().size(),
                            [&] { return word++; });
        }
        texts.back().targets.push_back({input.target().token, example, labels.empty() ? 0 : labels[example]});
    }
}

Encodings TextsWithTargets::encodeWith(const TextEncoder& encoder, const Work& work)
{
    Encodings encodings = encoder.encode(tokens, work);
    for (int i = 0; i < sizeOf(texts); ++i) {
        texts[i].vectors = encodings.texts[i];
    }
    return encodings;
}

BertModel::BertModel(std::shared_ptr<const TextEncoder> encoder, std::string sharedName, neural::Weights weights,
                     Settings settings, int classes)
    : m_encoder(std::move(encoder)), m_sharedName(std::move(sharedName)), m_weights(std::move(weights)),
      m_settings(std::move(settings)), m_shape(shapeOf(m_encoder->config(), m_settings, classes))
{
}

neural::Shape BertModel::shapeOf(const BertConfig& bert, const Settings& settings, int classes)
{
    using neural::Architecture;
    return {.architecture = settings.text("head") == "gru" ? Architecture::CentredRnn : Architecture::FeedForward,
            .size = settings.integer("size"),
            .classes = classes,
            .width = bert.shape.width,
            .source = settings.text("weights") == "frozen" ? neural::Source::Frozen : neural::Source::Tuned};
}

std::shared_ptr<const TextEncoder> BertModel::sharedEncoder(const Storage& storage, const std::string& name)
{
    if (isVacant(storage.shared / name)) {
        throw InputError({.file = (storage.shared / name).string(),
                          .kind = "no-bert",
                          .cause = "The retrained BERT that this run reads through is missing.",
                          .remedy = R"(Bring it from the project that trained the run, with "refscope-cli merge".)"});
    }
    return std::make_shared<TextEncoder>(storage.shared / name, storage.cache / "encodings" / name);
}

std::shared_ptr<const Model> BertModel::load(const Path& folder, const Settings& settings, int classes,
                                             const Storage& storage)
{
    const std::string name = readJsonFile(folder / kLinkFile, [](const Json& json) {
        return Path(json.at("shared").get<std::string>()).filename().string();
    });
    auto encoder = name.empty() ? std::make_shared<const TextEncoder>(folder / kOwnEncoder,
                                                                      storage.cache / "encodings" / folder.filename())
                                : sharedEncoder(storage, name);
    auto weights = loadWeights(shapeOf(encoder->config(), settings, classes), folder / kWeightsFile);
    return std::make_shared<BertModel>(std::move(encoder), name, std::move(weights), settings, classes);
}

void BertModel::save(const Path& folder) const
{
    writeJsonFile(folder / kLinkFile, {{"shared", m_sharedName}});
    if (m_sharedName.empty()) {
        m_encoder->save(folder / kOwnEncoder);
    }
    neural::saveWeights(m_weights, folder / kWeightsFile);
}

Matrix BertModel::infer(std::span<const ModelInput> inputs, Matrix neural::Outputs::*output, int width,
                        const Work& work) const
{
    TextsWithTargets read(inputs, {});
    const Encodings encodings = read.encodeWith(*m_encoder, work);
    Matrix result(sizeOf(inputs), width);
    inferAll(*makeNetwork(m_settings, m_shape, m_weights, work.threads), read.texts, output, result,
             [&](double share) { work.progress.advance(share); });
    return result;
}

Matrix BertModel::predict(std::span<const ModelInput> inputs, const Work& work) const
{
    return infer(inputs, &neural::Outputs::probabilities, m_shape.classes, work);
}

std::vector<Layer> BertModel::layers() const
{
    std::vector<Layer> result;
    for (int layer = 0; layer <= lastHead().layer; ++layer) {
        result.push_back({"bert-" + std::to_string(layer), true});
    }
    if (m_shape.stateWidth() > 0) {
        result.push_back({"state"});
    }
    result.push_back({"R"});
    return result;
}

std::vector<Matrix> BertModel::representAt(const std::vector<int>& layers, std::span<const ModelInput> inputs,
                                           const Work& work) const
{
    const int last = lastHead().layer;
    std::vector<int> inner = layers;
    std::erase_if(inner, [&](int layer) { return layer >= last; });
    TextsWithTargets read(inputs, {});
    std::vector<Matrix> states =
        inner.empty() ? std::vector<Matrix>() : m_encoder->targetStates(inner, read.tokens, read.texts, work);
    std::vector<Matrix> result;
    for (const int layer : layers) {
        if (layer < last) {
            result.push_back(std::move(states[indexOf(inner, layer)]));
        } else if (layer == last) { // The cache has this one.
            const Encodings encodings = read.encodeWith(*m_encoder, work);
            Matrix& vectors = result.emplace_back(sizeOf(inputs), m_shape.width);
            for (const neural::EncodedText& text : read.texts) {
                for (const neural::Target& target : text.targets) {
                    std::copy_n(text.vectors[target.token], m_shape.width, vectors[target.example]);
                }
            }
        } else if (this->layers()[layer].name == "state") {
            result.push_back(infer(inputs, &neural::Outputs::state, m_shape.stateWidth(), work));
        } else {
            result.push_back(infer(inputs, &neural::Outputs::representation, m_shape.size, work));
        }
    }
    return result;
}

Readout BertModel::readout(std::span<const ModelInput> /*inputs*/, const Work& /*work*/) const
{
    return neural::readoutOf(m_weights);
}

std::shared_ptr<const Representation> BertModel::untrained(int seed) const
{
    return std::make_shared<BertModel>(m_encoder, m_sharedName, initialWeights(m_shape, Random(seed).next()),
                                       m_settings, m_shape.classes);
}

Head BertModel::lastHead() const
{
    return {m_encoder->config().shape.layers, m_encoder->config().shape.heads};
}

std::vector<float> BertModel::attendWith(const ModelInput& input, Head head) const
{
    return m_encoder->attention(input, head);
}

bool BertModel::knows(const Token& token) const
{
    const WordPiece& tokeniser = m_encoder->config().tokeniser;
    return token.isEntity ? contains(tokeniser.entities(), token.text)
                          : !contains(tokeniser.split({token}).pieces, tokeniser.unknownId());
}

} // namespace rfs::bert
