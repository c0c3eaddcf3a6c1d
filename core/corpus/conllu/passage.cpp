#include "core/corpus/conllu/passage.h"

#include "core/base/containers.h"
#include "core/base/text.h"

#include <QByteArray>
#include <QString>
#include <fmt/format.h>

namespace rfs::conllu {
namespace {

void addSentence(Passage& passage, const Sentence& sentence)
{
    const int offset = sizeOf(passage.words);
    const int number = passage.nodes.empty() ? 0 : passage.nodes.back().sentence + 1;
    for (Word word : sentence.words) {
        word.head += word.head < 0 ? 0 : offset;
        Node& node = passage.nodes.emplace_back(nodeOf(word));
        node.sentence = number;
        node.opensParagraph = sizeOf(passage.words) == offset && (offset == 0 || sentence.comments.contains("newpar") ||
                                                                  sentence.comments.contains("newpar id"));
        passage.words.push_back(word);
    }
}

/// Sets the passage's text, and each node's place in it.
void writeText(Passage& passage)
{
    std::string& text = passage.text;
    bool owesSpace = false;
    for (int at = 0, sharedUntil = 0; at < sizeOf(passage.words); ++at) {
        const Word& word = passage.words[at];
        Node& node = passage.nodes[at];
        if (at < sharedUntil) {
            node.bytes = passage.nodes[at - 1].bytes;
        } else {
            text += at > 0 && node.opensParagraph ? "\n" : owesSpace ? " " : "";
            node.bytes.begin = sizeOf(text);
            text += word.isEmptyNode() ? "" : composed(word.surfaceWords > 0 ? word.surface : word.form);
            node.bytes.end = sizeOf(text);
            sharedUntil = at + word.surfaceWords;
        }
        owesSpace = word.hasSpaceAfter && !word.isEmptyNode();
    }
}

} // namespace

void readPassages(std::string_view file, const std::string& fileName, const std::function<void(Passage&)>& take)
{
    Passage passage{.fields = "eid-etype-head-other"};
    const auto finish = [&] {
        if (!passage.words.empty()) {
            writeText(passage);
            take(passage);
        }
    };
    int documents = 0;
    readSentences(file, [&](const Sentence& sentence) {
        const auto comment = [&](const char* key) {
            return sentence.comments.contains(key) ? composed(sentence.comments.at(key)) : "";
        };
        if (documents == 0 || sentence.comments.contains("newdoc") || sentence.comments.contains("newdoc id")) {
            finish();
            const std::string stem = Path(fileName).stem().string();
            passage = {comment("newdoc id"), comment("meta::genre"), sentence.line, true, passage.fields};
            ++documents;
            if (passage.id.empty()) {
                passage.hasOwnId = false;
                passage.id = documents == 1 ? stem : fmt::format("{}-{}", stem, documents);
            }
        }
        passage.fields = comment("global.Entity").empty() ? passage.fields : comment("global.Entity");
        addSentence(passage, sentence);
    });
    finish();
}

std::vector<MentionKey> keysOf(const Passage& passage, const std::vector<Bracket>& brackets)
{
    std::vector<MentionKey> keys;
    std::map<std::string, int> uses;
    for (const Bracket& bracket : brackets) {
        const int first = std::ranges::min(bracket.parts, {}, &Span::begin).begin;
        const Word& last = passage.words[std::ranges::max(bracket.parts, {}, &Span::end).end - 1];
        const std::string id = fmt::format("{}/{}/{}-{}/{}", passage.id, passage.nodes[first].sentence + 1,
                                           passage.words[first].id, last.id, bracket.entity);
        const std::string copy = ++uses[id] > 1 ? fmt::format("~{}", uses[id]) : "";
        keys.push_back({id + copy, fmt::format("{}:{}{}:", last.id, bracket.entity, copy), first});
    }
    return keys;
}

std::map<std::string, std::string> storedItems(const Word& word, std::string_view attribute)
{
    std::map<std::string, std::string> items;
    for (const std::string_view item : split(word.attribute(attribute), ',')) {
        if (const auto colon = item.rfind(':'); colon != std::string_view::npos) {
            items[composed(item.substr(0, colon + 1))] = item.substr(colon + 1);
        }
    }
    return items;
}

std::map<std::string, EntityInFile> entitiesOf(const Passage& passage, const std::vector<Bracket>& brackets)
{
    std::map<std::string, EntityInFile> entities;
    for (const Bracket& bracket : brackets) {
        if (const auto [entity, isNew] = entities.try_emplace(bracket.entity); isNew) {
            const std::string type = bracket.type.empty() ? "entity" : bracket.type;
            const std::string given =
                storedItems(passage.words[bracket.parts.front().begin], kNameAttribute)[bracket.entity + ":"];
            entity->second = {
                given.empty()
                    ? fmt::format("{}/{}-{}", passage.id, type, bracket.entity)
                    : composed(QString::fromUtf8(QByteArray::fromPercentEncoding(given.c_str())).toStdString()),
                type};
        }
    }
    return entities;
}

std::string encodedName(const std::string& name)
{
    return QByteArray::fromStdString(name).toPercentEncoding().toStdString();
}

} // namespace rfs::conllu
