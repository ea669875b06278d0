#include "library/progress_store.h"

#include "base/controls.h"
#include "library/progress_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cwh {
namespace {

/// The letters that stand for the marks in the file.
constexpr std::array<std::pair<char, bool SolveMarks::*>, 4> markLetters{{{'p', &SolveMarks::pencilled},
                                                                          {'r', &SolveMarks::revealed},
                                                                          {'w', &SolveMarks::wrong},
                                                                          {'e', &SolveMarks::wasWrong}}};

/// `[row, column, guess, marks]` for each cell that the solver has touched.
QByteArray guessesJson(const Grid& grid) {
    QJsonArray cells;
    for (const Position at : grid.positions()) {
        QString marks;
        for (const auto& [letter, mark] : markLetters)
            if (grid[at].marks.*mark)
                marks += letter;
        if (!grid[at].guess.empty() || !marks.isEmpty())
            cells.append(QJsonArray{at.row, at.col, QString::fromStdString(grid[at].guess), marks});
    }
    return QJsonDocument(cells).toJson(QJsonDocument::Compact);
}

void applyGuesses(const QJsonArray& cells, Grid& grid) {
    for (Cell& cell : grid) {
        cell.guess.clear();
        cell.marks = {};
    }
    for (const QJsonValue kept : cells) {
        const Position at{kept[0].toInt(-1), kept[1].toInt(-1)};
        if (!grid.contains(at))
            continue;
        grid[at].guess = withoutControls(kept[2].toString().toStdString());
        for (const auto& [letter, mark] : markLetters)
            grid[at].marks.*mark = kept[3].toString().contains(letter);
    }
}

} // namespace

ProgressStore::ProgressStore(const QString& folder) : file_(std::make_unique<ProgressFile>(folder)) {}

ProgressStore::~ProgressStore() = default;

void ProgressStore::keep(const Puzzle& puzzle, bool solved) {
    const QByteArray key = progressKey(puzzle);
    const QByteArray guesses = guessesJson(puzzle.grid);
    const SolveState state = solveStateOf(puzzle);
    file_->write([&](sql::Connection& connection) {
        sql::Statement(connection, "REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
            .run(key, state.filled, state.cells, state.seconds, solved, QDateTime::currentMSecsSinceEpoch(),
                 std::string_view(puzzle.progress.notes), guesses);
    });
}

bool ProgressStore::restore(Puzzle& puzzle) const {
    bool isKept = false;
    file_->read([&](sql::Connection& connection) {
        sql::Statement row(connection, "SELECT seconds, notes, guesses FROM progress WHERE key = ?");
        isKept = row.with(progressKey(puzzle)).next();
        if (!isKept)
            return;
        const QJsonDocument guesses = QJsonDocument::fromJson(row.bytes(2));
        if (!guesses.isArray())
            connection.failDamaged("a puzzle's guesses cannot be read");
        applyGuesses(guesses.array(), puzzle.grid);
        puzzle.progress = {std::max(row.integer(0), 0), withoutControls(row.text(1))};
    });
    return isKept;
}

void ProgressStore::forget(const QByteArray& key) {
    file_->write([&](sql::Connection& connection) {
        sql::Statement(connection, "DELETE FROM progress WHERE key = ?").run(key);
    });
}

std::map<QByteArray, SolveState> ProgressStore::states() const {
    return file_->states();
}

} // namespace cwh
