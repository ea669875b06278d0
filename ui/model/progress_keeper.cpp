#include "model/progress_keeper.h"

#include "library/library_errors.h"
#include "model/kept_progress.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QWindow>

namespace cwh {
namespace {

constexpr std::chrono::milliseconds delayAfterMove(300);
constexpr std::chrono::milliseconds delayAfterTick(1200);
constexpr std::chrono::milliseconds delayAfterFailure(2000);

} // namespace

ProgressKeeper::ProgressKeeper(Workspace& workspace) : workspace_(workspace), document_(workspace.document) {
    delay_.setSingleShot(true);
    delay_.callOnTimeout(this, [this] {
        if (pending_.valid())
            exchangeWithin(delayAfterMove);
        else
            startExchange();
    });
    const auto soon = [this] { exchangeWithin(delayAfterMove); };
    connect(&document_, &Document::changed, this, soon);
    connect(&document_.drafts(), &Drafts::changed, this, soon);
    connect(&document_, &Document::timerChanged, this, [this] { exchangeWithin(delayAfterTick); });
    connect(&document_, &Document::aboutToBeReplaced, this, &ProgressKeeper::end);
    connect(&document_, &Document::saved, this, &ProgressKeeper::followSave);
    // The user may be coming from another window on this puzzle, or going to one.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] { exchangeWithin({}); });
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &ProgressKeeper::flush);
}

/// Unlike flush(), this leaves the document alone, because its views may be gone.
ProgressKeeper::~ProgressKeeper() {
    if (pending_.valid())
        if (const Exchange done = pending_.get(); done.error.isEmpty())
            base_ = done.sent;
    if (hasNews())
        startExchange();
    writer_.waitForDone();
}

void ProgressKeeper::open(OpenedFile file) {
    const Puzzle inFile = file.loaded.puzzle;
    const std::optional<Attempt> kept = lookUp(inFile);
    bool fileIsAhead = false;
    if (kept) {
        file.loaded.puzzle = kept->appliedTo(inFile);
        try {
            fileIsAhead = isFileAhead(inFile, QFileInfo(file.path).lastModified(), *kept);
        } catch (const Error& error) {
            file.loaded.warnings << QString::fromUtf8(error.what());
        }
    }
    document_.open(std::move(file));
    begin();
    if (!fileIsAhead)
        return;
    document_.setMode(Mode::Solve);
    document_.takeAttempt(tr("Guesses from the File"), Attempt::of(inFile));
    emit workspace_.notices.informed(
        tr("The file has newer guesses than those kept here. Undo brings back the earlier ones."));
}

void ProgressKeeper::openIncluded(Puzzle puzzle) {
    if (const std::optional<Attempt> kept = lookUp(puzzle))
        puzzle = kept->appliedTo(std::move(puzzle));
    document_.replace(std::move(puzzle), Mode::Solve);
    begin();
}

void ProgressKeeper::flush() {
    finishExchange();
    if (!hasNews())
        return;
    startExchange();
    finishExchange();
}

std::optional<Attempt> ProgressKeeper::lookUp(const Puzzle& puzzle) {
    // It may be the puzzle that is open now.
    flush();
    try {
        return canKeepProgress(puzzle) ? keptAttempt(puzzle) : std::nullopt;
    } catch (const ProgressSetAside& notice) {
        // Queued, because opening a puzzle clears the notices.
        QTimer::singleShot(0, this, [this, text = QString::fromUtf8(notice.what())] {
            emit workspace_.notices.warned(text);
        });
        return std::nullopt;
    } catch (const Error&) {
        // The first exchange tries again, and reports it.
        return std::nullopt;
    }
}

void ProgressKeeper::begin() {
    subject_ = canKeepProgress(document_.puzzle()) ? std::optional(document_.puzzle()) : std::nullopt;
    base_ = Attempt::of(document_.snapshot());
    joined_ = false;
    failing_ = false;
    document_.setProgressKept(subject_.has_value());
    exchangeWithin(delayAfterMove);
}

void ProgressKeeper::end() {
    flush();
    subject_.reset();
    delay_.stop();
}

void ProgressKeeper::followSave() {
    flush();
    begin();
    // The save may have given the puzzle other clues, under which nothing is kept yet.
    if (*base_ != base_->blank())
        base_.reset();
}

/// A later call never puts the exchange off, so typing cannot delay it.
void ProgressKeeper::exchangeWithin(std::chrono::milliseconds delay) {
    if (subject_ && (!delay_.isActive() || delay_.remainingTimeAsDuration() > delay))
        delay_.start(delay);
}

/// None while unsaved edits have changed the grid's shape. The autosave then has the guesses.
std::optional<Attempt> ProgressKeeper::currentAttempt() const {
    if (!subject_ || subject_->grid.width() != document_.grid().width() ||
        !std::ranges::equal(subject_->grid, document_.grid(), {}, &Cell::kind, &Cell::kind))
        return std::nullopt;
    return Attempt::of(document_.drafts().appliedTo(document_.snapshot()));
}

bool ProgressKeeper::hasNews() const {
    const std::optional<Attempt> ours = currentAttempt();
    return ours && ours != base_;
}

void ProgressKeeper::startExchange() {
    const std::optional<Attempt> ours = currentAttempt();
    if (!ours)
        return;
    const auto promise = std::make_shared<std::promise<Exchange>>();
    pending_ = promise->get_future();
    writer_.start([this, promise, puzzle = ours->appliedTo(*subject_), base = base_,
                   oracle = workspace_.words().active().oracle()] {
        Exchange done{Attempt::of(puzzle)};
        try {
            try {
                done.kept = exchangeProgress(puzzle, base, oracle);
            } catch (const ProgressSetAside& notice) {
                done.warning = QString::fromUtf8(notice.what());
                done.kept = exchangeProgress(puzzle, std::nullopt, oracle);
            }
        } catch (const std::exception& cause) {
            done.error = QString::fromUtf8(cause.what());
        }
        promise->set_value(std::move(done));
        const auto finishIfReady = [this] {
            if (pending_.valid() && pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                finishExchange();
        };
        QMetaObject::invokeMethod(this, finishIfReady, Qt::QueuedConnection);
    });
}

void ProgressKeeper::finishExchange() {
    if (!pending_.valid())
        return;
    const Exchange done = pending_.get();
    const bool wrote = done.sent != base_;
    if (!done.warning.isEmpty())
        emit workspace_.notices.warned(done.warning);
    if (!done.error.isEmpty()) {
        if (!std::exchange(failing_, true))
            emit workspace_.notices.warned(
                tr("Your progress is not being kept, so save the puzzle yourself: %1").arg(done.error));
        document_.setProgressKept(false);
        if (wrote)
            exchangeWithin(delayAfterFailure);
        return;
    }
    if (wrote) {
        failing_ = false;
        document_.setProgressKept(true);
    }
    takeUp(done);
    if (wrote && !document_.path().isEmpty() && !std::exchange(joined_, true))
        workspace_.library.join(document_.path());
}

/// Gives the document another window's moves, without undoing any that were made here meanwhile.
void ProgressKeeper::takeUp(const Exchange& done) {
    base_ = done.sent;
    if (done.kept == done.sent || !currentAttempt())
        return;
    base_ = done.kept;
    document_.takeAttempt(tr("Moves from Another Window"),
                          mergeAttempts(done.sent, Attempt::of(document_.snapshot()), done.kept));
}

} // namespace cwh
