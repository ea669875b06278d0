#include "vision/page_reader.h"

#include "base/error.h"
#include "board/grid.h"
#include "vision/cell_letters.h"
#include "vision/crossword_grid.h"
#include "vision/crossword_numbers.h"
#include "vision/page_text.h"
#include "vision/sudoku_grid.h"

#include <opencv2/imgproc.hpp>

namespace cwh {
namespace {

/// The share of a photograph's time that has passed when its grid is found.
constexpr double gridShareOfScan = 0.25;
/// With fewer words than this and no grid, a PDF's page is taken for a scanned picture.
constexpr int fewestOwnWords = 10;

struct SearchedPage {
    cv::Mat picture;
    std::optional<Lattice> lattice;
    PageReading reading;

    bool hasGrid() const { return reading.grid || reading.sudoku; }
};

SearchedPage searchTurnedPage(const cv::Mat& picture, int turns, const ScanRequest& request) {
    SearchedPage page{.picture = turnedPicture(picture, turns), .reading = {.turns = turns}};
    if (request.subject == Subject::SudokuGrid)
        page.reading.sudoku = findSudoku(page.picture, request.frame);
    if (request.subject == Subject::Crossword) {
        if (std::optional<FoundCrossword> found = findCrossword(page.picture, request.frame)) {
            page.lattice = std::move(found->lattice);
            page.reading.grid = std::move(found->grid);
        }
    }
    return page;
}

SearchedPage searchPage(Document& document, int number, const ScanRequest& request) {
    SearchedPage page = searchTurnedPage(document.picture(number), request.turns.value_or(0) & 3, request);
    if (page.lattice && !request.turns && !request.frame)
        if (const int turns = turnsToUpright({page.picture, *page.lattice}, page.reading.grid->cells))
            page = searchTurnedPage(page.picture, turns, request);
    if (page.lattice)
        readCellLetters(page.picture, *page.lattice, page.reading.grid->cells);
    page.reading.page = number;
    page.reading.pageCount = document.pageCount();
    return page;
}

/// The page asked for, or else the first with a grid, or else the first.
SearchedPage choosePage(Document& document, const ScanRequest& request) {
    if (request.page && (request.page < 1 || request.page > document.pageCount()))
        fail("it has no page {}; the last is page {}", *request.page, document.pageCount());
    SearchedPage first = searchPage(document, request.page.value_or(1), request);
    if (request.page || first.hasGrid() || request.subject == Subject::Clues)
        return first;
    for (int number = 2; number <= std::min(document.pageCount(), mostPagesSearched); ++number)
        if (SearchedPage page = searchPage(document, number, request); page.hasGrid())
            return page;
    return first;
}

/// The text that a PDF holds, unless there is too little of it to be the clues.
std::optional<PageText> ownTextOf(Document& document, const SearchedPage& page) {
    PageText text{.words = document.words(page.reading.page, page.picture)};
    int fewest = fewestOwnWords;
    if (page.lattice) {
        const cv::Rect2d grid = cv::boundingRect(page.lattice->nodes);
        text.gridBox = {grid.x, grid.y, grid.br().x, grid.br().y};
        std::erase_if(text.words, [&](const SeenWord& word) {
            return grid.contains(
                {(word.box.left + word.box.right) / 2, (word.box.top + word.box.bottom) / 2});
        });
        fewest = 2 * (page.lattice->width + page.lattice->height);
    }
    return std::ssize(text.words) >= fewest ? std::optional(std::move(text)) : std::nullopt;
}

void checkFrameSize(const GridFrame& frame) {
    const auto [least, most] = std::minmax(frame.width, frame.height);
    if (most > Grid::maxSide || least < 0 || (least == 0 && most > 0))
        fail("a grid has from 1 to {} cells on a side, not {} × {}", Grid::maxSide, frame.width,
             frame.height);
}

} // namespace

PageReading readPage(Document& document, const ScanRequest& request,
                     const std::function<void(double)>& progress) {
    if (request.frame)
        checkFrameSize(*request.frame);
    SearchedPage page = choosePage(document, request);
    progress(gridShareOfScan);
    if (request.wantsPictures)
        page.reading.picture = imageFileOf(page.picture);
    if (!request.wantsWords || request.subject == Subject::SudokuGrid)
        return page.reading;

    std::optional<PageText> text = page.reading.turns == 0 ? ownTextOf(document, page) : std::nullopt;
    // OCR takes seconds, and the news that there is no grid should not wait for it.
    if (!text && (page.lattice || request.subject == Subject::Clues))
        text = readPageText(page.picture, page.lattice ? &*page.lattice : nullptr,
                            [&](double done) { progress(std::lerp(gridShareOfScan, 1.0, done)); });
    if (text) {
        page.reading.words = std::move(text->words);
        page.reading.gridBox = text->gridBox;
        if (request.wantsPictures && !text->flattened.empty())
            page.reading.flattened = imageFileOf(text->flattened);
    }
    return page.reading;
}

} // namespace cwh
