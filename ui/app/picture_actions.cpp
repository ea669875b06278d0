#include "app/picture_actions.h"

#include "app/prompts.h"
#include "board/clue_text.h"
#include "review/review_page.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace cwh {

PictureActions::PictureActions(Workspace& workspace, QWidget* window, std::function<bool()> mayLeave)
    : workspace_(workspace), window_(window), mayLeave_(std::move(mayLeave)), review_(workspace.jobs) {
    connect(&review_, &ScanReview::opened, this, &PictureActions::showPage);
    connect(&review_, &ScanReview::closed, this, &PictureActions::removePage);
    connect(&review_, &ScanReview::failed, this, &PictureActions::report);
    connect(&workspace.document, &Document::aboutToBeReplaced, &review_, &ScanReview::close);
}

PictureActions::~PictureActions() {
    delete page_;
}

bool PictureActions::open(const PictureSources& pictures) {
    if (pictures.empty())
        return false;
    if (canScan())
        review_.read(pictures, expected_);
    else
        ask(window_, {tr("This build cannot read pictures or PDFs"),
                      tr("It was made without scanning. You can still paste a list of clues onto a grid.")});
    return true;
}

bool PictureActions::mayDiscard() {
    if (page_)
        page_->commit();
    return !review_.hasCorrections() ||
           ask(window_,
               {.headline = tr("Discard the scanned puzzle?"),
                .detail = tr("Your corrections will be lost."),
                .preferred = QMessageBox::Cancel},
               {{QMessageBox::Discard, tr("&Discard")}, {QMessageBox::Cancel, tr("Keep Reviewing")}}) ==
               QMessageBox::Discard;
}

void PictureActions::showPage() {
    workspace_.document.drafts().commit();
    page_ = new ReviewPage(review_);
    // Queued, because these delete the page.
    connect(page_, &ReviewPage::accepted, this, &PictureActions::accept, Qt::QueuedConnection);
    connect(
        page_, &ReviewPage::cancelled, this,
        [this] {
            if (mayDiscard())
                review_.close();
        },
        Qt::QueuedConnection);
    connect(page_, &ReviewPage::pictureWanted, this, &PictureActions::chooseCluePicture);
    connect(page_, &ReviewPage::pasteWanted, this, &PictureActions::paste);
    connect(page_, &ReviewPage::cluesOffered, this, [this] {
        review_.readCluesFor(workspace_.document.grid());
        page_->setFocus();
    });
    emit pageChanged(page_);
}

void PictureActions::removePage() {
    emit pageChanged(nullptr);
    delete page_;
}

void PictureActions::report(const QString& message) {
    if (review_.isOpen())
        emit workspace_.notices.warned(message);
    else
        ask(window_, {tr("The picture could not be opened"), message});
}

void PictureActions::chooseCluePicture() {
    const QFileInfo first(review_.scan().file.name);
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Add a Picture of Clues"), first.exists() ? first.path() : QString(),
        tr("Pictures and PDFs (%1)").arg(pictureGlobs().join(' ')));
    if (!path.isEmpty())
        open({[path] { return readPictureFile(path); }});
}

void PictureActions::paste() {
    const QClipboard* clipboard = QGuiApplication::clipboard();
    const bool takesClues = review_.proof() && review_.subject() != Subject::SudokuGrid;
    if (open(picturesIn(clipboard->mimeData())) || (takesClues && review_.pasteClues(clipboard->text())))
        return;
    report(takesClues ? tr("The clipboard holds no picture and no numbered clues.")
                      : tr("The clipboard holds no picture."));
}

void PictureActions::accept() {
    if (!review_.proof())
        return;
    page_->commit();
    if (review_.subject() == Subject::Crossword) {
        acceptCrossword();
    } else if (review_.subject() == Subject::Clues) {
        acceptClues();
    } else {
        const Sudoku givens = review_.proof()->digits;
        review_.close();
        emit sudokuAccepted(givens);
    }
}

void PictureActions::acceptCrossword() {
    const Puzzle puzzle = review_.proof()->puzzle;
    const QImage picture = review_.scan().picture;
    const GridFrame frame = *review_.scan().frame();
    if (!mayLeave_())
        return;
    workspace_.document.replace(puzzle, Mode::Solve);
    workspace_.document.markUnsaved();
    emit crosswordAccepted(picture, frame);
}

void PictureActions::acceptClues() {
    const Puzzle scanned = review_.proof()->puzzle;
    review_.close();
    workspace_.document.edit(tr("Clues from a Picture"), [&](Puzzle& puzzle) {
        for (const auto& [entry, clue] : scanned.clues)
            if (!isMissing(clue))
                puzzle.clues[entry] = clue;
    });
}

} // namespace cwh
