#include "core/corpus/conllu/coreference.h"

#include "core/base/containers.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/corpus/outline.h"

#include <fmt/format.h>

namespace rfs::conllu {
namespace {

[[noreturn]] void failOnBracket(int line, std::string cause)
{
    throw InputError(
        {.line = line, .kind = "bad-brackets", .cause = std::move(cause), .remedy = "Mend the attribute Entity."});
}

class BracketReader {
public:
    explicit BracketReader(const Fields& fields) : m_idField(fields.id), m_typeField(fields.type) {}

    void read(const Word& word, int at)
    {
        for (std::string_view rest = word.attribute("Entity"); !rest.empty();) {
            const bool opens = rest.front() == '(';
            rest.remove_prefix(opens ? 1 : 0);
            const std::string_view content = rest.substr(0, rest.find_first_of("()"));
            rest.remove_prefix(content.size());
            const bool closes = rest.starts_with(')');
            rest.remove_prefix(closes ? 1 : 0);
            const std::vector<std::string_view> values = split(content, '-');
            const int idField = opens ? m_idField : 0;
            // Commas part the items of RefForm, in which an export names the id.
            if (idField >= sizeOf(values) || values[idField].empty() || contains(values[idField], ',') ||
                (!opens && !closes)) {
                failOnBracket(word.line, fmt::format(R"(Cannot read "Entity={}".)", word.attribute("Entity")));
            }
            if (opens) {
                open(values[idField], m_typeField >= 0 && m_typeField < sizeOf(values) ? values[m_typeField] : "", at,
                     word.line)
                    .openings.push_back(content);
            }
            if (closes) {
                close(values[idField], at, word.line);
            }
        }
    }

    std::vector<Bracket> finish(const std::vector<Word>& words)
    {
        for (const auto& [id, stack] : m_open) {
            if (!stack.empty()) {
                failOnBracket(words[m_brackets[stack.back()].parts.back().begin].line,
                              fmt::format(R"(This mention of "{}" is never closed.)", id));
            }
        }
        return std::move(m_brackets);
    }

private:
    /// The parts of a discontinuous mention have ids such as "e1[1/2]" and "e1[2/2]".
    Bracket& open(std::string_view id, std::string_view type, int at, int line)
    {
        const auto mark = id.find('[');
        const std::string entity = composed(id.substr(0, mark));
        int index = sizeOf(m_brackets);
        if (mark == std::string_view::npos || id.substr(mark).starts_with("[1/")) {
            m_brackets.push_back({entity, lowered(composed(type))});
            if (mark != std::string_view::npos) {
                m_discontinuous[entity] = index;
            }
        } else if (m_discontinuous.contains(entity) && m_brackets[m_discontinuous[entity]].parts.back().end > 0) {
            index = m_discontinuous[entity];
        } else {
            failOnBracket(line, fmt::format(R"(The part "{}" follows no finished first part.)", id));
        }
        if (++m_depth > kMaxNesting) {
            throw InputError(nestedTooDeep(line));
        }
        m_brackets[index].parts.push_back({at, 0});
        m_open[id].push_back(index);
        return m_brackets[index];
    }

    void close(std::string_view id, int at, int line)
    {
        std::vector<int>& stack = m_open[id];
        if (stack.empty()) {
            failOnBracket(line, fmt::format("The bracket \"{})\" closes nothing.", id));
        }
        m_brackets[stack.back()].parts.back().end = at + 1;
        stack.pop_back();
        --m_depth;
    }

    int m_depth = 0;
    int m_idField;
    int m_typeField;
    std::vector<Bracket> m_brackets;
    std::map<std::string_view, std::vector<int>> m_open;
    std::map<std::string, int> m_discontinuous;
};

} // namespace

Fields::Fields(std::string_view names)
{
    const std::vector<std::string_view> all = split(names, '-');
    id = std::max({0, indexOf(all, "GRP"), indexOf(all, "eid")});
    type = contains(all, "etype") ? indexOf(all, "etype") : indexOf(all, "entity");
    head = indexOf(all, "head");
    minimalSpan = indexOf(all, "minspan");
    identity = indexOf(all, "identity");
    numbersWithinText = contains(all, "GRP");
}

std::vector<Bracket> readBrackets(const std::vector<Word>& words, std::string_view fields)
{
    BracketReader reader{Fields(fields)};
    for (int at = 0; at < sizeOf(words); ++at) {
        reader.read(words[at], at);
    }
    return reader.finish(words);
}

} // namespace rfs::conllu
