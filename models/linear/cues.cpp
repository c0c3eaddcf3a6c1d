#include "models/linear/cues.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/features/discourse.h"
#include "models/linear/cue_kind.h"
#include "models/linear/spelling.h"

namespace rfs::linear {
namespace {

using Key = std::uint64_t;

constexpr Key kBeyondText = 1;
constexpr Key kOtherEntity = 2;
constexpr Key kSameEntity = 3;
constexpr int kNearReach = 4; ///< In tokens on each side.
constexpr int kFarReach = 30; ///< Bounds the work in a text that lacks full stops.

template <typename... Parts>
Key keyOf(CueKind kind, Parts... parts)
{
    Key key = Random(static_cast<Key>(kind)).next();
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

/// This is the target's place in the discourse. It is worked out here, not taken from discourseFeatures(), so that a
/// change to those definitions cannot alter a saved model.
struct DiscoursePosition {
    int earlier = 0; ///< Mentions of the entity before the target.
    int later = 0;   ///< And after it.

    int distance = 0;       ///< 0 for a first mention, 1 in the antecedent's sentence, 2 in the next, 3 beyond.
    int intervening = 0;    ///< Slots since the antecedent.
    int antecedentRole = 0; ///< 0 for a first mention, 1 for a subject, 2 for an object.
    int rankInSentence = 0; ///< Slots before the target in its sentence.
    int lastSubject = 0;    ///< The previous sentence's first subject: 0 if none, 1 if the entity, 2 if another.
    bool opensText = false; ///< Whether the entity is that of the text's first slot.
};

DiscoursePosition discoursePositionOf(const ModelInput& input)
{
    DiscoursePosition position;
    const int sentence = input.tokenOf(input.slot).sentence;
    for (int slot = 0; slot < input.slot; ++slot) {
        const Token& token = input.tokenOf(slot);
        const bool same = input.context->places[slot].chain == input.target().chain;
        const bool subject = input.context->places[slot].role == SyntacticRole::Subject;
        if (same) {
            ++position.earlier;

            position.distance = std::min(3, 1 + sentence - token.sentence);
            position.intervening = std::min(4, input.slot - slot - 1);
            position.antecedentRole = subject ? 1 : 2;
        }
        if (subject && token.sentence == sentence - 1 && position.lastSubject == 0) {
            position.lastSubject = same ? 1 : 2;
        }
        position.rankInSentence += token.sentence == sentence ? 1 : 0;
    }
    for (int slot = input.slot + 1 + input.target().inner; slot < sizeOf(input.context->places); ++slot) {
        position.later += input.context->places[slot].chain == input.target().chain ? 1 : 0;
    }
    position.opensText = input.context->places[0].chain == input.target().chain;
    return position;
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
    const DiscoursePosition position = discoursePositionOf(input.whole());
    const bool old = position.earlier > 0;
    const bool subject = input.target().role == SyntacticRole::Subject;
    const bool opensSentence = at == 0 || tokens[at - 1].sentence != tokens[at].sentence;
    const int sentence = std::min(4, tokens[at].sentence);
    const int earlier = std::min(4, position.earlier);
    const int later = std::min(3, position.later);
    const int rank = std::min(3, position.rankInSentence);
    const int sentencesLeft = std::min(3, tokens.back().sentence - tokens[at].sentence);

    keys = {
        constantCue(),
        keyOf(CueKind::Entity, entity),
        keyOf(CueKind::Left1, left1),
        keyOf(CueKind::Left2, left2),
        keyOf(CueKind::Right1, right1),
        keyOf(CueKind::Right2, right2),
        keyOf(CueKind::Left21, left2, left1),
        keyOf(CueKind::Right12, right1, right2),
        keyOf(CueKind::Left1Right1, left1, right1),
        keyOf(CueKind::Left321, left3, left2, left1),
        keyOf(CueKind::Right123, right1, right2, right3),
        keyOf(CueKind::Left1WithCase, at > 0 ? stableHash(tokens[at - 1].text) : kBeyondText, at == 1),
        keyOf(CueKind::DistanceAndOpening, position.distance, subject, opensSentence),
        keyOf(CueKind::DistanceAndIntervening, position.distance, position.intervening, subject),
        keyOf(CueKind::DistanceAndRoles, position.distance, position.antecedentRole, position.lastSubject, subject),
        keyOf(CueKind::EarlierAndSentence, earlier, sentence, subject),
        keyOf(CueKind::PlaceInChain, earlier, later, position.opensText),
        keyOf(CueKind::DistanceAndRank, position.distance, rank, position.opensText),
        keyOf(CueKind::PlaceInText, old, sentence, sentencesLeft, opensSentence),
        keyOf(CueKind::DistanceLeft1, position.distance, left1),
        keyOf(CueKind::DistanceRight1, position.distance, right1),
        keyOf(CueKind::GivenLeft21, old, left2, left1),
        keyOf(CueKind::GivenRight12, old, right1, right2),
        keyOf(CueKind::GivenLeft1Right1, old, left1, right1),
        keyOf(CueKind::EntityGiven, entity, old),
        keyOf(CueKind::EntityDistance, entity, position.distance, subject),
        keyOf(CueKind::EntityEarlier, entity, earlier, opensSentence),
        keyOf(CueKind::EntityLeft1, entity, left1),
        keyOf(CueKind::EntityRight1, entity, right1),
        keyOf(CueKind::EntityLeft21, entity, left2, left1),
        keyOf(CueKind::EntityRight12, entity, right1, right2),
        keyOf(CueKind::EntityGivenLeft1Right1, entity, old, left1, right1),
        keyOf(CueKind::EntityAndPrevious, entity, entityBefore),
        keyOf(CueKind::EntityAndNext, entity, entityAfter),
        keyOf(CueKind::PreviousEntityLeft1, entityBefore, left1),
        keyOf(CueKind::NextEntityGiven, entityAfter, old, subject),
        keyOf(CueKind::IdStart, idStart),
        keyOf(CueKind::IdEnd, idEnd),
        keyOf(CueKind::IdEndGiven, idEnd, old, subject),
    };
    if (input.text) { // Running text has paragraphs.
        keys.push_back(keyOf(CueKind::OpensParagraph, tokens[at].opensParagraph, position.distance, subject));
    }
    if (const std::optional<int> near = antecedentOf({input.context, input.slot})) {
        const int antecedent = input.context->places[*near].token - at;
        keys.push_back(keyOf(CueKind::BeforeAntecedent, word(antecedent - 1), subject));
        keys.push_back(keyOf(CueKind::AfterAntecedent, word(antecedent + 1), subject));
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
            addOnce(keyOf(CueKind::NearWord, hash));
            addOnce(keyOf(CueKind::EntityNearWord, entity, hash));
        }
        if (tokens[at + offset].sentence == tokens[at].sentence) {
            addOnce(keyOf(CueKind::WordInSentence, old, offset < 0, hash));
        }
    }
    if (set == CueSet::Plain) {
        return;
    }

    for (const Key spelling : spellingOf(id)) {
        keys.insert(keys.end(),
                    {keyOf(CueKind::Spelling, spelling), keyOf(CueKind::SpellingGiven, spelling, old, subject),
                     keyOf(CueKind::SpellingLeft1, spelling, left1)});
    }
    keys.insert(keys.end(),
                {
                    keyOf(CueKind::EntityLeft321, entity, left3, left2, left1),
                    keyOf(CueKind::EntityRight123, entity, right1, right2, right3),
                    keyOf(CueKind::EntityAndPreviousLeft1, entity, entityBefore, left1),
                    keyOf(CueKind::EntityAndNextRight1, entity, entityAfter, right1),
                    keyOf(CueKind::DistanceLeft21Right12, position.distance, left2, left1, right1, right2),
                    keyOf(CueKind::LastSubjectLeft1, position.distance, position.lastSubject, earlier, left1),
                });
}

std::uint64_t constantCue()
{
    return keyOf(CueKind::Constant);
}

std::uint64_t cueOf(const Token& token)
{
    return keyOf(token.isEntity ? CueKind::Entity : CueKind::NearWord, hashOfToken(token));
}

} // namespace rfs::linear
