#pragma once

#include "library/add_report.h"
#include "library/library_errors.h"
#include "library/library_folder.h"
#include "library/library_item.h"
#include "library/stored_clue.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace cwh {

/// The user's puzzles and clue collections. Use one object a thread, in any number of processes. Writers take
/// turns, and readers never wait for them. Throws Error, or ProgressSetAside.
class Library {
public:
    /// Called with the fraction done, on the caller's thread.
    using ProgressHandler = std::function<void(double)>;

    /// Creates nothing.
    static bool exists(const QString& folder = libraryFolder());
    /// Whether an add, a repair or a removal is under way, for which another would wait.
    static bool isBusy(const QString& folder = libraryFolder());

    explicit Library(const QString& folder = libraryFolder());
    Library(Library&& other) noexcept;
    Library& operator=(Library&& other) noexcept;
    ~Library();

    const QString& folder() const { return folder_; }

    /// Takes puzzles, clue collections and folders, after any repair. If it is stopped, the files that it had
    /// finished stay.
    AddReport add(const QStringList& paths, const std::stop_token& stop = {},
                  const ProgressHandler& progress = {});
    /// Removes a file, or all under a folder, and returns how many. Their progress stays. It waits for any
    /// add.
    int remove(const QString& path, const std::stop_token& stop = {});
    /// In the order added, with isMissing and progress.
    std::vector<LibraryItem> items();

    /// Those that hold clues.
    std::vector<Shelf> shelves();
    /// In the order added. It ends early at damage, after which the shelf's revision is never seen again.
    /// The visitor must not use this object.
    void readShelf(int number, const ClueVisitor& visit);

    /// A damaged index is emptied when it is found, which is never an error. This is then true until the
    /// files have been read again, but not while someone is at that.
    bool needsRepair();
    AddReport repair(const std::stop_token& stop = {}, const ProgressHandler& progress = {});

private:
    class Files;

    QString folder_;
    std::unique_ptr<Files> files_;
};

} // namespace cwh
