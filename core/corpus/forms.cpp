#include "core/corpus/forms.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace rfs {

std::vector<int> Task::formsOf(int label) const
{
    std::vector<int> forms;
    for (int form = 0; form < sizeOf(classOfForm); ++form) {
        if (classOfForm[form] == label) {
            forms.push_back(form);
        }
    }
    return forms;
}

int FormScheme::find(std::string_view name) const
{
    return indexOf(forms, lowered(trimmed(name)));
}

int FormScheme::require(std::string_view name) const
{
    const int form = find(name);
    if (form == kNoLabel) {
        throw UsageError(unknownName("form", name, forms));
    }
    return form;
}

const Task& FormScheme::task(int ways) const
{
    std::vector<std::string> known;
    for (const Task& candidate : tasks) {
        if (candidate.ways() == ways) {
            return candidate;
        }
        known.push_back(std::to_string(candidate.ways()));
    }
    throw UsageError("This corpus has no " + std::to_string(ways) + "-way task. Use " + alternatives(known) + ".");
}

} // namespace rfs
