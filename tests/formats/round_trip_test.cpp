#include "formats/ipuz/ipuz.h"
#include "formats/random_puzzle.h"
#include "formats/text/grid.h"
#include "support/suite.h"

using namespace cwh;
using namespace cwh::test;

namespace {

/// Every entry has a clue and, mostly, every cell an answer: a puzzle as it is published.
Puzzle randomPublishedPuzzle(Random& random) {
    constexpr std::array answers{"A", "B", "C", "Z", "STAR", "7", "Ж"};
    constexpr std::array texts{"Plain", "R&amp;D &lt;3", "Café “au lait”", "<i>Slanted</i> 😀",
                               "Two<br>lines"};
    const auto share = [&] { return random.chance(0.15F) ? 0.3F : 0.0F; };
    const int kindsOfAnswer = random.between(2, answers.size());
    const int kindsOfText = random.between(1, texts.size());
    const float unanswered = share();
    const float guessed = share();
    const float given = share();
    Puzzle puzzle{.grid = randomShape(random),
                  .about = {"Title", "Author", "", texts[random.below(kindsOfText)]}};
    for (Cell& cell : puzzle.grid) {
        if (!cell.isOpen() || random.chance(unanswered))
            continue;
        cell = {.answer = answers[random.below(kindsOfAnswer)], .given = random.chance(given)};
        if (!cell.given && random.chance(guessed))
            cell.guess = answers[random.below(kindsOfAnswer)];
    }
    addRandomExtras(puzzle, random);
    const SlotMap slotMap(puzzle.grid);
    for (const Slot& slot : slotMap.all())
        puzzle.clues[slot.key()] = {texts[random.below(kindsOfText)]};
    return puzzle;
}

bool isTextGrid(const Format& format) {
    return &format == formatForId("plain") || &format == formatForId("board");
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT
private slots:
    void aPuzzleRoundTripsUnlessALossIsReported_data() {
        QTest::addColumn<QByteArray>("id");
        for (const Format& format : formats())
            QTest::newRow(format.id) << QByteArray(format.id);
    }
    void aPuzzleRoundTripsUnlessALossIsReported() {
        QFETCH(const QByteArray, id);
        const Format& format = *formatForId(id.toStdString());
        Random random(7);
        int whole = 0;
        for (int round = 0; round < 400; ++round) {
            Puzzle puzzle = randomPublishedPuzzle(random);
            if (isTextGrid(format))
                puzzle = {.grid = flattened(puzzle.grid)};
            QByteArray bytes;
            if (!errorFrom([&] { bytes = writePuzzle(puzzle, format); }).isEmpty())
                continue;
            LoadedPuzzle loaded;
            const QString refusal = errorFrom([&] { loaded = readPuzzle(bytes); });
            QVERIFY2(loaded.format == &format, qPrintable(refusal + '\n' + bytes.toPercentEncoding()));
            const QString lost = losses(puzzle, format).join(", ");
            QVERIFY2((loaded.puzzle == puzzle) == lost.isEmpty(),
                     qPrintable(lost + writeIpuz(puzzle).simplified() + '\n' +
                                writeIpuz(loaded.puzzle).simplified()));
            whole += lost.isEmpty() ? 1 : 0;
        }
        QVERIFY2(whole >= 10, qPrintable(QString::number(whole)));
    }
};

CWH_SUITE(RoundTripTest)
#include "round_trip_test.moc"
