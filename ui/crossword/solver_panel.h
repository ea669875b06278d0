#pragma once

#include "crossword/search_fields.h"
#include "model/match_prover.h"
#include "model/workspace.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QToolButton;

namespace cwh {

class DefinitionView;
class MatchCover;
class MatchList;

/// The search boxes and their matches, with preview, placing and definitions. Matches that would spoil the
/// puzzle never reach the list: a cover gives their number.
class SolverPanel : public QFrame {
    Q_OBJECT

public:
    explicit SolverPanel(Workspace& workspace);

    void focusPattern() { fields_->focusPattern(); }
    void focusMeaning() { fields_->focusMeaning(); }
    /// Puts the pattern in the box, as if it were typed.
    void searchFor(const QString& pattern) { fields_->typePattern(pattern); }
    /// Lists the selected entry's matches, until another is selected.
    void showMatches();
    void clearPreview();

signals:
    void placed();
    void entryChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void followCursor();
    void followEdit();
    /// Whether the selected entry's matches must wait to be asked for.
    bool guardsEntry() const;
    /// Empty unless the box contains the selected slot's pattern.
    std::optional<SearchPlace> searchPlace() const;
    /// The typed meaning, or else the clue of the entry being searched.
    QString clue() const;
    void search();
    void startSearch(const SearchText& text);
    void setCovered(bool covered);
    /// Empties the list, and says why.
    void presentNothing(const QString& reason);
    void presentError(const QString& message);
    void presentCount(const SearchResult& result);
    void present(SearchResult result);
    void showNote(const QString& text);
    void showFold(int longShots);
    void proveRowsInView();
    void preview();
    void define(int row, const QString& advice = {});
    void step(int rows);
    void enter();
    void place(int row);

    Workspace& workspace_;
    Job job_;
    MatchModel* matches_;
    MatchProver prover_;
    SearchFields* fields_;
    QLabel* echo_;
    QLabel* note_;
    QCheckBox* showKillers_;
    MatchCover* cover_;
    /// The list, the fold and the definition, which the cover replaces.
    QWidget* findings_;
    MatchList* list_;
    QToolButton* fold_;
    DefinitionView* definition_;
    /// The answer and pattern that the boxes were last set from. The user's text is kept until they change.
    std::optional<Answer> entry_;
    std::string entryPattern_;
    /// The user has asked to see this entry's matches.
    bool entryIsShown_ = false;
    /// The grid context of the last search.
    std::optional<SearchPlace> place_;
    QString searchedClue_;
    /// Enter was pressed before the results arrived.
    bool placeWhenFound_ = false;
    /// The running search expands the obscure entries, which should then be scrolled into view.
    bool unfolding_ = false;
};

} // namespace cwh
