#include "models/linear/cues.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/features/discourse.h"
#include "models/linear/spelling.h"

namespace rfs::linear {
namespace {

using Key = std::uint64_t;

constexpr Key kBeyondText = 1;
constexpr Key kOtherEntity = 2;
constexpr Key kSameEntity = 3;
constexpr int kEntityCue = 1;
constexpr int kNearWordCue = 2;
constexpr int kNearReach = 4; ///< In tokens on each side.
constexpr int kFarReach = 30; ///< Bounds the work in a text that lacks full stops.

template <typename... Parts>
Key keyOf(int kind, Parts... parts)
{
    Key key = Random(kind).next();
    ((key = Random(key ^ static_cast<Key>(parts)).next()), ...);
    return key;
}

/// Only ASCII is lowered, because Unicode's case tables change between releases.
Key hashOfToken(const Token& token)
{
    if (token.isEntity) {
        return stableHash(token.text, 1);
    }
    std::string word = token.text;
    std::transform(word.begin(), word.end(), word.begin(), asciiLower);
    return stableHash(word);
}

/// The target's place in the discourse. It is worked out here, not taken from discourseFeatures(), so that a change
/// to those definitions cannot alter a saved model.
struct Standing {
    int earlier = 0; ///< Mentions of the entity before the target.
    int later = 0;   ///< And after it.

