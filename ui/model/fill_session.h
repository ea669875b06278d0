#pragma once

#include "fill/fill_plan.h"
#include "fill/repair.h"
#include "model/letter_origins.h"
#include "model/workspace.h"

namespace cwh {

/// One use of Fill: a proposal in pale letters, or a conflict and its repairs. The puzzle changes only at
/// accept(), keep() or applyRepair(). In Solve mode it works on the guesses.
class FillSession : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Idle,
        Searching,
        Improving,
        Proposed,
        /// There is no fill, and repairs are being tested.
        Explaining,
        Explained,
        OutOfTime,
        Stopped,
        /// The engine could not start.
        Refused
    };

    explicit FillSession(Workspace& workspace);

    /// Fills the cursor's region or, if it has none, the grid. A region that is full is filled afresh.
    void start();
    void another();
    /// Stops the search and keeps the best fill so far.
    void stop() { job_.stop(); }
    /// Stops improving the proposal immediately, so that it stays exactly as shown.
    void hold();
    void accept();
    void withdraw();
    /// Writes one entry of the proposal into the puzzle.
    void keep(const Slot& slot);
    /// Bans the word, and proposes a fill without it that changes little else.
    void ban(const Slot& slot);
    /// Shows a repair's fill on the grid or, with no index, the conflict again.
    void previewRepair(std::optional<int> index);
    void applyRepair(int index);
    /// Ends the session, and writes these letters as a fill's, in one undo step.
    void commit(const QString& description, const Grid& filled);
    /// Takes the grid, but for the user's own entries, as a fill that has just been accepted.
    void adoptBuilt(const std::vector<Slot>& own);

    Phase phase() const { return phase_; }
    bool isBusy() const;
    bool hasProposal() const { return proposal_.has_value(); }
    const std::vector<Position>& region() const { return request_.region; }
    bool isForWholeGrid() const { return request_.region.empty(); }
    /// Whether the grid is so open that the proposal has blocks as well as letters.
    bool addsBlocks() const;
    /// Whether the words forbade the symmetry that is switched on.
    bool lostSymmetry() const;
    /// The proposal's own entries, the lowest score first.
    std::vector<ScoredEntry> entries() const;
    /// The slot at the cursor, among the proposal's blocks if there is one.
    std::optional<Slot> selectedSlot() const;
    /// The slot's word, in the proposal if there is one; none if it is not complete.
    std::optional<std::string> wordAt(const Slot& slot) const;
    bool canKeep(const Slot& slot) const;
    /// Why there is no fill.
    QString reason() const;
    const std::vector<Repair>& repairs() const { return explanation_.repairs; }
    bool mayHaveMoreRepairs() const { return explanation_.ranOutOfTime; }
    /// The current mode's letters, copied to the answer layer.
    Grid shownGrid() const;

signals:
    void started();
    void changed();
    /// In Edit mode, the next step is to polish the entries in the grid.
    void reviewDue();

private:
    bool mayStart();
    void refill(const std::vector<Position>& region);
    void begin(Grid grid, std::vector<Position> region);
    void renewRequest();
    void search(std::vector<FillRequest> preferred = {});
    void conclude(const FillResult& result);
    void explainFailure(const Impossible& failure);
    Grid loosenedAround(const Slot& slot) const;
    bool stillHolds(const Grid& shown) const;
    void followEdit();
    void followWords();
    void enter(Phase phase);

    Workspace& workspace_;
    LetterOrigins origins_;
    Job job_;
    Phase phase_ = Phase::Idle;
    FillRequest request_;
    /// The puzzle as it was when the request was made.
    Grid origin_;
    Mode mode_ = Mode::Edit;
    std::optional<Grid> proposal_;
    /// The proposal that the running search replaces.
    std::optional<Grid> replaced_;
    Explanation explanation_;
    QString reason_;
    /// One word from each rejected proposal, so that the next one differs.
    std::vector<std::string> passedOver_;
};

} // namespace cwh
