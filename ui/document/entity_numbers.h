#pragma once

#include "core/annotation/chains.h"
#include "core/features/scenario.h"

namespace rfs::ui {

/// A file may number an entity as "person-12", and a model numbers entities outward from each target, as "person-0".
/// EntityNumbers writes both with the number that the text shows, as "person#3", so that an entity has one number in
/// every view. An entity with one mention has no number there, and gets letters.
class EntityNumbers {
public:
    EntityNumbers(const AnnotatedCorpus& data, int text);

    /// Returns the input of a mention of the text, for showing.
    [[nodiscard]] ModelInput shown(const ModelInput& input) const;
    /// Likewise for one of an edited text.
    [[nodiscard]] ModelInput shown(const ModelInput& input, const Reading& reading) const;
    /// Returns what an editor should call the entities whose ids are only numbers.
    [[nodiscard]] const std::map<std::string, std::string>& aliases() const { return m_aliases; }

private:
    /// `entities` has one for each mention of the whole text.
    [[nodiscard]] ModelInput renamed(const ModelInput& input, const std::vector<std::string>& entities) const;

    std::vector<std::string> m_entities;
    std::map<std::string, std::string> m_marks; ///< These go by an entity's id, and by its alias.
    std::map<std::string, std::string> m_aliases;
};

} // namespace rfs::ui
