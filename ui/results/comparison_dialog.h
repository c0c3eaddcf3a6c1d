#pragma once

#include "core/analysis/comparison.h"
#include "core/project/catalog.h"

#include <QDialog>

namespace rfs::ui {

/// The ComparisonDialog scores the old and the new model against the old and the new labels.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    ComparisonDialog(const Comparison& comparison, const Catalog& catalog, QWidget* parent);
};

} // namespace rfs::ui
