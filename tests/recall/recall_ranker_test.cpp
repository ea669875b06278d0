#include "recall/past_answers.h"
#include "recall/recall_ranker.h"
#include "recall/shelved.h"
#include "solving/hints.h"
#include "solving/small_puzzle.h"
#include "support/suite.h"
#include "words/compile.h"

using namespace cwh;
using namespace cwh::test;

class RecallRankerTest : public QObject {
    Q_OBJECT

    static Knowledge recalling(const std::vector<PastClue>& clues) {
        Knowledge knowledge = shippedKnowledge();
        knowledge.pastClues = shelved(clues, knowledge.meanings, 5);
        return knowledge;
    }

    static RecallRanker rankerFor(const Knowledge& knowledge, std::string_view clue) {
        return {knowledge.words, knowledge.meanings, knowledge.pastClues, clue};
    }

    static float probabilityOf(const char* answer, const Knowledge& knowledge, std::string_view clue) {
        const auto ranked = rankerFor(knowledge, clue).rank(parsePattern("?????"), {}, 500);
        const auto found = std::ranges::find(ranked, knowledge.words.find(answer).value(), &RankedWord::word);
        return found == ranked.end() ? 0 : found->probability;
    }

private slots:
    void withNoPastCluesItIsTheDictionarysRanking() {
        const Knowledge& knowledge = shippedKnowledge();
        const auto plain =
            ClueRanker(knowledge.words, knowledge.meanings, "Large deer").rank(parsePattern("*"), {}, 20);
        const auto recalled = rankerFor(knowledge, "Large deer").rank(parsePattern("*"), {}, 20);
        QVERIFY(std::ranges::equal(plain, recalled, [](const RankedWord& one, const RankedWord& other) {
            return one.word == other.word && one.probability == other.probability;
        }));
    }

    void aRepeatedPunIsSolvedAndCounted() {
        const Knowledge knowledge = recalling(std::vector<PastClue>(12, {"RAZOR", "Shadow's nemesis?"}));
        QVERIFY(probabilityOf("RAZOR", shippedKnowledge(), "Shadow's nemesis?") < 0.1F);
        QVERIFY(probabilityOf("RAZOR", knowledge, "SHADOW’S NEMESIS (5)") > 0.5F);
        QVERIFY(rankerFor(knowledge, "Shadow's nemesis?")
                    .reasonFor(knowledge.words.find("RAZOR").value())
                    .starts_with("clued like this 12 times"));
    }

    void aClueOfTheSameMeaningCountsToo() {
        const Knowledge knowledge = recalling({{"RAZOR", "Shadow's enemy?"}, {"TULIP", "Dutch export"}});
        QVERIFY(probabilityOf("RAZOR", knowledge, "Foe of shadows") >
                5 * probabilityOf("RAZOR", shippedKnowledge(), "Foe of shadows"));
        QVERIFY(rankerFor(knowledge, "Foe of shadows")
                    .reasonFor(knowledge.words.find("RAZOR").value())
                    .starts_with("clued "));
    }

    void unrelatedCluesLeaveAPlainAnswerFirst() {
        const Knowledge knowledge =
            recalling({{"RAZOR", "Shadow's enemy?"}, {"TULIP", "Large Dutch export"}});
        const auto ranked = rankerFor(knowledge, "Large deer").rank(parsePattern("?????"), {}, 500);
        QCOMPARE(knowledge.words.gridForm(ranked.front().word), "MOOSE");
        float total = 0;
        for (const RankedWord& word : ranked)
            total += word.probability;
        QVERIFY(total > 0.9F && total < 1.001F);
    }

    void aClueInAnotherLanguageIsKnownByItsWording() {
        Knowledge knowledge{
            .words =
                compileList(std::vector<WordEntry>{{"gato"}, {"mesa"}, {"niño"}, {"pato"}}, Language("es"))};
        knowledge.pastClues = shelved({{"NIÑO", "Persona de poca edad"}}, {});
        const RecallRanker ranker = rankerFor(knowledge, "Persona de poca edad");
        QVERIFY(ranker.understandsClue());
        QCOMPARE(knowledge.words.gridForm(ranker.rank(parsePattern("????"), {}, 1).front().word), "NIÑO");
    }

    void hintsSayWhatTheLibraryKnows() {
        Puzzle puzzle = puzzleOf(std::array{"RAZOR"});
        const Slot slot = SlotMap(puzzle.grid).slotAt({0, 0}, Direction::Across).value();
        puzzle.clues[slot.key()].text = "Shadow's nemesis?";
        std::vector<PastClue> clues(3, {"RAZOR", "Shadow's nemesis?"});
        clues.insert(clues.end(), 2, {"RAZOR", "Razor-sharp thing"});
        clues.push_back({"RAZOR", "Occam's tool"});
        const Knowledge knowledge = recalling(clues);

        const Hint word = giveHint(withoutAnswers(puzzle), slot, HintStep::Word, knowledge).value();
        QCOMPARE(std::get<fact::Word>(word.fact).word, "RAZOR");
        QCOMPARE(word.timesClued, 3);
        QCOMPARE(giveHint(puzzle, slot, HintStep::NextEntry, knowledge).value().timesClued, 3);
        const auto meaning =
            std::get<AnswerMeaning>(giveHint(puzzle, slot, HintStep::Definition, knowledge).value().fact);
        QCOMPARE(meaning.text, "Occam's tool");
        QVERIFY(meaning.isPastClue);
    }
};

CWH_SUITE(RecallRankerTest)
#include "recall_ranker_test.moc"
