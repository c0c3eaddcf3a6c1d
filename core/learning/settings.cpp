#include "core/learning/settings.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace rfs {
namespace {

SettingValue parseSetting(const Option& option, const std::string& text)
{
    if (std::holds_alternative<std::string>(option.fallback)) {
        if (!option.choices.empty() && !contains(option.choices, text)) {
            throw UsageError(unknownName(option.key, text, option.choices));
        }
        return text;
    }
    const bool whole = std::holds_alternative<int>(option.fallback);
    const std::optional<double> value = whole ? std::optional<double>(parseInteger(text)) : parseReal(text);
    if (!value || !(*value >= option.minimum && *value <= option.maximum)) {
        throw UsageError(fmt::format(R"({} must be a {} from {} to {}, not "{}".)", option.key,
                                     whole ? "whole number" : "number", option.minimum, option.maximum, text));
    }
    return whole ? SettingValue(static_cast<int>(*value)) : SettingValue(*value);
}

} // namespace

std::string toString(const SettingValue& value)
{
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

Settings::Settings(const std::vector<Option>& options, const std::map<std::string, std::string>& texts)
{
    std::vector<std::string> keys;
    for (const Option& option : options) {
        const auto given = texts.find(option.key);
        m_values[option.key] = given == texts.end() ? option.fallback : parseSetting(option, given->second);
        keys.push_back(option.key);
    }
    for (const auto& [key, text] : texts) {
        if (!m_values.contains(key)) {
            throw UsageError(keys.empty() ? fmt::format(R"(This model has no options, so "{}" cannot be set.)", key)
                                          : unknownName("option", key, keys));
        }
    }
}

} // namespace rfs
