#include "models/bert/bert_model.h"

#include "core/base/json.h"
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
      m_settings(std::move(settings)), m_shape(shapeOf(m_encoder->blueprint(), m_settings, classes))
{
}

neural::Shape BertModel::shapeOf(const Blueprint& bert, const Settings& settings, int classes)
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
    auto weights = loadWeights(shapeOf(encoder->blueprint(), settings, classes), folder / kWeightsFile);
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

Matrix BertModel::represent(std::span<const ModelInput> inputs, const Work& work) const
{
    return infer(inputs, &neural::Outputs::representation, m_shape.size, work);
}

Head BertModel::lastHead() const
{
    return {m_encoder->blueprint().shape.layers, m_encoder->blueprint().shape.heads};
}

std::vector<float> BertModel::attendWith(const ModelInput& input, Head head) const
{
    return m_encoder->attention(input, head);
}

bool BertModel::knows(const Token& token) const
{
    const WordPiece& tokeniser = m_encoder->blueprint().tokeniser;
    return token.isEntity ? contains(tokeniser.entities(), token.text)
                          : !contains(tokeniser.split({token}).pieces, tokeniser.unknownId());
}

} // namespace rfs::bert
