#include "vision/page_text.h"

#include "base/parallel.h"
#include "vision/flat_page.h"
#include "vision/row_reader.h"

#include <QRegularExpression>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace cwh {
namespace {

/// Each reader takes about 30 MB.
constexpr int mostRowReaders = 2;
/// The total length of the rows that are read, in ascents: about three times a page of clues.
constexpr double mostTextLength = 9000;
/// Starting a row takes as long as reading this much.
constexpr double rowOverhead = 4;
constexpr double shareBeforeReading = 0.15;

/// On a crowded page, keeps the rows nearest to the puzzle, so that the time is bounded.
void keepNearestRows(std::vector<TextRow>& rows, const cv::Rect& puzzle) {
    const cv::Point middle = (puzzle.tl() + puzzle.br()) / 2;
    std::ranges::stable_sort(rows, {}, [&](const TextRow& row) {
        const double distance = cv::norm((row.box.tl() + row.box.br()) / 2 - middle);
        return std::pair(row.box.width < 3 * row.ascent, distance);
    });
    double length = 0;
    std::erase_if(rows, [&](const TextRow& row) {
        length += row.box.width / row.ascent + rowOverhead;
        return length > mostTextLength;
    });
}

/// Makes the hyphen that ends a row soft, if with the start of the row below it spells one word.
void softenBrokenWords(std::vector<std::vector<SeenWord>>& rows, const RowReader& reader) {
    // These mostly keep their hyphens, though Tesseract's dictionary has "wellknown" and its like.
    static const QRegularExpression firstPart(
        R"((?i)\b(?!(?:well|self|half|all|ill|one|two|old|high|low|long|short)-)([a-z]{2,})-$)");
    static const QRegularExpression secondPart("^([a-z]{2,})");
    const auto partOf = [](const SeenWord& word, const QRegularExpression& part) {
        return part.match(QString::fromStdString(word.text)).captured(1);
    };
    for (std::vector<SeenWord>& row : rows) {
        const QString first = row.empty() ? QString() : partOf(row.back(), firstPart);
        const auto completes = [&](const std::vector<SeenWord>& next) {
            const PageBox& end = row.back().box;
            const double height = end.bottom - end.top;
            if (next.empty() || next.front().box.left > end.right ||
                next.back().box.right < row.front().box.left ||
                std::abs(next.front().box.top - end.bottom) > height)
                return false;
            const QString second = partOf(next.front(), secondPart);
            return !second.isEmpty() && reader.knowsWord(first + second);
        };
        if (!first.isEmpty() && std::ranges::any_of(rows, completes))
            row.back().text.replace(row.back().text.size() - 1, 1, "\u00AD");
    }
}

std::vector<SeenWord> readTextRows(const cv::Mat& page, const PageRows& found,
                                   const std::function<void(double)>& progress) {
    std::vector<std::vector<SeenWord>> byRow(found.rows.size());
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    double done = 0;
    std::vector<std::optional<RowReader>> readers(std::min(mostRowReaders, availableThreads()));
    runOnThreads(static_cast<int>(readers.size()), [&](int thread) {
        RowReader& reader = readers[thread].emplace();
        for (std::size_t index = next++; index < byRow.size(); index = next++) {
            byRow[index] = reader.read(page, found, found.rows[index]);
            const std::scoped_lock lock(reporting);
            progress(++done / static_cast<double>(byRow.size()));
        }
    });
    softenBrokenWords(byRow, *readers.front());
    std::vector<SeenWord> words;
    for (const std::vector<SeenWord>& row : byRow)
        words.insert(words.end(), row.begin(), row.end());
    return words;
}

} // namespace

PageText readPageText(const cv::Mat& picture, const Lattice* grid,
                      const std::function<void(double)>& progress) {
    const FlatPage page = flattenPage(picture, grid);
    PageRows found = findTextRows(page.grey);
    keepNearestRows(found.rows, page.gridBox.value_or(cv::Rect({}, page.grey.size())));
    PageText text;
    text.words = readTextRows(page.grey, found, [&](double share) {
        if (progress)
            progress(shareBeforeReading + (1 - shareBeforeReading) * share);
    });
    cv::cvtColor(page.grey, text.flattened, cv::COLOR_GRAY2BGR);
    if (const std::optional<cv::Rect>& box = page.gridBox)
        text.gridBox = {1.0 * box->x, 1.0 * box->y, 1.0 * box->br().x, 1.0 * box->br().y};
    return text;
}

} // namespace cwh
