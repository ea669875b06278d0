#pragma once

#include "review/picture_scan.h"
#include "review/scan_proof.h"
#include "services/job_runner.h"

#include <QPolygonF>

namespace cwh {

/// A puzzle on its way in from a picture: the scans, the user's corrections, and what they come to. It never
/// touches the open puzzle.
class ScanReview : public QObject {
    Q_OBJECT

public:
    explicit ScanReview(JobRunner& jobs)
        : gridJob_(jobs, tr("Reading the picture")), cluesJob_(jobs, tr("Reading the clues")) {}

    /// The first picture with a grid gives the puzzle, and the others give clues. The review opens once they
    /// are read. If it is open and has a crossword's grid, they all give clues.
    void read(PictureSources pictures, Subject subject);
    /// As scanForGrid() gives them.
    void open(const std::vector<PictureScan>& scans);
    void close();
    bool isOpen() const { return !state_.scan.pages.empty(); }
    bool isReading() const { return gridJob_.isRunning() || cluesJob_.isRunning(); }
    void stopReading();

    /// Subject::Clues means that the picture holds the clues for another puzzle's grid.
    Subject subject() const { return state_.scan.request.subject; }
    const PictureScan& scan() const { return state_.scan; }
    /// The one being read, if there is one.
    const ScanRequest& request() const { return pending_ ? *pending_ : state_.scan.request; }
    /// The corners that the user placed or else those that were found. The size is 0 by 0 if unknown.
    GridFrame frame() const;
    /// None while there is no grid.
    const std::optional<ScanProof>& proof() const { return proof_; }
    QImage pageOf(const Snippet& snippet) const;

    void placeCorners(const QPolygonF& corners);
    /// A side of 0 is taken to equal the other.
    void setSize(QSize cells);
    void turn();
    void choosePage(int page);
    void readCluesFor(const Grid& grid);

    void setKind(Position at, CellKind kind);
    void setMarkings(Position at, const CellMarkings& markings);
    void setDigit(Position at, int digit);
    /// Also settles a doubt if the text is as it was read.
    void typeClue(const ProofClue& clue, const QString& text);
    /// False if the text holds no clue.
    bool pasteClues(const QString& text);
    bool hasCorrections() const { return state_.corrections != ScanCorrections(); }
    void undo();

signals:
    void opened();
    void closed();
    void changed();
    void failed(const QString& message);

private:
    struct State {
        PictureScan scan;
        std::vector<PictureScan> cluePictures;
        std::optional<Grid> otherGrid;
        ScanCorrections corrections;
    };

    void readClues(const PictureSources& pictures);
    void readAgain(const ScanRequest& request);
    void takeScan(PictureScan scan);
    void reportFailure(const QString& message);
    /// Makes one undo step.
    void change(const std::function<void(State&)>& edit);
    std::optional<ScanProof> prove() const;

    State state_;
    std::vector<State> earlier_;
    std::optional<ScanProof> proof_;
    std::optional<ScanRequest> pending_;
    PictureSources pendingClues_;
    Job gridJob_;
    Job cluesJob_;
};

} // namespace cwh
