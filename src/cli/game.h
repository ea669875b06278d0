#pragma once

#include "cli/game_file.h"
#include "cli/game_hints.h"
#include "cli/puzzle_io.h"

namespace cwh::cli {

/// The game of `cwh play`. Each line of standard input is a move; an invalid move is reported and ignored.
class Game {
public:
    /// Without a style, it recognises the puzzle's. Prompts are shown only at a terminal.
    Game(Puzzle puzzle, GameFile file, Dictionary dictionary, std::optional<ClueStyle> style,
         bool atTerminal);

    /// Returns on `quit` or at the end of the input.
    void play();
    /// Whether the player asked to save guesses that are still unsaved.
    bool failedToSave() const { return file_.lastSaveFailed() && hasUnsavedGuesses(); }

private:
    struct Move;
    static std::span<const Move> moves();

    void obey(const QString& line);
    /// Replaces the grid as one undo step, and shows it.
    void advanceTo(const Grid& grid);
    GameHints& hints();
    bool hasUnsavedGuesses() const { return puzzle_.grid != saved_; }

    void view(const QStringList& words);
    void clues(const QStringList& words);
    void add(const QStringList& words);
    void check(const QStringList& words);
    void match(const QStringList& words);
    void hint(const QStringList& words);
    void undo(const QStringList& words);
    void save(const QStringList& words);
    void help(const QStringList& words);
    void quit(const QStringList& words);

    Puzzle puzzle_;
    GameFile file_;
    Dictionary dictionary_;
    std::optional<ClueStyle> style_;
    /// Opened when first needed.
    std::optional<GameHints> hints_;
    bool atTerminal_;
    Grid saved_;
    std::vector<Grid> history_;
    bool warnedOfUnsaved_ = false;
    bool over_ = false;
};

} // namespace cwh::cli
