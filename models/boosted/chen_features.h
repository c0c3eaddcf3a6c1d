#pragma once

#include "core/features/entity_table.h"
#include "core/features/model_input.h"
#include "core/numeric/matrix.h"

namespace rfs::boosted {

/// This class gives the features of Table 5 of Chen, Same and van Deemter (2021), as ordinal columns in the table's
/// order. Saved runs depend on the order of the columns and of each feature's values.
class ChenFeatures {
public:
    /// Takes the quantiles of DistAnt_W from the training inputs.
    ChenFeatures(EntityTable entities, std::span<const ModelInput> train, int classes);
    /// Reads what save() wrote.
    ChenFeatures(const Path& folder, int classes);
    void save(const Path& folder) const;

    /// All ten, but the 2-way task has no SenStat and the 3-way task no DistAnt_W.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] Matrix rowsFor(std::span<const ModelInput> inputs) const;

private:
    EntityTable m_entities;
    std::vector<int> m_quantiles; ///< The four bounds between the fifths of the distances in words.
    int m_classes;
};

} // namespace rfs::boosted
