#include "model/fill_session.h"

#include "fill/review.h"
#include "layout/added_blocks.h"
#include "model/board_wording.h"
#include "model/fill_notes.h"
#include "services/qt_text.h"

#include <QRandomGenerator>
#include <QThread>

#include <algorithm>

namespace cwh {
namespace {

constexpr Seconds sessionTimeout{30};
constexpr Seconds sessionImprovement{5};
constexpr Seconds repairImprovement{0.1};
constexpr std::size_t refillAttempts = 8;

bool hasHiddenAnswers(const Grid& grid) {
    return std::ranges::any_of(grid, [](const Cell& cell) { return !cell.given && !cell.answer.empty(); });
}

/// Solve mode cannot change a puzzle's blocks or given letters.
bool needsEditMode(const Grid& grid, const Repair& repair) {
    return repair.kind == Repair::Kind::AddBlock ||
           std::ranges::any_of(repair.cells, [&](Position at) { return grid[at].given; });
}

} // namespace

FillSession::FillSession(Workspace& workspace)
    : workspace_(workspace), origins_(workspace.document), job_(workspace.jobs, tr("Filling")) {
    connect(&workspace.document, &Document::replaced, this, &FillSession::withdraw);
    connect(&workspace.document, &Document::changed, this, &FillSession::followEdit);
    connect(&workspace.lexicon, &Lexicon::changed, this, &FillSession::followWords);
}

void FillSession::start() {
    if (!mayStart())
        return;
    const std::vector<Position> region = workspace_.cursor.region();
    if (hasGaps(shownGrid(), region)) {
        begin(shownGrid(), region);
        search();
    } else if (!region.empty()) {
        refill(region);
    } else if (workspace_.document.mode() == Mode::Edit) {
        withdraw();
        emit reviewDue();
    } else {
        emit workspace_.notices.warned(tr("The grid has no empty cell to fill."));
    }
}

void FillSession::another() {
    const std::vector<ScoredEntry> chosen = entries();
    renewRequest();
    if (chosen.empty() || addsBlocks()) {
        search();
        return;
    }
    const auto freedom = [this](const ScoredEntry& entry) {
        return std::ranges::count_if(entry.slot.cells(),
                                     [this](Position at) { return request_.grid[at].answer.empty(); });
    };
    passedOver_.push_back(std::ranges::max(chosen, {}, freedom).word);
    FillRequest different = request_;
    std::ranges::copy(passedOver_, std::back_inserter(different.words.banned));
    search({different});
}

void FillSession::hold() {
    if (!proposal_)
        return;
    job_.cancel();
    enter(Phase::Proposed);
}

void FillSession::accept() {
    if (proposal_)
        commit(tr("Fill"), Grid(*proposal_));
}

void FillSession::withdraw() {
    job_.cancel();
    proposal_.reset();
    explanation_ = {};
    if (phase_ != Phase::Idle)
        enter(Phase::Idle);
}

void FillSession::keep(const Slot& slot) {
    const auto word = wordAt(slot);
    if (!proposal_ || !word)
        return;
    Grid kept = shownGrid();
    for (const Position at : slot.cells())
        kept[at].answer = request_.grid[at].answer = (*proposal_)[at].answer;
    origins_.adopt(slot);
    Document& document = workspace_.document;
    document.edit(tr("Keep %1").arg(qt(*word)),
                  [&](Puzzle& puzzle) { takeFill(puzzle.grid, kept, document.layer()); });
}

void FillSession::ban(const Slot& slot) {
    const auto word = wordAt(slot);
    if (!word)
        return;
    const Grid previous = proposal_.value_or(shownGrid());
    Grid loose = loosenedAround(slot);
    workspace_.lexicon.ban(*word, workspace_.language());
    if (isFull(loose, slot, Layer::Answers) || (workspace_.document.mode() == Mode::Solve && !proposal_)) {
        emit workspace_.notices.informed(tr("%1 is banned. Its letters are kept.").arg(qt(*word)));
        if (phase_ == Phase::Idle && workspace_.document.mode() == Mode::Edit)
            emit reviewDue();
        return;
    }
    std::vector<Position> region;
    if (hasGaps(previous))
        std::ranges::copy_if(loose.positions(), std::back_inserter(region),
                             [&](Position at) { return loose[at].answer != previous[at].answer; });
    begin(std::move(loose), std::move(region));
    search(refillsAround(request_, previous, slot));
}

void FillSession::previewRepair(std::optional<int> index) {
    CellNotes notes = conflictNotes(explanation_.conflict);
    if (proposal_)
        notes = proposalNotes(shownGrid(), *proposal_);
    else if (index)
        notes = repairNotes(shownGrid(), repairs().at(*index));
    workspace_.annotations.set(Annotations::Source::Fill, std::move(notes));
}

void FillSession::applyRepair(int index) {
    commit(tr("Repair and Fill"), Grid(repairs().at(index).fill.grid));
}

bool FillSession::isBusy() const {
    return phase_ == Phase::Searching || phase_ == Phase::Improving || phase_ == Phase::Explaining;
}

bool FillSession::addsBlocks() const {
    return mode_ == Mode::Edit && isForWholeGrid() && isTooOpen(request_.grid);
}

bool FillSession::lostSymmetry() const {
    return proposal_ && gaveUpSymmetry(request_.grid, *proposal_, request_.symmetry);
}

std::vector<ScoredEntry> FillSession::entries() const {
    if (!proposal_)
        return {};
    return chosenEntries(request_.grid, *proposal_, request_.words.list);
}

std::optional<Slot> FillSession::selectedSlot() const {
    const Cursor& cursor = workspace_.cursor;
    return proposal_ ? SlotMap(*proposal_).slotAt(cursor.position(), cursor.direction()) : cursor.slot();
}

std::optional<std::string> FillSession::wordAt(const Slot& slot) const {
    const Grid& grid = proposal_ ? *proposal_ : workspace_.document.grid();
    const Layer layer = proposal_ ? Layer::Answers : workspace_.document.layer();
    if (!grid.contains(slot.cell(slot.length - 1)) || !isFull(grid, slot, layer))
        return std::nullopt;
    return spell(grid, slot, layer);
}

bool FillSession::canKeep(const Slot& slot) const {
    const auto word = wordAt(slot);
    return proposal_ && word && *word != spell(shownGrid(), slot, Layer::Answers);
}

QString FillSession::reason() const {
    return reason_.isEmpty() ? BoardWording::conflict(explanation_.conflict) : reason_;
}

Grid FillSession::shownGrid() const {
    return asAnswers(workspace_.document.grid(), workspace_.document.layer());
}

bool FillSession::mayStart() {
    const Document& document = workspace_.document;
    QString obstacle;
    if (document.mode() == Mode::Solve && hasHiddenAnswers(document.grid()))
        obstacle = tr("This puzzle has its own answers. Switch to Edit mode to fill it.");
    else if (!workspace_.words().isReady())
        obstacle = tr("The word lists are still being read.");
    if (!obstacle.isEmpty())
        emit workspace_.notices.warned(obstacle);
    return obstacle.isEmpty();
}

/// Prefers a fill without the weakest entry there, or the search might well end where it began.
void FillSession::refill(const std::vector<Position>& region) {
    const Grid shown = shownGrid();
    Grid cleared = clearedForRefill(shown, region, workspace_.words().fillWords(), origins_.typedWords());
    if (cleared == shown) {
        emit workspace_.notices.warned(tr("The selection has no letter that a fill may change."));
        return;
    }
    begin(std::move(cleared), region);
    proposal_ = shown;
    std::vector<FillRequest> different;
    for (const ScoredEntry& entry : entries()) {
        if (different.size() == refillAttempts)
            break;
        different.push_back(request_);
        different.back().words.banned.push_back(entry.word);
    }
    search(std::move(different));
}

void FillSession::begin(Grid grid, std::vector<Position> region) {
    origin_ = shownGrid();
    mode_ = workspace_.document.mode();
    passedOver_.clear();
    request_ = {.grid = std::move(grid),
                .region = std::move(region),
                .timeout = sessionTimeout,
                .improve = sessionImprovement,
                .threads = QThread::idealThreadCount()};
    renewRequest();
    emit started();
}

void FillSession::renewRequest() {
    request_.words = workspace_.words().fillWords();
    request_.symmetry = workspace_.preferences.get(setting::symmetry);
    request_.seed = QRandomGenerator::global()->generate64();
}

void FillSession::search(std::vector<FillRequest> preferred) {
    replaced_ = std::exchange(proposal_, std::nullopt);
    explanation_ = {};
    reason_.clear();
    job_.start(
        [this, preferred = std::move(preferred), request = request_,
         search = addsBlocks() ? fillAddingBlocks : fill](const JobContext& context) -> FillResult {
            const auto propose = [&](const Filled& best) {
                context.post([this, grid = best.grid] {
                    proposal_ = grid;
                    enter(Phase::Improving);
                });
            };
            if (auto filled = fillFirstOf(preferred, context.stopToken(), propose))
                return *filled;
            return search(request, context.stopToken(), propose);
        },
        [this](const FillResult& result) { conclude(result); },
        [this](const QString& message) {
            reason_ = message;
            proposal_.reset();
            enter(Phase::Refused);
        });
    enter(Phase::Searching);
}

void FillSession::conclude(const FillResult& result) {
    if (const auto* filled = std::get_if<Filled>(&result)) {
        proposal_ = filled->grid;
        if (proposal_ == origin_ || (!passedOver_.empty() && proposal_ == replaced_))
            emit workspace_.notices.informed(tr("The search found the same fill again."));
        enter(Phase::Proposed);
    } else if (const auto* failure = std::get_if<Impossible>(&result)) {
        explainFailure(*failure);
    } else {
        enter(std::holds_alternative<TimedOut>(result) ? Phase::OutOfTime : Phase::Stopped);
    }
}

void FillSession::explainFailure(const Impossible& failure) {
    reason_ = BoardWording::obstacle(failure);
    explanation_.conflict = failure.conflict;
    FillRequest request = request_;
    request.improve = repairImprovement;
    job_.start(
        [request, failure](const JobContext& context) {
            return explain(request, failure, usualExplainingTime, context.stopToken());
        },
        [this](Explanation explanation) {
            explanation_ = std::move(explanation);
            reason_ = BoardWording::obstacle({explanation_.conflict, explanation_.obstacle});
            if (mode_ == Mode::Solve)
                std::erase_if(explanation_.repairs,
                              [this](const Repair& repair) { return needsEditMode(origin_, repair); });
            enter(Phase::Explained);
        },
        [this](const QString& message) {
            emit workspace_.notices.warned(message);
            enter(Phase::Explained);
        });
    enter(Phase::Explaining);
}

/// The grid without the letters that a ban may change: those that a fill wrote, and those of the slot that no
/// complete crossing entry needs.
Grid FillSession::loosenedAround(const Slot& slot) const {
    const Grid shown = shownGrid();
    if (proposal_ && !isFull(request_.grid, slot, Layer::Answers))
        return request_.grid;
    Grid loose = shown;
    for (const auto& [at, letter] : origins_.filled())
        loose[at].setAnswers({});
    for (const Position at : slot.cells()) {
        const auto crossing = workspace_.document.slotMap().slotAt(at, turned(slot.direction));
        if (!shown[at].given && !(crossing && isFull(shown, *crossing, Layer::Answers)))
            loose[at].setAnswers({});
    }
    return loose;
}

/// A proposal stays valid after an edit that only writes letters of that proposal.
bool FillSession::stillHolds(const Grid& shown) const {
    if (!proposal_ || shown.width() != origin_.width() || shown.height() != origin_.height())
        return false;
    return std::ranges::all_of(shown.positions(), [&](Position at) {
        return shown[at].kind == origin_[at].kind &&
               (shown[at].answer == origin_[at].answer || shown[at].answer == (*proposal_)[at].answer);
    });
}

void FillSession::followEdit() {
    if (phase_ == Phase::Idle)
        return;
    const Grid shown = shownGrid();
    if (workspace_.document.mode() != mode_ || (shown != origin_ && !stillHolds(shown))) {
        withdraw();
    } else if (shown != origin_) {
        for (const Position at : shown.positions())
            if (shown[at].answer != origin_[at].answer)
                request_.grid[at].answer = shown[at].answer;
        origin_ = shown;
        // A better fill might no longer agree with the puzzle.
        hold();
    }
}

void FillSession::followWords() {
    if (phase_ == Phase::Idle)
        return;
    const auto minScore = request_.words.filter.minScore;
    renewRequest();
    const bool failed = phase_ == Phase::Explaining || phase_ == Phase::Explained || phase_ == Phase::Refused;
    if (failed || request_.words.filter.minScore != minScore)
        search();
    else
        emit changed();
}

void FillSession::commit(const QString& description, const Grid& filled) {
    withdraw();
    origins_.takeFill(description, filled);
    workspace_.cursor.dropRegion();
    // After typing a word, the cursor is just where its closing block goes.
    if (const auto& entries = workspace_.document.slotMap().all();
        !filled.isOpen(workspace_.cursor.position()) && !entries.empty())
        workspace_.cursor.select(entries.front());
    if (workspace_.document.mode() == Mode::Edit)
        emit reviewDue();
}

void FillSession::adoptBuilt(const std::vector<Slot>& own) {
    origins_.takeAsFilledAround(own);
    if (!origins_.filled().empty())
        emit reviewDue();
}

void FillSession::enter(Phase phase) {
    phase_ = phase;
    previewRepair(std::nullopt);
    emit changed();
}

} // namespace cwh
