#pragma once

#include "library/library_errors.h"
#include "library/library_folder.h"
#include "library/library_item.h"
#include "library/puzzle_facts.h"

#include <map>
#include <memory>

namespace cwh {

class ProgressFile;

/// Solving progress, by progressKey(). It never touches the index, never waits for an add, and creates
/// nothing until something is kept. Use an object on one thread at a time. Throws Error, or ProgressSetAside.
class ProgressStore {
public:
    explicit ProgressStore(const QString& folder = libraryFolder());
    ~ProgressStore();

    /// Keeps the guesses, their marks, the timer and the solver's notes.
    void keep(const Puzzle& puzzle, bool solved);
    /// Replaces those. False, and nothing changes, if nothing is kept for the puzzle.
    bool restore(Puzzle& puzzle) const;
    void forget(const QByteArray& key);
    std::map<QByteArray, SolveState> states() const;

private:
    std::unique_ptr<ProgressFile> file_;
};

} // namespace cwh
