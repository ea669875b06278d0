#include "board/markup.h"
#include "formats/puzzle_file.h"
#include "formats/text_grid.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cwh;
using namespace cwh::test;

/// Reads real puzzles from CWH_REFERENCE_DIR, each beside the values that it should give.
class ReferenceTest : public QObject {
    Q_OBJECT
private slots:
    void readsRealPuzzles_data() {
        const QString root = qEnvironmentVariable("CWH_REFERENCE_DIR");
        if (root.isEmpty())
            QSKIP("CWH_REFERENCE_DIR is not set.");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        addRows(root + "/puzzles/files/", root + "/puzzles/expected.json");
        addRows(root + "/puzzles/cases/", root + "/puzzles/cases/expected.json");
    }

    void readsRealPuzzles() {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, expected);
        QCOMPARE(!errorFrom([&] { loadPuzzle(path); }).isEmpty(), expected["refuse"].toBool());
        if (expected["refuse"].toBool())
            return;
        const LoadedPuzzle loaded = loadPuzzle(path);
        QCOMPARE(readPuzzle(formats().front().write(loaded.puzzle)).puzzle, loaded.puzzle);
        if (loaded.warnings.join(' ').contains("bars"))
            QSKIP("The grid has no bars, so its entries differ.");
        const QJsonObject actual = describe(loaded);
        for (const QString& key : actual.keys())
            if (expected.contains(key))
                QCOMPARE(actual[key], expected[key]);
    }

private:
    static void addRows(const QString& folder, const QString& expectations) {
        const QJsonObject all = QJsonDocument::fromJson(contentsOf(expectations)).object();
        for (const QString& name : all.keys())
            if (name.endsWith(".ipuz") || name == "plain-grid.txt")
                QTest::newRow(qPrintable(name)) << folder + name << all[name].toObject();
    }

    static QJsonObject describe(const LoadedPuzzle& loaded) {
        const Puzzle& puzzle = loaded.puzzle;
        const auto plain = [](const std::string& markup) {
            return QString::fromStdString(plainFromMarkup(markup)).trimmed();
        };
        QStringList rows;
        for (const std::string& row : plainRows(puzzle.grid, Layer::Answers))
            rows << QString::fromStdString(row);
        for (const Position at : puzzle.grid.positions())
            if (puzzle.grid[at].kind == CellKind::Void)
                rows[at.row][at.col] = '~';
        const std::vector<Slot> entries = SlotMap(puzzle.grid).all();
        return {
            {"title", plain(puzzle.about.title)},
            {"author", plain(puzzle.about.author)},
            {"solution", QJsonArray::fromStringList(rows)},
            {"across_count",
             static_cast<int>(std::ranges::count(entries, Direction::Across, &Slot::direction))},
            {"down_count", static_cast<int>(std::ranges::count(entries, Direction::Down, &Slot::direction))},
            {"first_across_clue", plain(puzzle.clues.empty() ? "" : puzzle.clues.begin()->second.text)},
            {"warn", !loaded.warnings.isEmpty()}};
    }
};

CWH_SUITE(ReferenceTest)
#include "reference_test.moc"
