#include "library/scratch_library.h"

#include "board/grids.h"
#include "formats/files.h"
#include "formats/puzzle_file.h"
#include "library/sqlite.h"

namespace cwh::test {

Puzzle numberedPuzzle(int number) {
    Puzzle puzzle{.grid = gridOf({"cat", "o#o", "ten"}),
                  .about = {.title = fmt::format("Puzzle {}", number)}};
    puzzle.clues[{Direction::Across, {0, 0}}] = {fmt::format("Pet {}", number)};
    puzzle.clues[{Direction::Across, {2, 0}}] = {"Five and five"};
    puzzle.clues[{Direction::Down, {0, 0}}] = {"Small bed"};
    puzzle.clues[{Direction::Down, {0, 2}}] = {"Great weight"};
    return puzzle;
}

QByteArray numberedCollection(int rows, const QByteArray& wording) {
    std::string text = "clue\tanswer\n";
    for (int row = 0; row < rows; ++row)
        text += fmt::format("{} {}\tWORD{}\n", viewOf(wording), row, row);
    return QByteArray::fromStdString(text);
}

QStringList cluesIn(Library& library) {
    QStringList clues;
    for (const Shelf& shelf : library.shelves())
        library.readShelf(shelf.number, [&](const StoredClue& clue) {
            clues << QString::fromStdString(
                fmt::format("{}|{}|{}|{}", clue.answer, clue.text, clue.date, clue.source));
        });
    return clues;
}

int clueCountIn(Library& library) {
    int count = 0;
    for (const Shelf& shelf : library.shelves())
        library.readShelf(shelf.number, [&](const StoredClue&) { ++count; });
    return count;
}

void runSql(const QString& path, const char* script) {
    sql::Connection(path).run(script);
}

ScratchLibrary::ScratchLibrary() : root_(QFileInfo(temporary_.path()).canonicalFilePath()) {
    makeFolder(path());
}

QString ScratchLibrary::path(const QString& name) const {
    return root_ + "/files" + (name.isEmpty() ? name : '/' + name);
}

QString ScratchLibrary::write(const QString& name, const QByteArray& bytes) const {
    makeFolder(QFileInfo(path(name)).path());
    writeTo(path(name), bytes);
    return path(name);
}

QString ScratchLibrary::write(const QString& name, const Puzzle& puzzle) const {
    return write(name, writePuzzle(puzzle, *formatForName(name)));
}

QStringList ScratchLibrary::clues() const {
    Library library = open();
    return cluesIn(library);
}

QStringList ScratchLibrary::names() const {
    QStringList names;
    for (const LibraryItem& item : open().items())
        names << item.path.mid(path().size() + 1);
    return names;
}

} // namespace cwh::test
