#include "page_checks.h"
#include "print/layout.h"
#include "samples.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace cwh::test {
namespace {

std::vector<Page> sheetsOf(const Puzzle& puzzle, Paper paper = Paper::A4) {
    return layOutPages(puzzle, {}, pageSizeOf(paper).sizePoints());
}

bool headingsLead(const Page& page) {
    for (std::size_t index = 0; index < page.lines.size(); ++index) {
        if (page.lines[index].text() != u"DOWN")
            continue;
        return index + 1 < page.lines.size() && page.lines[index + 1].at.y() > page.lines[index].at.y() &&
               page.lines[index + 1].at.y() < page.lines[index].at.y() + 40 * point;
    }
    return true;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyClueAppearsOnceInOrderWithoutOverlap() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const Puzzle puzzle = cluedPuzzle(4 + static_cast<int>(seed), seed, seed % 3 == 0 ? 30 : 6);
            for (const auto& pages :
                 {sheetsOf(puzzle, static_cast<Paper>(seed % 2)), std::vector{layOutPicture(puzzle, {})}}) {
                std::size_t next = 0;
                const QString text = textOf(pages);
                for (const auto& match : QRegularExpression(R"(c(\d+)x)").globalMatch(text))
                    QCOMPARE(match.captured(1).toULong(), next++);
                QCOMPARE(next, puzzle.clues.size());
                for (const Page& page : pages) {
                    QCOMPARE(firstCollision(page), "");
                    QVERIFY(headingsLead(page));
                }
            }
        }
    }

    void aDailyFillsOnePageAndASundayRunsOn() {
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const auto pages = sheetsOf(cluedPuzzle(15, 1, 10), paper);
            QCOMPARE(pages.size(), 1U);
            const Page& page = pages.front();
            QVERIFY(page.grid.left() > page.size.width() / 5);
            QVERIFY(page.lines[page.lines.size() - 2].at.y() > page.size.height() * 0.75);
            QVERIFY(sheetsOf(cluedPuzzle(21, 1, 10), paper).size() > 1);
        }
    }

    void aSmallGridIsDrawnLarge() {
        const Page page = sheetsOf(cluedPuzzle(5, 1)).front();
        QVERIFY(page.grid.width() > page.size.width() / 2);
    }

    void setsEnumerationsOtherListsAndLongNotes() {
        Puzzle puzzle = cluedPuzzle(5, 2);
        puzzle.clues.begin()->second = {"Cold sweet", "3,5"};
        puzzle.otherClues.push_back({"Diagonals", "17/23/40", {"On the slant"}});
        puzzle.about.notes = QString("tale ").repeated(4000).toStdString();
        const QString text = textOf(sheetsOf(puzzle));
        CWH_VERIFY_CONTAINS(text, "Cold sweet (3,5)");
        CWH_VERIFY_CONTAINS(text, "DIAGONALS 17/23/40 On the slant");
        QCOMPARE(text.count("tale"), 4000);
    }

    void markupKeepsEmphasisAndNothingThatLoads() {
        const auto styled =
            StyledText::fromMarkup(R"(<img src="a.png"><a href="b.html">R&amp;B</a> <i>hit</i>)");
        QCOMPARE(styled.text, "R&B hit");
        for (const QTextLayout::FormatRange& range : styled.formats) {
            QVERIFY(!range.format.isImageFormat() && !range.format.isAnchor());
            QCOMPARE(range.format.fontItalic(), range.start == 4);
        }
    }
};

CWH_SUITE(LayoutTest)

} // namespace cwh::test

#include "layout_test.moc"
