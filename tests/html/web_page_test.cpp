#include "board/markup.h"
#include "formats/text/grid.h"
#include "formats/word_bank.h"
#include "html/page_data.h"
#include "html/web_page.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace cwh::test {
namespace {

Puzzle puzzleOf(const char* rows) {
    Puzzle puzzle{parseTextGrid(rows)};
    for (Cell& cell : puzzle.grid)
        cell.given = false;
    return puzzle;
}

QJsonObject dataIn(const QByteArray& page) {
    const QByteArray opening = "type=\"application/json\">";
    const qsizetype start = page.indexOf(opening) + opening.size();
    return QJsonDocument::fromJson(page.sliced(start, page.indexOf('<', start) - start)).object();
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void noFieldAddsToThePagesTags() {
        const std::string text = "</script><!--<img src=x onerror=f()>{{script}}&lt;\"'";
        const std::string markup = markupFromPlain(text);
        Puzzle puzzle = puzzleOf("AB\nCD\n");
        const QByteArray plain = webPage(puzzle);
        puzzle.about = {markup, markup, markup, markup, markup};
        puzzle.grid[{0, 0}] = {.answer = text, .style = {.label = text}, .alternatives = {text}};
        puzzle.clues[{Direction::Across, {0, 0}}] = {.text = markup, .enumeration = text, .label = text};
        puzzle.otherClues = {{text, text, {markup}}};
        const QByteArray page = webPage(puzzle);
        QCOMPARE(page.count('<'), plain.count('<'));
        QCOMPARE(dataIn(page), pageData(puzzle));
        QCOMPARE(dataIn(page)["name"].toString().toStdString(), text);
    }

    void leavesOutTheSolversOwnWork() {
        Puzzle puzzle = puzzleOf("AB\nCD\n");
        const QByteArray fresh = webPage(puzzle);
        puzzle.grid[{0, 0}].guess = "Z";
        puzzle.progress = {90, "private"};
        QCOMPARE(webPage(puzzle), fresh);
    }

    void progressSurvivesANewClueButNotANewAnswer() {
        Puzzle puzzle = puzzleOf("AB\nCD\n");
        const QJsonValue key = pageData(puzzle).value("key");
        puzzle.clues[{Direction::Across, {0, 0}}] = {"Muscle"};
        QCOMPARE(pageData(puzzle).value("key"), key);
        puzzle.grid[{0, 0}].answer = "Z";
        QVERIFY(pageData(puzzle).value("key") != key);
    }

    void aWordBankIsAlphabeticalAndKeepsWordBreaks() {
        Puzzle puzzle = puzzleOf("TOMSAWYER\n#########\nTOMATO###\n#########\nYOYO#AB#X\n");
        puzzle.clues[{Direction::Across, {0, 0}}] = {.enumeration = "3,6"};
        puzzle.clues[{Direction::Across, {2, 0}}] = {"Miscounted (2,2)"};
        puzzle.clues[{Direction::Across, {4, 0}}] = {"Toy (2-2)"};
        puzzle.clues[{Direction::Across, {4, 5}}] = {"Card (1,5)"};
        puzzle.grid[{4, 6}].answer = "HEART";
        QCOMPARE(wordBank(puzzle), QStringList({"A HEART", "TOMATO", "TOM SAWYER", "YO-YO"}));
        puzzle.grid[{2, 0}].answer = "Ä";
        QCOMPARE(wordBank(puzzle).at(1), "ÄOMATO");
        puzzle.grid.setLanguage(Language("sv"));
        QCOMPARE(wordBank(puzzle).constLast(), "ÄOMATO");
        puzzle.grid[{2, 0}].answer.clear();
        QCOMPARE(wordBank(puzzle).size(), 3);
    }
};

CWH_SUITE(WebPageTest)

} // namespace cwh::test

#include "web_page_test.moc"
