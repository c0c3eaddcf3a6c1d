#pragma once

namespace rfs::linear {

/// A cue's kind says what it reads of a mention. The numbers are hashed into the keys that saved runs hold, so they
/// must never change.
enum class CueKind {
    Constant = 0,
    Entity = 1,
    NearWord = 2,

    // These read the neighbouring words. Left1 is the word just before the target, and Left21 is the two words before
    // it.
    Left1 = 10,
    Left2 = 11,
    Right1 = 12,
    Right2 = 13,
    Left21 = 14,
    Right12 = 15,
    Left1Right1 = 16,
    Left321 = 17,
    Right123 = 18,
    Left1WithCase = 19,

    // These read the discourse.
    DistanceAndOpening = 20,
    DistanceAndIntervening = 21,
    DistanceAndRoles = 22,
    EarlierAndSentence = 23,
    PlaceInChain = 24,
    DistanceAndRank = 25,
    PlaceInText = 26,

    // These combine words with the discourse.
    DistanceLeft1 = 30,
    DistanceRight1 = 31,
    GivenLeft21 = 32,
    GivenRight12 = 33,
    GivenLeft1Right1 = 34,

    // These combine the entity with words or the discourse.
    EntityGiven = 40,
    EntityDistance = 41,
    EntityEarlier = 42,
    EntityLeft1 = 43,
    EntityRight1 = 44,
    EntityLeft21 = 45,
    EntityRight12 = 46,
    EntityGivenLeft1Right1 = 47,

    // These read the entities on either side.
    EntityAndPrevious = 48,
    EntityAndNext = 49,
    PreviousEntityLeft1 = 50,
    NextEntityGiven = 51,

    // These read the ends of the id, which say something even of an unseen entity: "University_of_...", "..._Airport".
    IdStart = 55,
    IdEnd = 56,
    IdEndGiven = 57,

    // These read the words around the antecedent, and the paragraph.
    BeforeAntecedent = 60,
    AfterAntecedent = 61,
    OpensParagraph = 62,

    // These are bags of words, which ignore the exact position.
    EntityNearWord = 70,
    WordInSentence = 71,

    // These are not in the plain set.
    Spelling = 80,
    SpellingGiven = 81,
    SpellingLeft1 = 82,
    EntityLeft321 = 83,
    EntityRight123 = 84,
    EntityAndPreviousLeft1 = 85,
    EntityAndNextRight1 = 86,
    DistanceLeft21Right12 = 87,
    LastSubjectLeft1 = 88,
};

} // namespace rfs::linear
