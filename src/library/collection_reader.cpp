#include "library/collection_reader.h"

#include "base/controls.h"
#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "library/dates.h"

#include <algorithm>

namespace cwh {
namespace {

/// A title or comments may come before the header.
constexpr int linesSearchedForHeader = 20;
constexpr std::size_t maxHeaderBytes = 2000;
constexpr std::size_t maxAnswerBytes = 400;
constexpr std::size_t maxClueBytes = 2000;
constexpr std::size_t maxKnownDates = 100'000;
constexpr std::size_t maxDateBytes = 60;
constexpr int rowsPerPulse = 4096;

/// The column with the first of these names that any has.
int columnNamed(const std::vector<std::string>& headings, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (const auto found = std::ranges::find(headings, name); found != headings.end())
            return static_cast<int>(found - headings.begin());
    return -1;
}

bool hasLetterOrDigit(std::string_view text) {
    const auto isCapital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    return std::ranges::any_of(text, isCapital) || !gridForm(text).empty();
}

} // namespace

CollectionReader::CollectionReader(QIODevice& device, CollectionLimits limits)
    : device_(device), limits_(limits), rows_(device) {
    std::string_view text = rows_.peek(TextStream::blockSize);
    for (int line = 1; line <= linesSearchedForHeader && !text.empty(); ++line) {
        const std::string_view candidate = text.substr(0, text.find('\n'));
        if (takeHeader(candidate, '\t') || takeHeader(candidate, ',') || takeHeader(candidate, ';')) {
            headerLine_ = line;
            dialect_.isQuoted = dialect_.separator != '\t' || candidate.starts_with('"') || looksQuoted(text);
            return;
        }
        text.remove_prefix(std::min(candidate.size() + 1, text.size()));
    }
}

bool CollectionReader::takeHeader(std::string_view line, char separator) {
    if (line.size() > maxHeaderBytes || line.find(separator) == std::string_view::npos)
        return false;
    splitRow(line, {separator, true}, fields_);
    std::vector<std::string> headings;
    headings.reserve(fields_.size());
    for (const std::string& heading : fields_)
        headings.push_back(gridForm(heading));
    columns_ = {.clue = columnNamed(headings, {"CLUE", "CLUES"}),
                .answer = columnNamed(headings, {"ANSWER", "ANSWERS", "WORD", "ENTRY", "SOLUTION"}),
                .date = columnNamed(headings, {"DATE", "PUZZLEDATE"}),
                .year = columnNamed(headings, {"YEAR"}),
                .source = columnNamed(headings, {"SOURCE", "PUBID", "PUBLICATION"})};
    if (columns_.clue < 0 || columns_.answer < 0)
        return false;
    header_ = fields_;
    dialect_.separator = separator;
    return true;
}

BadRows CollectionReader::read(const ClueVisitor& visit, const std::function<void()>& pulse) {
    if (!hasHeader())
        fail("it has no header that names a 'clue' and an 'answer' column");
    if (device_.size() > limits_.bytes)
        fail("it is larger than the limit of {} GB for a clue collection", limits_.bytes >> 30);
    while (rows_.line() < headerLine_ && rows_.next(dialect_, fields_)) {
    }

    BadRows bad;
    int clues = 0;
    for (std::int64_t row = 0; rows_.next(dialect_, fields_); ++row) {
        if (pulse && row % rowsPerPulse == 0)
            pulse();
        // Files that were joined repeat their header.
        if (fields_ == header_ || (!fields_.empty() && std::ranges::all_of(fields_, &std::string::empty)))
            continue;
        const StoredClue clue{field(columns_.answer), field(columns_.clue), dateOfRow(),
                              field(columns_.source)};
        if (const std::string_view fault = faultOf(clue); !fault.empty()) {
            if (bad.count++ == 0)
                bad = {1, rows_.line(), fault};
        } else if (++clues > limits_.clues) {
            fail("it has more than {} clues, which is the limit", limits_.clues);
        } else {
            visit(clue);
        }
    }
    return bad;
}

std::string_view CollectionReader::field(int column) {
    if (column < 0 || column >= std::ssize(fields_))
        return {};
    std::string& text = fields_[column];
    if (hasControls(text))
        text = withoutControls(text);
    std::ranges::replace_if(
        text, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    return trimmed(text);
}

std::string_view CollectionReader::faultOf(const StoredClue& clue) const {
    if (fields_.empty())
        return "the row is too long";
    if (fields_.size() > header_.size() &&
        !std::all_of(fields_.begin() + std::ssize(header_), fields_.end(), std::mem_fn(&std::string::empty)))
        return dialect_.separator == '\t'
                   ? "it has more fields than the header"
                   : "it has more fields than the header; put quotes around one that holds the separator";
    if (clue.answer.empty())
        return "it has no answer";
    if (clue.text.empty())
        return "it has no clue";
    if (clue.answer.size() > maxAnswerBytes)
        return "the answer is too long";
    if (clue.text.size() > maxClueBytes)
        return "the clue is too long";
    return hasLetterOrDigit(clue.answer) ? "" : "the answer has no letter or digit";
}

std::string_view CollectionReader::dateOfRow() {
    std::string_view written = field(columns_.date);
    if (written.empty())
        written = field(columns_.year);
    if (written.empty() || written.size() > maxDateBytes)
        return {};
    if (knownDates_.size() > maxKnownDates)
        knownDates_.clear();
    const auto [known, isNew] = knownDates_.try_emplace(std::string(written));
    if (isNew)
        known->second = dateInField(QString::fromStdString(known->first)).toStdString();
    return known->second;
}

} // namespace cwh
