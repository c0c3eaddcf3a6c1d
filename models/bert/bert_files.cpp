#include "models/bert/bert_files.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/storage/json.h"
#include "core/storage/tensor_file.h"

#include <fmt/format.h>

namespace rfs::bert {
namespace {

constexpr const char* kConfigFile = "config.json";
constexpr const char* kWordTable = "bert.embeddings.word_embeddings.weight";
constexpr const char* kWordBias = "cls.predictions.bias";

const Path& requireBertFolder(const Path& folder)
{
    for (const char* name : {kConfigFile, "vocab.txt", kBertWeightsFile}) {
        if (std::error_code ignored; !std::filesystem::is_regular_file(folder / name, ignored)) {
            throw InputError({.file = folder.string(),
                              .kind = "no-bert",
                              .cause = fmt::format("There is no BERT here: {} is missing.", name),
                              .remedy = "Give a folder with config.json, vocab.txt and model.safetensors."});
        }
    }
    return folder;
}

/// Checkpoints that were converted from TensorFlow have gamma and beta, and a bare encoder's lack "bert.".
std::string nameInFile(const TensorFile& file, const std::string& name)
{
    const std::string old = replaced(replaced(name, "Norm.weight", "Norm.gamma"), "Norm.bias", "Norm.beta");
    for (const std::string& candidate : {name, old, replaced(name, "bert.", ""), replaced(old, "bert.", "")}) {
        if (file.has(candidate)) {
            return candidate;
        }
    }
    return name;
}

} // namespace

BertConfig::BertConfig(const Path& folder) : tokeniser(requireBertFolder(folder))
{
    const Path file = folder / kConfigFile;
    readJsonFile(file, [&](const Json& json) {
        if (json.value("model_type", "bert") != "bert" || json.value("hidden_act", "gelu") != "gelu" ||
            json.value("position_embedding_type", "absolute") != "absolute" || json.value("type_vocab_size", 2) != 2) {
            throw InputError({.file = file.string(),
                              .kind = "no-bert",
                              .cause = "This model is not built like BERT.",
                              .remedy = R"(Give one of the type "bert", with GELU and absolute positions.)"});
        }
        shape = {tokeniser.size(),
                 json.at("hidden_size"),
                 json.at("num_hidden_layers"),
                 json.at("num_attention_heads"),
                 json.at("intermediate_size"),
                 json.at("max_position_embeddings"),
                 json.value("layer_norm_eps", 1e-12)};
    });
    if (std::min({shape.width, shape.layers, shape.heads, shape.inner, shape.positions - 2}) < 1 ||
        shape.width % shape.heads != 0) {
        throw damagedFile(file, "its sizes do not fit together");
    }
}

void BertConfig::save(const Path& folder) const
{
    tokeniser.save(folder);
    writeJsonFile(folder / kConfigFile, {{"hidden_size", shape.width},
                                         {"num_hidden_layers", shape.layers},
                                         {"num_attention_heads", shape.heads},
                                         {"intermediate_size", shape.inner},
                                         {"max_position_embeddings", shape.positions},
                                         {"layer_norm_eps", shape.epsilon}});
}

void BertConfig::addEntities(const std::vector<std::string>& labels)
{
    for (const std::string& label : labels) {
        tokeniser.addEntity(label);
    }
    shape.words = tokeniser.size();
}

Weights BertConfig::readWeights(const Path& file) const
{
    const TensorFile tensors(file);
    Weights weights;
    const auto read = [&](const std::string& name, int rows, int columns) {
        weights[name] = tensors.matrix(nameInFile(tensors, name), rows, columns);
    };
    const auto readDense = [&](const std::string& name, int outputs, int inputs) {
        read(name + ".weight", outputs, inputs);
        read(name + ".bias", 1, outputs);
    };
    const auto readNorm = [&](const std::string& name) {
        read(name + "LayerNorm.weight", 1, shape.width);
        read(name + "LayerNorm.bias", 1, shape.width);
    };
    read("bert.embeddings.position_embeddings.weight", shape.positions, shape.width);
    read("bert.embeddings.token_type_embeddings.weight", 2, shape.width);
    readNorm("bert.embeddings.");
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string name = fmt::format("bert.encoder.layer.{}.", layer);
        for (const char* part : {"self.query", "self.key", "self.value", "output.dense"}) {
            readDense(name + "attention." + part, shape.width, shape.width);
        }
        readNorm(name + "attention.output.");
        readDense(name + "intermediate.dense", shape.inner, shape.width);
        readDense(name + "output.dense", shape.width, shape.inner);
        readNorm(name + "output.");
    }
    readDense("cls.predictions.transform.dense", shape.width, shape.width);
    readNorm("cls.predictions.transform.");

    const int stored = std::clamp(tensors.columns(kWordBias), tokeniser.originalSize(), shape.words);
    Matrix& table = weights[kWordTable] = Matrix(shape.words, shape.width);
    Matrix& bias = weights[kWordBias] = Matrix(1, shape.words);
    copy(tensors.matrix(nameInFile(tensors, kWordTable), stored, shape.width), table.view().rowBlock(0, stored));
    copy(tensors.matrix(kWordBias, 1, stored), bias.view().columnBlock(0, stored));
    for (int id = stored; id < shape.words; ++id) {
        const Pieces pieces = tokeniser.splitPlainly(replaced(tokeniser.text(id), "_", " "));
        for (const int piece : pieces) {
            std::transform(table[id], table[id] + shape.width, table[piece], table[id],
                           [&](float sum, float value) { return sum + value / static_cast<float>(pieces.size()); });
        }
    }
    return weights;
}

double BertConfig::operationsPerPiece() const
{
    return 2.0 * shape.layers * shape.width * (4.0 * shape.width + 2.0 * shape.inner);
}

} // namespace rfs::bert
