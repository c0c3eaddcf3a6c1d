#include "core/corpus/own/brackets.h"

#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/outline.h"

#include <fmt/format.h>

namespace rfs {
namespace {

constexpr std::string_view kMarkup = "[]|\\";

class MarkupReader {
public:
    explicit MarkupReader(std::string_view source) : m_source(source) {}

    MarkedText read()
    {
        for (m_at = 0; m_at < sizeOf(m_source);) {
            const char c = m_source[m_at];
            if (c == '[') {
                open();
            } else if (c == ']' || (c == '|' && !m_open.empty())) {
                close();
            } else {
                readWords();
            }
        }
        if (!m_open.empty()) {
            throw BracketError("This bracket is never closed.", m_text.markings[m_open.back()].source.begin);
        }
        return std::move(m_text);
    }

private:
    std::string readUntil(std::string_view stops)
    {
        std::string words;
        for (; m_at < sizeOf(m_source) && stops.find(m_source[m_at]) == std::string_view::npos; ++m_at) {
            m_at += m_source[m_at] == '\\' && m_at + 1 < sizeOf(m_source) &&
                            kMarkup.find(m_source[m_at + 1]) != std::string_view::npos
                        ? 1
                        : 0;
            words += m_source[m_at];
        }
        return withPlainSpaces(composed(words));
    }

    void paySpace()
    {
        if (!m_text.plain.empty() && !m_space.empty()) {
            m_text.plain += std::ranges::count(m_space, '\n') > 1 || std::ranges::count(m_space, '\r') > 1 ? '\n' : ' ';
        }
        m_space.clear();
    }

    void readWords()
    {
        std::size_t written = m_at; // Finds each underscore of the words in the source.
        const std::string words = readUntil(m_open.empty() ? "[]" : "[]|");
        const auto isLetter = [&](int at) {
            return at >= 0 && at < sizeOf(words) && words[at] != '_' && !isSpace(words[at]);
        };
        for (int at = 0; at < sizeOf(words); ++at) {
            const char c = words[at];
            if (!isSpace(c)) {
                paySpace();
                m_text.plain += c;
            } else if (m_open.empty() || m_text.markings[m_open.back()].words.begin < sizeOf(m_text.plain)) {
                m_space += c;
            }
            written = c == '_' ? m_source.find('_', written) + 1 : written;
            if (c == '_' && isLetter(at - 1) && isLetter(at + 1)) {
                m_joints.push_back({static_cast<int>(written) - 1, sizeOf(m_text.plain) - 1});
            }
        }
    }

    void open()
    {
        if (sizeOf(m_open) >= kMaxNesting) {
            throw BracketError(fmt::format("Brackets nest more than {} deep.", kMaxNesting), m_at);
        }
        paySpace();
        m_open.push_back(sizeOf(m_text.markings));
        m_text.markings.push_back({.source = {m_at++, 0}, .words = {sizeOf(m_text.plain), 0}});
    }

    void close()
    {
        if (m_open.empty()) {
            throw BracketError("This bracket closes nothing.", m_at);
        }
        Marking& marking = m_text.markings[m_open.back()];
        m_space.clear();
        marking.wordsEnd = m_at;
        for (; m_at < sizeOf(m_source) && m_source[m_at] == '|'; ++marking.fields) {
            const int begin = ++m_at;
            const std::string field = readUntil("[]|");
            if (marking.fields == 3) {
                throw BracketError("This mention has more than three parts.", marking.source.begin);
            }
            (marking.fields == 1 ? marking.entity : marking.form) = tidied(onOneLine(field));
            marking.formSource = {begin, m_at};
        }
        if (m_at == sizeOf(m_source) || m_source[m_at] != ']') {
            throw BracketError("This bracket is never closed.", marking.source.begin);
        }
        if (marking.fields == 1) {
            marking.entity = tidied(onOneLine(m_text.plain.substr(marking.words.begin)));
            for (; !m_joints.empty() && m_joints.back().source > marking.source.begin; m_joints.pop_back()) {
                m_text.plain[m_joints.back().plain] = ' ';
                marking.underscores.push_back(m_joints.back().source);
            }
        }
        if (marking.entity.empty()) {
            throw BracketError("This mention names no entity.", marking.source.begin);
        }
        marking.formSource = marking.fields == 3 ? marking.formSource : Span{m_at, m_at};
        marking.words.end = sizeOf(m_text.plain);
        marking.source.end = ++m_at;
        m_open.pop_back();
    }

    std::string_view m_source;
    int m_at = 0;
    MarkedText m_text;
    std::vector<int> m_open;
    /// An underscore between two words, which in a bare id is a space.
    struct Joint {
        int source = 0;
        int plain = 0;
    };
    std::vector<Joint> m_joints;
    std::string m_space;
};

} // namespace

BracketError::BracketError(const std::string& cause, int offset)
    : InputError(
          {.kind = "bad-brackets",
           .cause = cause,
           .remedy = R"(Mark a mention as [words|entity] or [words|entity|form], and write a plain bracket as \[.)"}),
      m_offset(offset)
{
}

MarkedText readMarkedText(std::string_view source)
{
    return MarkupReader(source).read();
}

std::string withoutMarkup(std::string_view words)
{
    std::string result;
    for (const char c : words) {
        if (kMarkup.find(c) != std::string_view::npos) {
            result += '\\';
        }
        result += c;
    }
    return result;
}

} // namespace rfs
