#include "app/catalog.h"

#include "core/corpus/webnlg/webnlg_format.h"
#include "core/features/discourse.h"
#include "core/features/further.h"
#include "core/numeric/products.h"
#include "models/baseline/majority.h"
#include "models/bert/bert_type.h"
#include "models/boosted/xgboost_model.h"
#include "models/ensemble/best.h"
#include "models/linear/lexical.h"
#include "models/neural/network.h"
#include "models/neural/recurrent_types.h"

#include <QtGlobal>
#include <fmt/format.h>

namespace rfs {

namespace {

std::vector<Feature> builtInFeatures()
{
    std::vector<Feature> features = discourseFeatures();
    std::ranges::move(furtherFeatures(), std::back_inserter(features));
    return features;
}

} // namespace

const Catalog& standardCatalog()
{
    static const Catalog catalog{.formats = {std::make_shared<WebNlgFormat>()},
                                 .features = builtInFeatures(),
                                 .models = {centredRnnType(), conAttType(), withGlove(centredRnnType()),
                                            withGlove(conAttType()), centredRnnBertType(), xgboostType(), lexicalType(),
                                            bestType(), majorityType()},
                                 .rankingModel = "lexical",
                                 .demoModels = {"c-rnn", "conatt"},
                                 .importanceLearner = xgboostLearner()};
    return catalog;
}

std::string versionText()
{
    return fmt::format("RefScope {} (Qt {}, LibTorch {}{}, XGBoost {}, kernels for {})", REFSCOPE_VERSION, qVersion(),
                       neural::torchVersion(), neural::torchHasCuda() ? " with CUDA" : "", xgboostVersion(),
                       instructionSet());
}

} // namespace rfs
