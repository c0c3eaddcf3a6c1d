#include "core/base/containers.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/corpus/outline.h"
#include "core/corpus/own/json_places.h"
#include "core/corpus/own/json_writer.h"
#include "core/corpus/own/own_formats.h"
#include "core/corpus/splits.h"
#include "core/storage/json.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace rfs {
namespace {

[[noreturn]] void failOnRecord(
    std::string cause,
    std::string remedy =
        R"(A line looks like {"text": "Ann left.", "mentions": [{"span": [0, 3], "entity": "Ann", "form": "name"}]}.)")
{
    throw InputError({.kind = "bad-record", .cause = std::move(cause), .remedy = std::move(remedy)});
}

/// Spreadsheets and data frames write 3 as "3" or 3.0.
std::optional<int> wholeNumberIn(const Json& value)
{
    const std::optional<double> number = value.is_string()   ? parseReal(value.get_ref<const std::string&>())
                                         : value.is_number() ? std::optional(value.get<double>())
                                                             : std::nullopt;
    return number && std::abs(*number) < 2e9 && *number == std::trunc(*number)
               ? std::optional(static_cast<int>(*number))
               : std::nullopt;
}

/// Empty if it is missing or null. A whole number serves as text.
std::string textIn(const Json& object, const char* key)
{
    const Json value = object.value(key, Json());
    if (value.is_number_float() && wholeNumberIn(value)) {
        return std::to_string(wholeNumberIn(value).value_or(0));
    }
    if (!value.is_null() && !value.is_string() && !value.is_number_integer()) {
        failOnRecord(fmt::format(R"("{}" is not text.)", key));
    }
    return value.is_null() ? "" : withPlainSpaces(tidied(value.is_string() ? value.get<std::string>() : toText(value)));
}

/// In its usual spelling; empty if it is not given.
std::string splitIn(const Json& object)
{
    std::string split = lowered(textIn(object, "split"));
    if (split.empty() || split == "unlisted") {
        return split;
    }
    if (splitNamed(split).empty()) {
        failOnRecord(fmt::format(R"(Unknown split "{}".)", split), "Use train, dev or test.");
    }
    return std::string(splitNamed(split));
}

bool isTarget(const Json& mention)
{
    const Json value = mention.value("target", Json());
    const std::string word = lowered(tidied(value.is_string() ? value.get<std::string>() : toText(value)));
    if (!contains(std::array{"null", "", "true", "1", "false", "0"}, word)) {
        failOnRecord(R"("target" is neither true nor false.)");
    }
    return word != "false" && word != "0";
}

/// Other keys are the user's own and are passed over, so "Form" would quietly leave a mention without its label.
void requireExactKeys(const Json& object)
{
    static const std::vector<std::string_view> known = splitWords(
        "id split category article text mentions span start end entity expression form role type target answers");
    for (const auto& item : object.items()) {
        if (const std::string key = lowered(tidied(item.key())); contains(known, key) && !object.contains(key)) {
            failOnRecord(fmt::format(R"(The key "{}" is not read.)", item.key()),
                         fmt::format(R"(Write it as "{}".)", key));
        }
    }
}

/// In code points.
Span spanIn(const Json& mention, int length)
{
    const Json span = mention.contains("span")
                          ? mention["span"]
                          : Json::array({mention.value("start", Json()), mention.value("end", Json())});
    const bool isPair = span.is_array() && span.size() == 2;
    const std::optional<int> begin = isPair ? wholeNumberIn(span[0]) : std::nullopt;
    const std::optional<int> end = isPair ? wholeNumberIn(span[1]) : std::nullopt;
    if (!begin || !end) {
        failOnRecord(R"(A mention has neither a "span" of two whole numbers, nor "start" and "end".)");
    }
    if (*begin < 0 || *begin > *end || *end > length) {
        failOnRecord(
            fmt::format("The span {} does not lie in the text's {}.", toText(span), counted(length, "character")),
            "Count code points from 0; the end is the first one after the mention.");
    }
    return {*begin, *end};
}

/// How many spans reach beyond the text, or have a space or half a word at an edge.
int countMisfits(std::string_view text, const std::vector<Mention>& mentions)
{
    const std::vector<Character> characters = charactersOf(text);
    const auto is = [&](int at, Character::Kind kind) { // Scripts from Thai on may run their words together.
        return at >= 0 && at < sizeOf(characters) && characters[at].kind == kind && characters[at].code < 0xE00;
    };
    const auto cutsWord = [&](int at) { return is(at - 1, Character::Kind::Word) && is(at, Character::Kind::Word); };
    return static_cast<int>(std::ranges::count_if(mentions, [&](const Mention& mention) {
        const Span span = *mention.span;
        return span.end > sizeOf(characters) || cutsWord(span.begin) || cutsWord(span.end) ||
               (span.begin < span.end &&
                (is(span.begin, Character::Kind::Space) || is(span.end - 1, Character::Kind::Space)));
    }));
}

/// Spans count the text as it is written, unless they fit only its composed form: then its accents were taken apart
/// after the spans were counted. Reports spans that mostly fit neither, unless their expressions vouch for them.
std::string textAsCounted(const std::string& written, const TextDraft& draft, std::vector<Problem>& problems)
{
    const int misfits = countMisfits(written, draft.mentions);
    if (std::string whole = composed(written); misfits > 0 && countMisfits(whole, draft.mentions) == 0) {
        return whole;
    }
    if (2 * misfits > sizeOf(draft.mentions) && draft.mentions.front().expression.empty()) {
        problems.push_back({.line = draft.document.line,
                            .kind = "shifted-spans",
                            .cause = "Most spans of this text cut a word, or begin or end with a space.",
                            .remedy = "Count code points from 0; the end is the first one after the mention."});
    }
    return written;
}

/// Composes the text's accents, and turns the spans from code points of the text as written into bytes.
void placeSpans(const std::string& written, TextDraft& draft)
{
    const std::vector<Character> characters = charactersOf(written);
    std::map<int, int> bytes{{sizeOf(characters), 0}};
    std::int64_t covered = 0;
    for (const Mention& mention : draft.mentions) {
        bytes.insert({{mention.span->begin, 0}, {mention.span->end, 0}});
        covered += mention.span->end - mention.span->begin;
    }
    if (covered > kMaxNesting * std::ssize(characters)) { // Before each mention gets a copy of its words.
        throw InputError(nestedTooDeep(draft.document.line));
    }
    const char* done = written.data();
    for (auto& [point, byte] : bytes) {
        const char* next =
            point < sizeOf(characters) ? characters[point].bytes.data() : written.data() + written.size();
        draft.document.text += withPlainSpaces(composed({std::exchange(done, next), next}));
        byte = sizeOf(draft.document.text);
    }
    for (Mention& mention : draft.mentions) {
        mention.span = Span{bytes[mention.span->begin], bytes[mention.span->end]};
        const std::string words(trimmed(std::string_view(draft.document.text)
                                            .substr(mention.span->begin, mention.span->end - mention.span->begin)));
        if (!mention.expression.empty() && mention.expression != tidied(words)) {
            failOnRecord(fmt::format(R"(The span of "{}" holds "{}".)", mention.expression, words),
                         "Count code points from 0, not bytes or UTF-16 units.");
        }
        mention.expression = words;
    }
}

void addMention(const Json& json, int length, FormScheme& scheme, TextDraft& draft)
{
    if (!json.is_object()) {
        failOnRecord("A mention is not an object.");
    }
    requireExactKeys(json);
    const std::string form = textIn(json, "form");
    const std::string role = lowered(textIn(json, "role"));
    const std::string split = splitIn(json);
    Mention mention{.id = textIn(json, "id"),
                    .entity = textIn(json, "entity"),
                    .expression = textIn(json, "expression"),
                    .form = form.empty() ? kNoLabel : scheme.add(form),
                    .line = draft.document.line,
                    .span = spanIn(json, length),
                    .role = role == "object" ? SyntacticRole::Object : SyntacticRole::Subject,
                    .isLiteral = !isTarget(json),
                    .isPossessive = role == "possessor",
                    .type = lowered(textIn(json, "type"))};
    if (mention.entity.empty() && !mention.isLiteral) {
        failOnRecord(R"(A mention has no "entity".)");
    }
    if (role.empty()) {
        draft.guessedRoles.push_back(sizeOf(draft.mentions));
    } else if (role != "subject" && role != "object" && role != "possessor") {
        failOnRecord(fmt::format(R"(Unknown role "{}".)", role), "Use subject, object or possessor.");
    }
    if (!split.empty() && !draft.document.split.empty() && split != draft.document.split) {
        failOnRecord("The mentions are in different splits.",
                     "A text trains or is scored as a whole: give it one split.");
    }
    draft.document.split = split.empty() ? draft.document.split : split;
    const Json answers = json.value("answers", Json::object());
    for (const auto& [label, count] : answers.items()) {
        const int people = wholeNumberIn(count).value_or(-1);
        if (!answers.is_object() || people < 0 || people > 1'000'000 || tidied(label).empty()) {
            failOnRecord(R"("answers" does not count people.)", R"(Write it like {"name": 3, "pronoun": 17}.)");
        }
        if (people > 0) {
            const int chosen = scheme.add(label);
            mention.answers.resize(scheme.forms.size());
            mention.answers[chosen] += people;
        }
    }
    // An id that is not unique in the corpus, such as a running number, counts within its text.
    const std::string own = mention.id.empty() ? std::to_string(draft.mentions.size() + 1) : mention.id;
    mention.id = own.starts_with(draft.document.id + "/") ? own : draft.document.id + "/" + own;
    draft.mentions.push_back(std::move(mention));
}

/// `fallbackId` is for a record without an id. `countedText` is set to the text whose code points the spans count.
TextDraft draftOfRecord(const Json& json, const std::string& fallbackId, int line, Corpus& part,
                        std::string& countedText)
{
    if (json.is_object()) {
        requireExactKeys(json);
    }
    if (!json.is_object() || !json.contains("text") || !json["text"].is_string() || !json.contains("mentions") ||
        !json["mentions"].is_array()) {
        failOnRecord(R"(The line is no object with a "text" and a list of "mentions".)");
    }
    part.modelLabelled = part.modelLabelled || (json.contains("labelled_by") && json["labelled_by"] == "model");
    const std::string id = textIn(json, "id");
    TextDraft draft{
        .entry = {.category = textIn(json, "category"), .article = textIn(json, "article")},
        .document = {
            .id = id.empty() ? fallbackId : id, .split = splitIn(json), .line = line, .hasOwnId = !id.empty()}};
    const auto& text = json["text"].get_ref<const std::string&>();
    if (sizeOf(text) > kMaxTextBytes) {
        throw InputError(textTooLong(line));
    }
    const int length = countCodePoints(text);
    std::set<std::string> ids;
    for (const Json& mention : json["mentions"]) {
        addMention(mention, length, part.scheme, draft);
        if (!ids.insert(draft.mentions.back().id).second) {
            throw InputError({.kind = "repeated-id",
                              .cause = fmt::format(R"(Two mentions have the id "{}".)", draft.mentions.back().id),
                              .remedy = "Give each its own."});
        }
    }
    countedText = textAsCounted(text, draft, part.problems);
    placeSpans(countedText, draft);
    return draft;
}

/// If there is an `onText`, it is called with the id and the place of each text that is read.
Corpus readRecords(const std::string& fileName, std::string_view file,
                   const std::function<void(const std::string&, const RecordPlace&)>& onText = {})
{
    requireDataFile(file);
    if (trimmed(file).starts_with('[') || trimmed(linesOf(trimmed(file).substr(0, 80)).front()) == "{") {
        throw InputError({.line = 1,
                          .kind = "not-json-lines",
                          .cause = "This is one JSON value over many lines or in a list, not JSON Lines.",
                          .remedy = R"(Write each text as one object on one line, as "jq -c '.[]'" does.)"});
    }
    Corpus part;
    int number = 0;
    int records = 0;
    std::set<std::string> seen;
    for (const std::string_view line : linesOf(file)) {
        ++number;
        if (isBlankOrComment(line)) {
            continue;
        }
        const std::string fallbackId = fmt::format("{}#{}", fileName, ++records);
        if (sizeOf(line) > 4 * kMaxTextBytes) { // Room for its mentions.
            leaveOut(part, textTooLong(number));
            continue;
        }
        try {
            RecordPlace place{file};
            TextDraft draft = draftOfRecord(parseJson(line), fallbackId, number, part, place.counted);
            place.ids.resize(draft.mentions.size());
            std::ranges::transform(draft.mentions, place.ids.begin(), &Mention::id);
            const std::size_t before = part.documents.size();
            outlineText(draft);
            addText(part, std::move(draft));
            if (onText && part.documents.size() > before && seen.insert(part.documents.back().id).second) {
                const Span object = placeOf(line.substr(line.find('{'), line.rfind('}') + 1 - line.find('{')), file);
                place.mentions = memberOf(file, object, "mentions").value_or(Span());
                onText(part.documents.back().id, place);
            }
        } catch (const Json::exception& error) {
            const bool isCut = error.id < 200 && line.data() + line.size() == file.data() + file.size() &&
                               !trimmed(line).ends_with('}');
            const std::string_view reason = error.what();
            const std::string_view detail =
                reason.substr(reason.find(reason.find(": ") == std::string_view::npos ? "] " : ": ") + 2, 120);
            leaveOut(part,
                     {.line = number,
                      .kind = isCut ? "truncated-file" : "broken-json",
                      .cause = isCut ? "The last line breaks off: the file is truncated."
                                     : fmt::format("The line is not JSON ({}).", detail),
                      .remedy = isCut ? "Get a fresh copy." : "Use double quotes, and keep each text on one line."});
        } catch (const InputError& error) {
            Problem problem = error.problem();
            problem.line = number;
            leaveOut(part, problem);
        }
    }
    return part;
}

class JsonLinesFormat final : public CorpusFormat {
public:
    [[nodiscard]] std::string name() const override { return "jsonl"; }
    [[nodiscard]] std::string extension() const override { return ".jsonl"; }
    [[nodiscard]] FormScheme scheme() const override { return {}; }
    [[nodiscard]] Traits traits() const override { return {.hasTemplates = false, .hasNames = false}; }

