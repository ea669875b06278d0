#pragma once

#include "games/logic_page.h"
#include "games/sudoku_card.h"
#include "model/picture_source.h"
#include "services/services.h"

namespace cwh {

class SudokuBoard;

/// Play a sudoku, have it solved, or watch it being solved.
class SudokuPage : public LogicPage {
    Q_OBJECT

public:
    explicit SudokuPage(WindowServices& services);

    QUndoStack* history() override { return &game_.history(); }
    void copy() override;
    void paste() override;
    QList<QAction*> commands() override;
    void start(const Sudoku& givens);

signals:
    void picturesGiven(const cwh::PictureSources& pictures);

protected:
    void showEvent(QShowEvent* event) override;

private:
    SudokuActions makeActions();

    void generate(Level level);
    void typeIn();
    void chooseAndOpen();
    void read(const QString& source, const std::string& text);
    /// False if there are none.
    bool passOn(const PictureSources& pictures);

    void type(int digit);
    void erase();
    void hint();
    void solve();
    void watchReasoning();
    void watchBacktracking();
    void watch(std::unique_ptr<Search> search, int speed);

    /// Ends any search, hint or verdict that is showing.
    void showGame();
    void showSearch();
    void showVerdict(const SudokuAnswer& answer);
    void present(SudokuScene scene, std::function<void()> takeHint = {});
    /// Shows the game again if other digits hide it, so that a key never changes a grid that is not visible.
    bool uncoverGame();

    WindowServices& services_;
    SudokuGame game_;
    Job generator_;
    SudokuActions actions_;
    SudokuBoard* board_;
    SudokuCard* card_;
    /// Applies the hint that is showing.
    std::function<void()> takeHint_;
};

} // namespace cwh
