#include "cli/game.h"

#include "base/error.h"
#include "base/text.h"
#include "board/editing.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/markup.h"
#include "cli/console.h"
#include "cli/locked_answers.h"
#include "cli/moves.h"
#include "cli/wording.h"
#include "solving/board_verdict.h"

#include <QProcess>

#include <algorithm>

namespace cwh::cli {
namespace {

constexpr int matchesInGame = 20;
constexpr const char* solvedMessage = "Solved. Well done!";

} // namespace

struct Game::Move {
    const char* name;
    const char* operands;
    const char* help;
    void (Game::*make)(const QStringList& words);
};

std::span<const Game::Move> Game::moves() {
    static constexpr std::array table{
        Move{"view", "", "show the board", &Game::view},
        Move{"clues", "", "list the entries with their places and clues", &Game::clues},
        Move{"add", "WORD ROW COL DIR", "write a word; add --force to replace guesses", &Game::add},
        Move{"check", "[WORD ROW COL DIR]", "check a word, or the whole board", &Game::check},
        Move{"match", "PATTERN", "list words that fit, as in: match ?ello", &Game::match},
        Move{"hint", "[STEP] [ROW COL DIR]", "get a hint, or the next one", &Game::hint},
        Move{"undo", "", "take back the last word or hint", &Game::undo},
        Move{"save", "[FILE]", "save; add --force to replace another file", &Game::save},
        Move{"help", "", "show this list", &Game::help},
        Move{"quit", "", "leave the game", &Game::quit},
    };
    return table;
}

Game::Game(Puzzle puzzle, GameFile file, Dictionary dictionary, std::optional<ClueStyle> style,
           bool atTerminal)
    : puzzle_(std::move(puzzle)), file_(std::move(file)), dictionary_(std::move(dictionary)), style_(style),
      atTerminal_(atTerminal), saved_(puzzle_.grid) {}

void Game::play() {
    if (!puzzle_.about.intro.empty())
        printLine(plainFromMarkup(puzzle_.about.intro, '\n'));
    // A player who has just been told that the puzzle is diagramless may still leave.
    if (!(atTerminal_ && puzzle_.diagramless)) {
        view({});
        clues({});
    }
    printLine("Type help for the commands.");
    while (!over_) {
        if (atTerminal_)
            print("> ");
        flushOutput();
        const std::optional<std::string> line = readLine();
        if (!line)
            break;
        try {
            obey(QString::fromStdString(*line));
        } catch (const Error& error) {
            warn(error.what());
        }
    }
    if (hasUnsavedGuesses() && !warnedOfUnsaved_) {
        warn("the game ended with guesses that are not saved");
        file_.rescue(puzzle_);
    }
}

void Game::obey(const QString& line) {
    const QStringList words = QProcess::splitCommand(line);
    if (words.isEmpty())
        return;
    const auto table = moves();
    const auto move = std::ranges::find(table, words.first().toLower(), &Move::name);
    if (move == table.end())
        fail("there is no command '{}'; type help", words.first().toStdString());
    (this->*move->make)(words.mid(1));
}

void Game::advanceTo(const Grid& grid) {
    if (grid != puzzle_.grid)
        history_.push_back(std::exchange(puzzle_.grid, grid));
    warnedOfUnsaved_ = false;
    view({});
    if (judgeBoard(puzzle_, Layer::Guesses, dictionary_.oracle()).isSolved())
        printLine(solvedMessage);
}

GameHints& Game::hints() {
    if (!hints_)
        hints_.emplace(dictionary_, puzzle_, style_);
    return *hints_;
}

// NOLINTNEXTLINE(readability-make-member-function-const): every move in the table has one type
void Game::view(const QStringList& /*words*/) {
    printBoard(puzzle_.grid);
}

void Game::clues(const QStringList& /*words*/) {
    const SlotMap map(puzzle_.grid);
    for (const Slot& slot : map.all()) {
        const Answer answer = answerFrom(puzzle_, map, slot);
        printLine(fmt::format("{:<10} at {} {}: {}", answer.name(), slot.start.row, slot.start.col,
                              withEnumeration(puzzle_.clue(slot), answer.length())));
    }
    for (const OtherClue& other : puzzle_.otherClues)
        printLine(
            fmt::format("{}: {}", trimmed(other.heading + ' ' + other.label), withEnumeration(other.clue)));
}

void Game::add(const QStringList& words) {
    QStringList rest = words;
    const bool force = rest.removeOne("--force");
    advanceTo(withWord(puzzle_, rest, force));
}

void Game::check(const QStringList& words) {
    if (!words.isEmpty())
        printWordCheck(unlockedForCheck(puzzle_, dictionary_.list), words, dictionary_.oracle());
    else if (printBoardCheck(puzzle_, dictionary_.oracle()))
        printLine(solvedMessage);
}

void Game::match(const QStringList& words) {
    const Matches matches = dictionary_.find(words.join(' ').toStdString(), matchesInGame);
    const int unshown = matches.count - matchesInGame;
    print(matches.count == 0 ? "No match." : dictionary_.joined(matches));
    printLine(unshown > 0 ? fmt::format(" and {} more", unshown) : "");
}

void Game::hint(const QStringList& words) {
    const Hint given = hints().answer(puzzle_, words);
    printLine(hintText(given));
    if (given.letters.empty())
        return;
    Grid grid = puzzle_.grid;
    takeHint(grid, given);
    advanceTo(grid);
}

void Game::undo(const QStringList& /*words*/) {
    if (history_.empty())
        fail("there is nothing to undo");
    puzzle_.grid = history_.back();
    history_.pop_back();
    view({});
}

void Game::save(const QStringList& words) {
    QStringList rest = words;
    const bool force = rest.removeOne("--force");
    const QString path = rest.isEmpty() ? file_.path() : rest.join(' ');
    if (path.isEmpty())
        fail("name a file, as in: save game.ipuz");
    file_.save(puzzle_, path, force);
    saved_ = puzzle_.grid;
    printLine(fmt::format("Saved {}.", path.toStdString()));
}

void Game::help(const QStringList& /*words*/) {
    for (const Move& move : moves())
        printLine(fmt::format("{:<5} {:<20} {}", move.name, move.operands, move.help));
    printLine(placeHelp);
    printLine(hints().stepHelp());
}

void Game::quit(const QStringList& /*words*/) {
    if (atTerminal_ && hasUnsavedGuesses() && !std::exchange(warnedOfUnsaved_, true))
        printLine("Your guesses are not saved. Type save, or quit again to leave them.");
    else
        over_ = true;
}

} // namespace cwh::cli
