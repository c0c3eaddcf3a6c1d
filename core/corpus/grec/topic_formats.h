#pragma once

#include "core/corpus/format.h"

namespace rfs {

/// GREC-MSR (Belz, Kow, Viethen and Gatt 2008). The alternatives, and all attributes of the chosen expression but its
/// type, are never read.
[[nodiscard]] std::shared_ptr<const CorpusFormat> grecFormat();
/// VaREG (Castro Ferreira, Krahmer and Wubben 2016). A mention's label is the original writer's.
[[nodiscard]] std::shared_ptr<const CorpusFormat> varegFormat();

} // namespace rfs
