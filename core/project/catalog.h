#pragma once

#include "core/corpus/format.h"
#include "core/features/feature.h"
#include "core/learning/model.h"

namespace rfs {

/// The formats, features and models that a program offers. app/ fills it in, so that core and ui need not know them.
struct Catalog {
    CorpusFormats formats;
    std::vector<Feature> features;
    std::vector<ModelType> models;
    std::string rankingModel; ///< The model behind the review's model queue.

    /// Throws a UsageError that lists the models.
    [[nodiscard]] const ModelType& model(std::string_view name) const;
    [[nodiscard]] const CorpusFormat& formatOf(const Corpus& corpus) const;
};

} // namespace rfs
