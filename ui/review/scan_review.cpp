#include "review/scan_review.h"

#include "formats/file_content.h"

#include <algorithm>

namespace cwh {
namespace {

/// Each step may hold a decoded photograph.
constexpr std::size_t reviewUndoLimit = 30;
constexpr int quartersInATurn = 4;

ScanWatch watchOf(const JobContext& context) {
    return {context.stopToken(), [context](double fraction) { context.reportProgress(fraction); }};
}

/// Somewhere for the user to drag the corners from.
GridFrame middleOf(const QImage& picture) {
    const double reach = std::min(picture.width(), picture.height()) / 3.0;
    const QPointF middle = QRectF(picture.rect()).center();
    const auto corner = [&](int x, int y) {
        return PagePoint{middle.x() + x * reach, middle.y() + y * reach};
    };
    return {{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}};
}

QSize cellCountOf(const PictureScan& scan) {
    const GridFrame frame = scan.frame().value_or(GridFrame());
    return {frame.width, frame.height};
}

} // namespace

void ScanReview::read(PictureSources pictures, Subject subject) {
    if (proof_ && this->subject() != Subject::SudokuGrid) {
        readClues(pictures);
        return;
    }
    // The picture that had no grid may hold the clues for this one.
    if (isOpen() && !proof_)
        pictures.emplace_back([file = state_.scan.file] { return file; });
    pending_.reset();
    gridJob_.start([pictures, sought = isOpen() ? this->subject() : subject](
                       const JobContext& context) { return scanForGrid(pictures, sought, watchOf(context)); },
                   std::bind_front(&ScanReview::open, this),
                   std::bind_front(&ScanReview::reportFailure, this));
    emit changed();
}

void ScanReview::open(const std::vector<PictureScan>& scans) {
    if (scans.empty()) {
        emit changed();
        return;
    }
    const bool wasOpen = isOpen();
    change([&](State& state) { state = {scans.front(), {scans.begin() + 1, scans.end()}}; });
    if (!wasOpen)
        emit opened();
}

void ScanReview::close() {
    gridJob_.cancel();
    cluesJob_.cancel();
    if (isOpen())
        emit closed();
    state_ = {};
    earlier_.clear();
    proof_.reset();
    pending_.reset();
    pendingClues_.clear();
}

void ScanReview::stopReading() {
    gridJob_.stop();
    cluesJob_.stop();
}

GridFrame ScanReview::frame() const {
    GridFrame shown = state_.scan.frame().value_or(middleOf(state_.scan.picture));
    if (const std::optional<GridFrame>& asked = request().frame) {
        shown.corners = asked->corners;
        if (asked->width > 0)
            shown = *asked;
    }
    return shown;
}

QImage ScanReview::pageOf(const Snippet& snippet) const {
    std::vector<QImage> pages = state_.scan.flattened;
    for (const PictureScan& more : state_.cluePictures)
        pages.insert(pages.end(), more.flattened.begin(), more.flattened.end());
    return snippet.page < std::ssize(pages) ? pages[snippet.page] : QImage();
}

void ScanReview::placeCorners(const QPolygonF& corners) {
    ScanRequest next = request();
    next.frame = next.frame.value_or(GridFrame());
    std::ranges::transform(corners, next.frame->corners.begin(), [](QPointF corner) {
        return PagePoint{corner.x(), corner.y()};
    });
    readAgain(next);
}

void ScanReview::setSize(QSize cells) {
    ScanRequest next = request();
    next.frame = {frame().corners, cells.width() > 0 ? cells.width() : cells.height(),
                  cells.height() > 0 ? cells.height() : cells.width()};
    readAgain(next);
}

void ScanReview::turn() {
    readAgain({.subject = request().subject,
               .page = request().page,
               .turns = (request().turns.value_or(0) + 1) % quartersInATurn});
}

void ScanReview::choosePage(int page) {
    readAgain({.subject = request().subject, .page = page});
}

void ScanReview::readCluesFor(const Grid& grid) {
    change([&](State& state) {
        state.otherGrid = grid;
        state.scan.request.subject = Subject::Clues;
        state.scan.request.frame.reset();
    });
    if (state_.scan.pages.front().words.empty())
        readAgain(state_.scan.request);
}

void ScanReview::setKind(Position at, CellKind kind) {
    change([&](State& state) { state.corrections.cells.kinds[at] = kind; });
}

void ScanReview::setMarkings(Position at, const CellMarkings& markings) {
    change([&](State& state) {
        state.corrections.cells.kinds[at] = CellKind::Open;
        state.corrections.cells.markings[at] = markings;
    });
}

void ScanReview::setDigit(Position at, int digit) {
    change([&](State& state) { state.corrections.cells.digits[at] = static_cast<std::uint8_t>(digit); });
}

void ScanReview::typeClue(const ProofClue& clue, const QString& text) {
    const TypedClue typed{clue.entry->head().key(), clue.snippet, text.simplified().toStdString()};
    change([&](State& state) { state.corrections.typedClues.push_back(typed); });
}

bool ScanReview::pasteClues(const QString& text) {
    const std::vector<ListedClue> list = parseClueList(normalisedText(text.toUtf8()));
    if (!list.empty())
        change([&](State& state) { state.corrections.pastedLists.push_back(list); });
    return !list.empty();
}

void ScanReview::undo() {
    if (earlier_.empty())
        return;
    gridJob_.cancel();
    pending_.reset();
    state_ = std::move(earlier_.back());
    earlier_.pop_back();
    proof_ = prove();
    emit changed();
}

void ScanReview::readClues(const PictureSources& pictures) {
    pendingClues_.insert(pendingClues_.end(), pictures.begin(), pictures.end());
    cluesJob_.start([pictures = pendingClues_](
                        const JobContext& context) { return scanForClues(pictures, watchOf(context)); },
                    [this](const std::vector<PictureScan>& scans) {
                        pendingClues_.clear();
                        const std::optional<ScanProof> before = proof_;
                        change([&](State& state) {
                            state.cluePictures.insert(state.cluePictures.end(), scans.begin(), scans.end());
                        });
                        if (!scans.empty() && before && proof_ && before->clues == proof_->clues)
                            emit failed(tr("No more clues were found in that picture."));
                    },
                    [this](const QString& message) {
                        pendingClues_.clear();
                        emit changed();
                        emit failed(message);
                    });
    emit changed();
}

void ScanReview::readAgain(const ScanRequest& request) {
    pending_ = request;
    gridJob_.start([scan = state_.scan, request](
                       const JobContext& context) { return rescanPicture(scan, request, watchOf(context)); },
                   [this](std::optional<PictureScan> scan) {
                       pending_.reset();
                       if (scan)
                           takeScan(std::move(*scan));
                       else
                           emit changed();
                   },
                   std::bind_front(&ScanReview::reportFailure, this));
    emit changed();
}

void ScanReview::takeScan(PictureScan scan) {
    change([&](State& state) {
        if (scan.request.page != state.scan.request.page)
            state.corrections = {};
        else if (scan.request.turns != state.scan.request.turns ||
                 cellCountOf(scan) != cellCountOf(state.scan))
            state.corrections.cells = {};
        state.scan = std::move(scan);
    });
}

void ScanReview::reportFailure(const QString& message) {
    pending_.reset();
    emit changed();
    emit failed(message);
}

void ScanReview::change(const std::function<void(State&)>& edit) {
    if (isOpen())
        earlier_.push_back(state_);
    if (earlier_.size() > reviewUndoLimit)
        earlier_.erase(earlier_.begin());
    edit(state_);
    proof_ = prove();
    emit changed();
}

std::optional<ScanProof> ScanReview::prove() const {
    std::vector<PageReading> pages = state_.scan.pages;
    for (const PictureScan& more : state_.cluePictures)
        pages.insert(pages.end(), more.pages.begin(), more.pages.end());
    if (state_.otherGrid)
        return proveClues(*state_.otherGrid, std::move(pages), state_.corrections);
    if (pages.front().sudoku)
        return proveSudoku(*pages.front().sudoku, state_.corrections.cells);
    if (pages.front().grid)
        return proveCrossword(std::move(pages), state_.corrections);
    return std::nullopt;
}

} // namespace cwh
