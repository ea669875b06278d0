#pragma once

#include "model/document.h"

#include <map>
#include <set>

namespace cwh {

/// Tells the user's letters from those of a fill, for as long as the puzzle is open.
class LetterOrigins : public QObject {
    Q_OBJECT

public:
    explicit LetterOrigins(Document& document);

    /// Writes a fill into the puzzle, as one undo step.
    void takeFill(const QString& description, const Grid& filled);
    /// Every letter outside these entries counts as a fill's.
    void takeAsFilledAround(const std::vector<Slot>& own);
    /// The entry's letters count as the user's from now on.
    void adopt(const Slot& slot);

    /// The letters that a fill wrote, and that have not changed since.
    const std::map<Position, std::string>& filled() const { return filled_; }
    /// The words that the user's own edits completed.
    const std::set<std::string>& typedWords() const { return typedWords_; }

private:
    void followChange();
    void noteTypedWords();

    Document& document_;
    /// The shown letters, and the cells in which the last change altered them.
    Grid shown_;
    std::vector<Position> rewritten_;
    std::map<Position, std::string> filled_;
    std::set<std::string> typedWords_;
    bool filling_ = false;
};

} // namespace cwh
