#include "board/links.h"
#include "recall/own_copies.h"
#include "recall/past_answers.h"
#include "recall/shelved.h"
#include "solving/puzzle_recall.h"
#include "solving/small_puzzle.h"
#include "support/suite.h"
#include "words/compile.h"
#include "words/matcher.h"

using namespace cwh;
using namespace cwh::test;

class OwnCopiesTest : public QObject {
    Q_OBJECT

    Puzzle puzzle_ = puzzleOf(squareRows);
    /// The puzzle's own clues, as file 1.
    std::vector<PastClue> copy_;

    static std::vector<PastClue> joined(std::vector<PastClue> first, const std::vector<PastClue>& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    static std::vector<PastClue> filler(int count, std::int64_t file) {
        return std::vector<PastClue>(count, {.answer = "TAB", .text = "Bar bill", .file = file});
    }

private slots:
    void initTestCase() {
        for (const Answer& answer : allAnswers(puzzle_, SlotMap(puzzle_.grid))) {
            const std::string text = "Riddle " + std::string(copy_.size() + 1, 'x');
            puzzle_.clues[answer.head().key()].text = "<i>" + text + "</i> (3)";
            copy_.push_back({.answer = spell(puzzle_.grid, answer, Layer::Answers), .text = text, .file = 1});
        }
    }

    void aCopyIsWithheldWithOrWithoutAnswersOnAnyShelves() {
        for (const int perShelf : {1, 4, 100}) {
            const PastClues past = shelved(joined(filler(2, 2), copy_), {}, perShelf);
            for (const Puzzle& puzzle : {puzzle_, withoutAnswers(puzzle_)}) {
                const PastClues others = withoutCopiesOf(puzzle, past);
                QCOMPARE(others.size(), 2);
                QVERIFY(others.cluesOf("BAT").empty());
                QCOMPARE(others.cluesOf("TAB").size(), 2U);
            }
        }
    }

    void anEditedOrRecluedCopyIsStillACopy() {
        std::vector<PastClue> edited = copy_;
        edited[0].text = edited[1].text = "Something else";
        QVERIFY(withoutCopiesOf(withoutAnswers(puzzle_), shelved(edited, {})).empty());
        for (PastClue& clue : edited)
            clue.text = "Something else";
        QVERIFY(withoutCopiesOf(puzzle_, shelved(edited, {})).empty());
    }

    void anotherPuzzleWithOneOfItsCluesIsEvidence() {
        PastClue shared = copy_.front();
        shared.file = 2;
        const PastClues others =
            withoutCopiesOf(puzzle_, shelved(joined(copy_, joined(filler(5, 2), {shared})), {}));
        QCOMPARE(others.size(), 6);
        QCOMPARE(others.cluesOf(shared.answer).size(), 1U);
    }

    void aCopyInsideACollectionLosesOnlyItsOwnClues() {
        std::vector<PastClue> collection = joined(filler(100, 1), copy_);
        collection.push_back({.answer = "BAT", .text = "Cave flier", .file = 1});
        const PastClues others = withoutCopiesOf(withoutAnswers(puzzle_), shelved(collection, {}, 30));
        QCOMPARE(others.size(), 101);
        QCOMPARE(others.cluesOf("BAT").size(), 1U);
        QCOMPARE(others.cluesOf("BAT").front().text, "Cave flier");

        // Half of its clues are no more than an easy puzzle shares with an archive.
        collection.resize(103);
        QCOMPARE(withoutCopiesOf(puzzle_, shelved(collection, {})).size(), 103);
    }

    void theNextPuzzleSeesItAgain() {
        const PastClues none = withoutCopiesOf(puzzle_, shelved(copy_, {}));
        QCOMPARE(withoutCopiesOf(puzzleOf(std::array{"CAT"}), none).size(), 6);
    }

    void aWordThatOnlyTheCopyHasIsNotFound() {
        const WordList list = knowing("bat,bow,ore,ten,net").words;
        const PastClues past = shelved(joined(copy_, {{.answer = "ARE", .text = "Exist", .file = 2}}), {});
        const WordList words = compileList(withPastAnswers(list, past, AnswerUse::Searches));
        const WordFilter filter{.withheld = recallFor(puzzle_, past, words, list).withheld};
        QCOMPARE(match(words, parsePattern("WEN")).count, 1);
        QCOMPARE(match(words, parsePattern("WEN"), filter).count, 0);
        QCOMPARE(match(words, parsePattern("ARE"), filter).count, 1);
        QCOMPARE(match(words, parsePattern("BAT"), filter).count, 1);
    }
};

CWH_SUITE(OwnCopiesTest)
#include "own_copies_test.moc"
