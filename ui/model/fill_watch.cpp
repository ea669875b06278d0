#include "model/fill_watch.h"

#include "layout/added_blocks.h"
#include "model/board_wording.h"
#include "model/fill_notes.h"

namespace cwh {
namespace {

constexpr std::chrono::milliseconds typingPause{200};
constexpr Seconds watchTimeout{3};

} // namespace

FillWatch::FillWatch(Workspace& workspace, const FillSession& session)
    : workspace_(workspace), session_(session), job_(workspace.jobs) {
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, &FillWatch::check);
    connect(&workspace.document, &Document::replaced, this,
            [this] { workspace_.annotations.clear(Annotations::Source::Outlook); });
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!workspace_.document.typedCell())
            tooOpen_.reset();
        refresh();
    });
    connect(&workspace.lexicon, &Lexicon::changed, this, &FillWatch::refresh);
    connect(&session, &FillSession::changed, this, &FillWatch::refresh);
    workspace.preferences.watch(setting::watchFill, this, [this] { refresh(); });
}

bool FillWatch::isWanted() const {
    return workspace_.preferences.get(setting::watchFill) && workspace_.document.mode() == Mode::Edit &&
           workspace_.words().list().size() > 0 && hasGaps(workspace_.document.grid());
}

FillWatch::Verdict FillWatch::sessionVerdict() const {
    using Phase = FillSession::Phase;
    if (session_.phase() == Phase::Explaining || session_.phase() == Phase::Explained)
        return Verdict::Unfillable;
    // Filling a region does not prove that the rest can be filled.
    return session_.hasProposal() && session_.isForWholeGrid() ? Verdict::Fillable : verdict_;
}

void FillWatch::refresh() {
    job_.cancel();
    pause_.stop();
    if (isWanted() && !tooOpen_)
        tooOpen_ = isTooOpen(workspace_.document.grid());
    if (isWanted() && *tooOpen_) {
        workspace_.annotations.clear(Annotations::Source::Outlook);
        conclude(Verdict::NeedsBlocks,
                 tr("The grid is too open to fill well. Fill proposes blocks with the letters."));
        return;
    }
    if (isWanted() && session_.phase() == FillSession::Phase::Idle) {
        // Keep the old marks until the new ones arrive, so that they do not flicker on each keystroke.
        pause_.start();
        conclude(Verdict::Unknown);
        return;
    }
    workspace_.annotations.clear(Annotations::Source::Outlook);
    conclude(isWanted() ? sessionVerdict() : Verdict::None);
}

void FillWatch::check() {
    const FillRequest request{.grid = workspace_.document.grid(),
                              .words = workspace_.words().fillWords(),
                              .timeout = watchTimeout,
                              .improve = Seconds::zero()};
    job_.start(
        [this, request](const JobContext& context) {
            const auto outlooks = survey(request.grid, request.words);
            context.post([this, notes = outlooks ? outlookNotes(*outlooks) : CellNotes()] {
                workspace_.annotations.set(Annotations::Source::Outlook, notes);
            });
            return fill(request, context.stopToken());
        },
        [this](const FillResult& result) {
            if (const auto* failure = std::get_if<Impossible>(&result))
                conclude(Verdict::Unfillable, BoardWording::obstacle(*failure));
            else if (std::holds_alternative<Filled>(result))
                conclude(Verdict::Fillable);
            else
                conclude(Verdict::Unknown,
                         tr("A quick search was inconclusive. Use Fill to search for longer."));
        },
        [this](const QString& message) { conclude(Verdict::Unknown, message); });
}

void FillWatch::conclude(Verdict verdict, const QString& reason) {
    verdict_ = verdict;
    reason_ = reason;
    emit changed();
}

} // namespace cwh
