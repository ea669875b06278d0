#include "review/picture_scan.h"

#include "logic/sudoku_units.h"
#include "model/frame_geometry.h"
#include "scan/scanned_puzzle.h"

#include <QLineF>

#include <algorithm>
#include <utility>

namespace cwh {
namespace {

/// How far a corner may move, as a share of the grid's diagonal, before the page needs flattening again.
constexpr double farthestNudge = 0.06;
/// Fewer digits than this are misread cell numbers, not a sudoku's givens.
constexpr int fewestGivensSeen = 10;

std::vector<PageReading> pagesOf(const PictureFile& file, const ScanRequest& request,
                                 const ScanWatch& watch) {
    if (request.subject == Subject::Crossword)
        return scanCrossword(file, request, watch);
    const std::optional<PageReading> page = scanPage(file, request, watch);
    return page ? std::vector{*page} : std::vector<PageReading>();
}

void decodeImages(PictureScan& scan) {
    scan.picture = QImage::fromData(scan.pages.front().picture);
    for (PageReading& page : scan.pages) {
        const bool isPicture = scan.flattened.empty() && page.flattened.isEmpty();
        const QByteArray& stored = page.flattened.isEmpty() ? page.picture : page.flattened;
        scan.flattened.push_back(isPicture ? scan.picture : QImage::fromData(stored));
        page.picture.clear();
        page.flattened.clear();
    }
}

/// A sudoku's shaded cells may be seen as blocks, and a neighbouring puzzle may lend it a few clues.
bool mayBeSudoku(const PictureScan& scan) {
    const std::optional<GridFrame> frame = scan.frame();
    if (!frame || frame->width != units::side || frame->height != units::side)
        return false;
    const ClueFit fit = interpretPages(scan.pages).fit;
    return fit.placed <= std::ssize(fit.withoutClue);
}

/// A crossword's letters, read as digits, clash far more than a sudoku's do.
bool hasGivens(const PictureScan& scan) {
    const std::optional<SeenSudoku>& sudoku = scan.pages.front().sudoku;
    if (!sudoku)
        return false;
    const auto givens = sudokuCells - std::ranges::count(sudoku->digits, 0);
    return givens >= fewestGivensSeen && std::cmp_less(4 * clashingCells(sudoku->digits).count(), givens);
}

bool isNudged(const GridFrame& from, const GridFrame& to) {
    const QPolygonF before = cornersOf(from);
    const double reach = QLineF(before[0], before[2]).length() * farthestNudge;
    return std::ranges::equal(before, cornersOf(to), [reach](QPointF one, QPointF other) {
        return QLineF(one, other).length() <= reach;
    });
}

bool wordsHold(const PictureScan& scan, const ScanRequest& request) {
    return request.frame && (request.subject == Subject::SudokuGrid ||
                             (scan.wordsFrame && isNudged(*scan.wordsFrame, *request.frame)));
}

bool showSamePage(const ScanRequest& one, const ScanRequest& other) {
    return one.page == other.page && one.turns == other.turns;
}

} // namespace

std::optional<GridFrame> PictureScan::frame() const {
    if (pages.empty())
        return std::nullopt;
    const PageReading& page = pages.front();
    if (page.sudoku)
        return page.sudoku->frame;
    return page.grid ? std::optional(page.grid->frame) : std::nullopt;
}

std::optional<PictureScan> scanPicture(const PictureFile& file, ScanRequest request, const ScanWatch& watch) {
    request.wantsWords = request.subject != Subject::SudokuGrid;
    request.wantsPictures = true;
    PictureScan scan{file, request, pagesOf(file, request, watch)};
    if (scan.pages.empty())
        return std::nullopt;
    scan.request.page = scan.pages.front().page;
    scan.request.turns = scan.pages.front().turns;
    scan.wordsFrame = scan.frame();
    if (request.subject == Subject::Crossword && mayBeSudoku(scan)) {
        request.subject = Subject::SudokuGrid;
        request.page = scan.request.page;
        if (std::optional<PictureScan> sudoku = scanPicture(file, request, watch);
            !sudoku || hasGivens(*sudoku))
            return sudoku;
    }
    decodeImages(scan);
    return scan;
}

std::optional<PictureScan> rescanPicture(PictureScan scan, ScanRequest request, const ScanWatch& watch) {
    const bool isSamePage = showSamePage(scan.request, request);
    if (!isSamePage || !wordsHold(scan, request)) {
        std::optional<PictureScan> fresh = scanPicture(scan.file, request, watch);
        // Views can then tell that the picture is the one they are showing.
        if (fresh && isSamePage)
            fresh->picture = scan.picture;
        return fresh;
    }
    request.wantsWords = false;
    request.wantsPictures = false;
    const std::optional<PageReading> page = scanPage(scan.file, request, watch);
    if (!page)
        return std::nullopt;
    scan.request = request;
    scan.pages.front().grid = page->grid;
    scan.pages.front().sudoku = page->sudoku;
    return scan;
}

std::vector<PictureScan> scanForClues(const PictureSources& pictures, const ScanWatch& watch) {
    std::vector<PictureScan> scans;
    for (const PictureSource& picture : pictures)
        if (std::optional<PictureScan> scan = scanPicture(picture(), {.subject = Subject::Clues}, watch))
            scans.push_back(std::move(*scan));
    return scans;
}

std::vector<PictureScan> scanForGrid(PictureSources pictures, Subject subject, const ScanWatch& watch) {
    std::vector<PictureScan> gridless;
    for (auto picture = pictures.begin(); picture != pictures.end(); ++picture) {
        const std::optional<PictureScan> scan = scanPicture((*picture)(), {.subject = subject}, watch);
        if (!scan)
            return {};
        if (scan->frame()) {
            pictures.erase(picture);
            std::vector<PictureScan> scans = scanForClues(
                scan->request.subject == Subject::SudokuGrid ? PictureSources() : pictures, watch);
            scans.insert(scans.begin(), *scan);
            return watch.stop.stop_requested() ? std::vector<PictureScan>() : scans;
        }
        if (gridless.empty())
            gridless.push_back(*scan);
    }
    return gridless;
}

} // namespace cwh
