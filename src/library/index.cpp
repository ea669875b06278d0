#include "library/index.h"

#include "formats/files.h"
#include "library/digest.h"
#include "library/library_folder.h"

#include <QDir>
#include <QRandomGenerator>

namespace cwh {
namespace {

constexpr Schema indexSchema{1, R"(
CREATE TABLE items (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, kind INTEGER, title TEXT, author TEXT, date TEXT,
    width INTEGER, height INTEGER, shape TEXT, key TEXT, filled INTEGER, cells INTEGER, seconds INTEGER,
    solved INTEGER, identity INTEGER, digest INTEGER, stamp TEXT, first_clue INTEGER, clues INTEGER,
    checksum INTEGER);
CREATE INDEX items_by_identity ON items (identity);
CREATE TABLE clues (id INTEGER PRIMARY KEY, answer TEXT, text TEXT, date TEXT, source TEXT, checksum INTEGER);
CREATE TABLE shelves (number INTEGER PRIMARY KEY, revision INTEGER);
)"};

void deleteIndex(const QString& path, const sql::Damaged& damage) {
    if (QFile file(path); !file.remove())
        throw StorageError(
            fmt::format("{}, and cannot be deleted: {}", damage.what(), file.errorString().toStdString()));
}

// SQLite notices damage to its structure, but not to the values in it.
std::int64_t checksumOf(const IndexedFile& file) {
    Digest digest;
    for (const QString& text : {file.path, file.title, file.author, file.date, file.stamp})
        digest.add(viewOf(text.toUtf8()));
    for (const int number : {static_cast<int>(file.kind), file.width, file.height, file.clues,
                             file.progress.filled, file.progress.cells, file.progress.seconds})
        digest.add(number);
    digest.add(viewOf(file.shape)).add(viewOf(file.key));
    return digest.add(file.id).add(file.identity).add(file.digest).add(file.firstClue).value();
}

std::int64_t checksumOf(std::int64_t id, const StoredClue& clue) {
    return static_cast<std::int16_t>(
        Digest().add(id).add(clue.answer).add(clue.text).add(clue.date).add(clue.source).value());
}

IndexedFile fileInRow(const sql::Connection& index, const sql::Statement& row) {
    IndexedFile file{{.path = row.string(1),
                      .kind = static_cast<ItemKind>(row.integer(2)),
                      .title = row.string(3),
                      .author = row.string(4),
                      .date = row.string(5),
                      .width = row.integer(6),
                      .height = row.integer(7),
                      .shape = row.bytes(8),
                      .clues = row.integer(18),
                      .key = row.bytes(9),
                      .progress = {row.integer(10), row.integer(11), row.integer(12), row.number(13) != 0}}};
    file.id = row.number(0);
    file.identity = row.number(14);
    file.digest = row.number(15);
    file.stamp = row.string(16);
    file.firstClue = row.number(17);
    if (checksumOf(file) != row.number(19))
        index.failDamaged("an item has changed");
    return file;
}

template <typename... Values>
std::vector<IndexedFile> selectFiles(sql::Connection& index, const char* query, const Values&... values) {
    std::vector<IndexedFile> files;
    sql::Statement row(index, query);
    for (row.with(values...); row.next();)
        files.push_back(fileInRow(index, row));
    return files;
}

std::optional<IndexedFile> firstFile(const std::vector<IndexedFile>& files) {
    return files.empty() ? std::nullopt : std::optional(files.front());
}

std::int64_t selectNumber(sql::Connection& index, const char* query) {
    sql::Statement row(index, query);
    return row.next() ? row.number(0) : 0;
}

} // namespace

QString IndexedFile::source() const {
    return title.isEmpty() ? QFileInfo(path).fileName() : title;
}

DatabaseFile indexFileIn(const QString& folder) {
    return {QDir(folder).filePath(indexFileName), indexSchema, deleteIndex};
}

std::vector<IndexedFile> indexedFiles(sql::Connection& index) {
    return selectFiles(index, "SELECT * FROM items ORDER BY id");
}

std::vector<Shelf> indexedShelves(sql::Connection& index) {
    std::vector<Shelf> shelves;
    for (sql::Statement row(index, "SELECT number, revision FROM shelves ORDER BY number"); row.next();)
        shelves.push_back({row.integer(0), static_cast<std::uint64_t>(row.number(1))});
    return shelves;
}

void readIndexedShelf(sql::Connection& index, int number, const ClueVisitor& visit) {
    const sql::Transaction snapshot(index, sql::Transaction::Kind::Read);
    const std::int64_t start = std::int64_t{number} * cluesPerShelf;
    const std::int64_t end = start + cluesPerShelf;
    sql::Statement row(index,
                       "SELECT answer, text, date, source, checksum FROM clues WHERE id >= ? ORDER BY id");
    for (const IndexedFile& file : selectFiles(index,
                                               "SELECT * FROM items WHERE clues > 0 AND first_clue + clues > "
                                               "? AND first_clue < ? ORDER BY first_clue",
                                               start, end)) {
        const std::string date = file.date.toStdString();
        const std::string source = file.source().toStdString();
        const std::int64_t first = std::max(start, file.firstClue);
        row.with(first);
        for (std::int64_t id = first; id < std::min(end, file.firstClue + file.clues); ++id) {
            if (!row.next())
                index.failDamaged("a clue is missing");
            StoredClue clue{row.text(0), row.text(1), row.text(2), row.text(3), file.id};
            if (checksumOf(id, clue) != row.number(4))
                index.failDamaged("a clue has changed");
            clue.date = clue.date.empty() ? date : clue.date;
            clue.source = clue.source.empty() ? source : clue.source;
            visit(clue);
        }
    }
}

IndexChange::IndexChange(sql::Connection& index) : index_(index), transaction_(index) {}

std::optional<IndexedFile> IndexChange::atPath(const QString& path) {
    return firstFile(selectFiles(index_, "SELECT * FROM items WHERE path = ?", path));
}

std::optional<IndexedFile> IndexChange::twinOf(const IndexedFile& file) {
    return firstFile(selectFiles(index_, "SELECT * FROM items WHERE identity = ? AND path != ?",
                                 file.identity, file.path));
}

void IndexChange::insert(IndexedFile file, const std::function<void(const ClueVisitor&)>& read) {
    file.id = selectNumber(index_, "SELECT max(id) FROM items") + 1;
    file.firstClue = selectNumber(index_, "SELECT max(id) + 1 FROM clues");
    file.clues = 0;
    sql::Statement add(index_, "INSERT INTO clues VALUES (?, ?, ?, ?, ?, ?)");
    read([&](const StoredClue& clue) {
        const std::int64_t id = file.firstClue + file.clues++;
        add.run(id, clue.answer, clue.text, clue.date, clue.source, checksumOf(id, clue));
    });
    store(file);
    touchShelves(file);
}

void IndexChange::update(const IndexedFile& old, IndexedFile file) {
    file.id = old.id;
    file.firstClue = old.firstClue;
    file.clues = old.clues;
    store(file);
    if (file.date != old.date || file.source() != old.source())
        touchShelves(file);
}

void IndexChange::erase(const IndexedFile& file) {
    sql::Statement(index_, "DELETE FROM clues WHERE id >= ? AND id < ?")
        .run(file.firstClue, file.firstClue + file.clues);
    sql::Statement(index_, "DELETE FROM items WHERE id = ?").run(file.id);
    touchShelves(file);
}

void IndexChange::commit() {
    for (const std::int64_t shelf : touched_) {
        sql::Statement(index_, "DELETE FROM shelves WHERE number = ?").run(shelf);
        sql::Statement(index_, "INSERT INTO shelves SELECT ?, ? FROM clues WHERE id >= ? AND id < ? LIMIT 1")
            .run(shelf, static_cast<std::int64_t>(QRandomGenerator::system()->generate64()),
                 shelf * cluesPerShelf, (shelf + 1) * cluesPerShelf);
    }
    transaction_.commit();
    if (index_.hasMoved())
        index_.failDamaged("it was replaced while it was being written");
}

void IndexChange::store(const IndexedFile& file) {
    sql::Statement(index_,
                   "REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(file.id, file.path, static_cast<int>(file.kind), file.title, file.author, file.date, file.width,
             file.height, file.shape, file.key, file.progress.filled, file.progress.cells,
             file.progress.seconds, file.progress.solved, file.identity, file.digest, file.stamp,
             file.firstClue, file.clues, checksumOf(file));
}

void IndexChange::touchShelves(const IndexedFile& file) {
    const std::int64_t last = file.firstClue + file.clues - 1;
    for (std::int64_t shelf = file.firstClue / cluesPerShelf; file.clues > 0 && shelf <= last / cluesPerShelf;
         ++shelf)
        touched_.insert(shelf);
}

} // namespace cwh
