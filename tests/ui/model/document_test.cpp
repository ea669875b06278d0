#include "base/random.h"
#include "board/editing.h"
#include "model/document.h"
#include "support/suite.h"

namespace cwh::test {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoRetraceRandomEdits() {
        Random random(1);
        Document document;
        std::vector<Puzzle> states{document.puzzle()};
        for (int step = 0; step < 300; ++step) {
            document.edit("Edit", [&](Puzzle& puzzle) {
                const Position at = random.pick(puzzle.grid.positions());
                switch (random.below(4)) {
                case 0: toggleBlock(puzzle.grid, at, Symmetry::HalfTurn); break;
                case 1: puzzle.grid = puzzle.grid.resized(random.between(1, 9), random.between(1, 9)); break;
                case 2: puzzle.clues[{Direction::Down, at}].text += "x"; break;
                default: puzzle.grid[at].guess = "A";
                }
            });
            if (document.puzzle() != states.back())
                states.push_back(document.puzzle());
        }
        QCOMPARE(document.history().count() + 1, std::ssize(states));
        for (int visit = 0; visit < 50; ++visit) {
            const int index = random.below(static_cast<int>(states.size()));
            document.history().setIndex(index);
            QVERIFY(document.puzzle() == states[index]);
        }
    }

    void anEditThatThrowsChangesNothing() {
        Document document;
        const QString error = errorFrom([&] {
            document.edit("Edit", [](Puzzle& puzzle) {
                puzzle.about.title = "Half done";
                fail("stop");
            });
        });
        QCOMPARE(error, "stop");
        QVERIFY(document.puzzle() == Puzzle{});
    }
};

CWH_SUITE(DocumentTest)

} // namespace cwh::test

#include "document_test.moc"
