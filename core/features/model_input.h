#pragma once

#include "core/corpus/token.h"

#include <memory>

namespace rfs {

/// A place in a text where a form is chosen.
struct Slot {
    int token = 0;
    SyntacticRole role = SyntacticRole::Object;
    int corpusFrequency = 0; ///< Of its entity, among the selected mentions of all splits.
};

/// A delexicalised text and its slots, in token order. The mentions of a text share one.
struct Context {
    std::shared_ptr<const Tokens> tokens;
    std::vector<Slot> places;
};

/// All that a model or a feature may see of a mention. It holds no expression and no form, so neither can leak.
struct ModelInput {
    std::shared_ptr<const Context> context;
    int slot = 0;

    [[nodiscard]] const Tokens& tokens() const { return *context->tokens; }
    [[nodiscard]] const Slot& target() const { return context->places[slot]; }
    [[nodiscard]] const Token& tokenOf(int anySlot) const { return tokens()[context->places[anySlot].token]; }
    [[nodiscard]] const std::string& entity() const { return tokenOf(slot).text; }
};

} // namespace rfs
