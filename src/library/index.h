#pragma once

#include "library/database_file.h"
#include "library/library_item.h"
#include "library/stored_clue.h"

#include <set>

namespace cwh {

/// A file as the index knows it.
struct IndexedFile : LibraryItem {
    /// 0 until it is stored.
    std::int64_t id = 0;
    /// Equal for copies of a puzzle or collection.
    std::int64_t identity = 0;
    /// Of its clues exactly as stored; 0 if the file could not be read for a rebuild.
    std::int64_t digest = 0;
    /// fileStamp() when it was read.
    QString stamp;
    /// Its clues are numbered from here on.
    std::int64_t firstClue = 0;

    bool isUnread() const { return digest == 0; }
    /// For a clue that has none of its own.
    QString source() const;
};

/// The database of what can be rebuilt. A damaged one is deleted.
DatabaseFile indexFileIn(const QString& folder);

// These throw sql::Damaged if a row is not as it was written.
/// In the order added.
std::vector<IndexedFile> indexedFiles(sql::Connection& index);
std::vector<Shelf> indexedShelves(sql::Connection& index);
void readIndexedShelf(sql::Connection& index, int number, const ClueVisitor& visit);

/// One transaction on the index. Nothing changes unless it is committed.
class IndexChange {
public:
    explicit IndexChange(sql::Connection& index);

    std::optional<IndexedFile> atPath(const QString& path);
    /// One with this identity at another path.
    std::optional<IndexedFile> twinOf(const IndexedFile& file);
    /// Stores a new file, and the clues that `read` passes to its visitor.
    void insert(IndexedFile file, const std::function<void(const ClueVisitor&)>& read);
    /// Gives `old` the path and details of `file`, which has the same clues.
    void update(const IndexedFile& old, IndexedFile file);
    void erase(const IndexedFile& file);
    void commit();

private:
    void store(const IndexedFile& file);
    void touchShelves(const IndexedFile& file);

    sql::Connection& index_;
    sql::Transaction transaction_;
    std::set<std::int64_t> touched_;
};

} // namespace cwh
