#include "model/entry_alternatives.h"

#include "model/fill_notes.h"
#include "services/qt_text.h"

namespace cwh {
namespace {

/// Weak words would crowd out the good ones, so without a minimum score they are a last resort.
Alternatives preferringGoodWords(const AlternativesRequest& request, const std::stop_token& stop) {
    constexpr int goodScore = 40;
    if (!request.words.filter.minScore) {
        AlternativesRequest choosy = request;
        choosy.words.filter.minScore = goodScore;
        if (Alternatives good = alternativesFor(choosy, stop); !good.found.empty())
            return good;
    }
    return alternativesFor(request, stop);
}

} // namespace

EntryAlternatives::EntryAlternatives(Workspace& workspace, FillSession& session)
    : workspace_(workspace), session_(session), job_(workspace.jobs) {
    const auto follow = [this] {
        if (isWanted_ && (finishedSlot() != slot_ || workspace_.document.grid() != grid_))
            search();
    };
    connect(&workspace.cursor, &Cursor::moved, this, follow);
    connect(&workspace.document, &Document::changed, this, follow);
    connect(&workspace.lexicon, &Lexicon::changed, this, &EntryAlternatives::search);
}

void EntryAlternatives::setWanted(bool wanted) {
    if (std::exchange(isWanted_, wanted) != wanted)
        search();
}

void EntryAlternatives::preview(std::optional<int> index) {
    workspace_.annotations.set(Annotations::Source::Alternative,
                               index ? proposalNotes(grid_, result_.found.at(*index).appliedTo(grid_))
                                     : CellNotes());
}

void EntryAlternatives::apply(int index) {
    const Alternative& chosen = result_.found.at(index);
    session_.commit(tr("Change to %1").arg(qt(chosen.entry.word)), chosen.appliedTo(grid_));
}

std::optional<std::string> EntryAlternatives::word() const {
    return slot_ ? std::optional(spell(grid_, *slot_, Layer::Answers)) : std::nullopt;
}

std::optional<Slot> EntryAlternatives::finishedSlot() const {
    const Document& document = workspace_.document;
    const auto slot = workspace_.cursor.slot();
    const bool isFinished =
        slot && document.mode() == Mode::Edit && isFull(document.grid(), *slot, Layer::Answers);
    return isFinished ? slot : std::nullopt;
}

void EntryAlternatives::search() {
    job_.cancel();
    preview(std::nullopt);
    grid_ = workspace_.document.grid();
    slot_ = isWanted_ ? finishedSlot() : std::nullopt;
    result_ = {};
    isSearching_ = slot_.has_value();
    if (slot_ && workspace_.words().isReady())
        job_.start(
            [request = AlternativesRequest{grid_, *slot_, workspace_.words().fillWords()}](
                const JobContext& context) { return preferringGoodWords(request, context.stopToken()); },
            [this](Alternatives result) { conclude(std::move(result)); },
            [this](const QString& message) {
                job_.report(message);
                conclude({});
            });
    emit changed();
}

void EntryAlternatives::conclude(Alternatives result) {
    result_ = std::move(result);
    isSearching_ = false;
    emit changed();
}

} // namespace cwh
