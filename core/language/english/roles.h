#pragma once

#include "core/language/token.h"

namespace rfs {

/// The role of each token, for English text that comes without syntax; only the entities' are meaningful.
/// An entity is a subject where it opens a clause, alone, coordinated, or as the possessor of the clause's
/// subject. Everything else, oblique phrases included, is an object. Reads no expression.
[[nodiscard]] std::vector<SyntacticRole> guessRoles(const Tokens& tokens);
/// The same for text on any subject. It knows more verbs than WebNLG needs, whose saved runs rely on the roles above.
[[nodiscard]] std::vector<SyntacticRole> guessRolesInProse(const Tokens& tokens);

} // namespace rfs
