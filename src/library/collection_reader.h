#pragma once

#include "library/delimited_rows.h"
#include "library/stored_clue.h"

#include <unordered_map>

namespace cwh {

struct CollectionLimits {
    qint64 bytes = qint64{2} << 30;
    int clues = 20'000'000;
};

/// The rows of a collection that hold no usable clue.
struct BadRows {
    std::int64_t count = 0;
    std::int64_t firstLine = 0;
    std::string_view firstFault;
};

/// Reads a table of clues and answers, in bounded memory.
class CollectionReader {
public:
    /// Looks for the header.
    explicit CollectionReader(QIODevice& device, CollectionLimits limits = {});

    /// Whether one of the first lines names a clue and an answer column.
    bool hasHeader() const { return !header_.empty(); }
    /// A clue's date and source are empty unless its row has them. `pulse` is called now and then, for bad
    /// rows too. Throws if there is no header, or past a limit.
    BadRows read(const ClueVisitor& visit, const std::function<void()>& pulse = {});

private:
    /// The index of each in a row; -1 if there is none.
    struct Columns {
        int clue = -1;
        int answer = -1;
        int date = -1;
        int year = -1;
        int source = -1;
    };

    bool takeHeader(std::string_view line, char separator);
    /// On one line and without control characters. Empty if the row does not have it.
    std::string_view field(int column);
    /// Empty if the row holds a clue.
    std::string_view faultOf(const StoredClue& clue) const;
    std::string_view dateOfRow();

    QIODevice& device_;
    CollectionLimits limits_;
    DelimitedRows rows_;
    TableDialect dialect_;
    std::vector<std::string> header_;
    std::int64_t headerLine_ = 0;
    Columns columns_;
    std::vector<std::string> fields_;
    std::unordered_map<std::string, std::string> knownDates_;
};

} // namespace cwh