    [[nodiscard]] bool recognises(std::string_view head) const override
    {
        return head.find('{') < 8 &&
               (head.find("\"text\"") != std::string_view::npos || head.find("\"mentions\"") != std::string_view::npos);
    }

    [[nodiscard]] Corpus read(const std::string& fileName, std::string bytes) const override
    {
        return readRecords(fileName, decodeText(std::move(bytes)).utf8);
    }

    [[nodiscard]] std::string patch(const std::string& fileName, std::string bytes,
                                    const std::map<std::string, std::string>& forms) const override
    {
        const DecodedText text = decodeText(std::move(bytes));
        std::vector<Splice> splices;
        std::ignore = readRecords(fileName, text.utf8, [&](const std::string& /*id*/, const RecordPlace& place) {
            const std::vector<Span> objects = itemsOf(place.file, place.mentions);
            for (int i = 0; i < sizeOf(objects); ++i) {
                if (const auto form = forms.find(place.ids[i]); form != forms.end()) {
                    splices.push_back(settingMember(place.file, objects[i], "form", toText(form->second)));
                }
            }
        });
        return spliced(text, std::move(splices));
    }

    [[nodiscard]] std::string rewrite(const std::string& fileName, std::string bytes,
                                      const RevisedTexts& texts) const override
    {
        const DecodedText text = decodeText(std::move(bytes));
        std::vector<Splice> splices;
        std::ignore = readRecords(fileName, text.utf8, [&](const std::string& id, const RecordPlace& place) {
            if (const auto revised = texts.find(id); revised != texts.end()) {
                splices.push_back(settingMentions(place, revised->second));
            }
        });
        return spliced(text, std::move(splices));
    }
};

} // namespace

std::shared_ptr<const CorpusFormat> jsonLinesFormat()
{
    return std::make_shared<JsonLinesFormat>();
}

} // namespace rfs