    int distance = 0;       ///< 0 for a first mention, 1 in the antecedent's sentence, 2 in the next, 3 beyond.
    int intervening = 0;    ///< Slots since the antecedent.
    int antecedentRole = 0; ///< 0 for a first mention, 1 for a subject, 2 for an object.
    int rankInSentence = 0; ///< Slots before the target in its sentence.
    int lastSubject = 0;    ///< The previous sentence's first subject: 0 if none, 1 if the entity, 2 if another.
    bool opensText = false; ///< Whether the entity is that of the text's first slot.
};

Standing standingOf(const ModelInput& input)
{
    Standing standing;
    const int sentence = input.tokenOf(input.slot).sentence;
    for (int slot = 0; slot < input.slot; ++slot) {
        const Token& token = input.tokenOf(slot);
        const bool same = input.context->places[slot].chain == input.target().chain;
        const bool subject = input.context->places[slot].role == SyntacticRole::Subject;
        if (same) {
            ++standing.earlier;

            standing.distance = std::min(3, 1 + sentence - token.sentence);
            standing.intervening = std::min(4, input.slot - slot - 1);
            standing.antecedentRole = subject ? 1 : 2;
        }
        if (subject && token.sentence == sentence - 1 && standing.lastSubject == 0) {
            standing.lastSubject = same ? 1 : 2;
        }
        standing.rankInSentence += token.sentence == sentence ? 1 : 0;
    }
    for (int slot = input.slot + 1 + input.target().inner; slot < sizeOf(input.context->places); ++slot) {
        standing.later += input.context->places[slot].chain == input.target().chain ? 1 : 0;
    }
    standing.opensText = input.context->places[0].chain == input.target().chain;
    return standing;
}

} // namespace

void findCues(const ModelInput& input, CueSet set, std::vector<std::uint64_t>& keys)
{
    const Tokens& tokens = input.tokens();
    const int at = input.target().token;
    const auto inText = [&](int offset) { return at + offset >= 0 && at + offset < sizeOf(tokens); };
    // Entities count only as the same or another, so that word patterns carry over between topics.
    const auto word = [&](int offset) {
        if (!inText(offset)) {
            return kBeyondText;
        }
        const Token& token = tokens[at + offset];
        if (token.isEntity) {
            return token.text == input.entity() ? kSameEntity : kOtherEntity;
        }
        return hashOfToken(token);
    };
    const auto entityOfSlot = [&](int slot) {
        if (slot < 0 || slot >= sizeOf(input.context->places)) {
            return kBeyondText;
        }
        return set == CueSet::Anonymous ? word(input.context->places[slot].token - at)
                                        : hashOfToken(input.tokenOf(slot));
    };

    const Key entity = entityOfSlot(input.slot);
    const Key entityBefore = entityOfSlot(input.slot - 1);
    const Key entityAfter = entityOfSlot(input.slot + 1);
    const std::string_view id = input.entity();
    const Key idStart = stableHash(id.substr(0, id.find('_')));
    const Key idEnd = stableHash(id.substr(id.rfind('_') + 1));
    const Key left1 = word(-1);
    const Key left2 = word(-2);
    const Key left3 = word(-3);
    const Key right1 = word(1);
    const Key right2 = word(2);
    const Key right3 = word(3);
    const Standing standing = standingOf(input.whole());
    const bool old = standing.earlier > 0;
    const bool subject = input.target().role == SyntacticRole::Subject;
    const bool opensSentence = at == 0 || tokens[at - 1].sentence != tokens[at].sentence;
    const int sentence = std::min(4, tokens[at].sentence);
    const int earlier = std::min(4, standing.earlier);
    const int later = std::min(3, standing.later);
    const int rank = std::min(3, standing.rankInSentence);
    const int sentencesLeft = std::min(3, tokens.back().sentence - tokens[at].sentence);

    keys = {
        constantCue(),
        keyOf(kEntityCue, entity),
        // Neighbouring words.
        keyOf(10, left1),
        keyOf(11, left2),
        keyOf(12, right1),
        keyOf(13, right2),
        keyOf(14, left2, left1),
        keyOf(15, right1, right2),
        keyOf(16, left1, right1),
        keyOf(17, left3, left2, left1),
        keyOf(18, right1, right2, right3),
        keyOf(19, at > 0 ? stableHash(tokens[at - 1].text) : kBeyondText, at == 1), // With its letter case.
        // The discourse.
        keyOf(20, standing.distance, subject, opensSentence),
        keyOf(21, standing.distance, standing.intervening, subject),
        keyOf(22, standing.distance, standing.antecedentRole, standing.lastSubject, subject),
        keyOf(23, earlier, sentence, subject),
        keyOf(24, earlier, later, standing.opensText),
        keyOf(25, standing.distance, rank, standing.opensText),
        keyOf(26, old, sentence, sentencesLeft, opensSentence),
        // Words with the discourse.
        keyOf(30, standing.distance, left1),
        keyOf(31, standing.distance, right1),
        keyOf(32, old, left2, left1),
        keyOf(33, old, right1, right2),
        keyOf(34, old, left1, right1),
        // Both with the entity.
        keyOf(40, entity, old),
        keyOf(41, entity, standing.distance, subject),
        keyOf(42, entity, earlier, opensSentence),
        keyOf(43, entity, left1),
        keyOf(44, entity, right1),
        keyOf(45, entity, left2, left1),
        keyOf(46, entity, right1, right2),
        keyOf(47, entity, old, left1, right1),
        // The entities on either side.
        keyOf(48, entity, entityBefore),
        keyOf(49, entity, entityAfter),
        keyOf(50, entityBefore, left1),
        keyOf(51, entityAfter, old, subject),
        // The ends of the id, which say something even of an unseen entity: "University_of_...", "..._Airport".
        keyOf(55, idStart),
        keyOf(56, idEnd),
        keyOf(57, idEnd, old, subject),
    };
    if (input.text) { // Running text has paragraphs.
        keys.push_back(keyOf(62, tokens[at].opensParagraph, standing.distance, subject));
    }
    if (const std::optional<int> near = antecedentOf({input.context, input.slot})) {
        const int antecedent = input.context->places[*near].token - at;
        keys.push_back(keyOf(60, word(antecedent - 1), subject));
        keys.push_back(keyOf(61, word(antecedent + 1), subject));
    }

    // Bags of words, which ignore the exact position.
    const auto addOnce = [&](Key key) {
        if (!contains(keys, key)) {
            keys.push_back(key);
        }
    };
    for (int offset = -kFarReach; offset <= kFarReach; ++offset) {
        if (!inText(offset) || tokens[at + offset].isEntity) {
            continue;
        }
        const Key hash = word(offset);
        if (std::abs(offset) <= kNearReach) {
            addOnce(keyOf(kNearWordCue, hash));
            addOnce(keyOf(70, entity, hash));
        }
        if (tokens[at + offset].sentence == tokens[at].sentence) {
            addOnce(keyOf(71, old, offset < 0, hash));
        }
    }
    if (set == CueSet::Plain) {
        return;
    }

    for (const Key spelling : spellingOf(id)) {
        keys.insert(keys.end(), {keyOf(80, spelling), keyOf(81, spelling, old, subject), keyOf(82, spelling, left1)});
    }
    keys.insert(keys.end(), {
                                keyOf(83, entity, left3, left2, left1),
                                keyOf(84, entity, right1, right2, right3),
                                keyOf(85, entity, entityBefore, left1),
                                keyOf(86, entity, entityAfter, right1),
                                keyOf(87, standing.distance, left2, left1, right1, right2),
                                keyOf(88, standing.distance, standing.lastSubject, earlier, left1),
                            });
}

std::uint64_t constantCue()
{
    return keyOf(0);
}

std::uint64_t cueOf(const Token& token)
{
    return keyOf(token.isEntity ? kEntityCue : kNearWordCue, hashOfToken(token));
}

} // namespace rfs::linear
