#pragma once

#include "core/learning/settings.h"

#include <QWidget>

#include <functional>

namespace rfs::ui {

/// A SettingsForm has an editor for each of a list of options.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    enum class Labels { Keys, Help };
    SettingsForm(const std::vector<Option>& options, const Settings& values, Labels labels);

    [[nodiscard]] std::map<std::string, std::string> values() const;

private:
    QWidget* createEditor(const Option& option, const SettingValue& value);

    std::map<std::string, std::function<std::string()>> m_readers;
};

} // namespace rfs::ui
