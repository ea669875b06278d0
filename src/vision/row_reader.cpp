#include "vision/row_reader.h"

#include "base/error.h"
#include "base/text.h"

#include <QRegularExpression>

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

#include <algorithm>
#include <tuple>

namespace cwh {
namespace {

/// Only a PDF's own text is certain.
constexpr double highestOcrConfidence = 0.99;
/// How narrow a space may be, as a share of the page's usual least.
constexpr double closeSpaceShare = 0.7;

/// Tesseract's boxes are rough, and may even overlap, so the runs of ink are trusted first.
void placeOnPage(std::vector<SeenWord>& words, const RowStrip& strip) {
    const bool isWordForRun =
        std::ranges::equal(words, strip.runs, [](const SeenWord& word, const InkRun& run) {
            return word.box.left < run.inStrip.end && word.box.right > run.inStrip.start;
        });
    for (std::size_t index = 0; index < words.size(); ++index) {
        PageBox& box = words[index].box;
        if (isWordForRun) {
            box.left = strip.runs[index].onPage.start;
            box.right = strip.runs[index].onPage.end;
            continue;
        }
        if (index + 1 < words.size())
            box.right = std::clamp(words[index + 1].box.left, box.left, std::max(box.left, box.right));
        std::tie(box.left, box.right) = strip.inkBetween(box.left, box.right);
        if (index > 0)
            box.left = std::max(box.left, words[index - 1].box.right);
        box.right = std::max(box.right, box.left + 1);
    }
}

int countLetters(const std::vector<SeenWord>& words) {
    int count = 0;
    for (const SeenWord& word : words)
        count += symbolCount(word.text);
    return count;
}

/// Puts the blanks among the words, joined to any that they touch, as in "___-mo".
void addBlanks(std::vector<SeenWord>& words, const std::vector<cv::Rect>& blanks, double leastSpace) {
    for (const cv::Rect& blank : blanks) {
        SeenWord word{"___", {1.0 * blank.x, 0, 1.0 * blank.br().x, 0}, highestOcrConfidence};
        auto next = std::ranges::find_if(words, [&](const SeenWord& other) {
            return other.box.left + other.box.right > word.box.left + word.box.right;
        });
        if (next != words.end() && next->box.left - word.box.right < leastSpace) {
            word = {word.text + next->text, {word.box.left, 0, next->box.right, 0}, next->confidence};
            next = words.erase(next);
        }
        if (next != words.begin() && word.box.left - next[-1].box.right < leastSpace) {
            next[-1].text += word.text;
            next[-1].box.right = word.box.right;
        } else {
            words.insert(next, word);
        }
    }
}

} // namespace

RowReader::RowReader() : engine_(std::make_unique<tesseract::TessBaseAPI>()) {
    engine_->SetVariable("debug_file", "/dev/null");
    if (engine_->Init(nullptr, "eng", tesseract::OEM_LSTM_ONLY) != 0)
        fail("cannot read the clues: Tesseract's English data is missing; install the package "
             "tesseract-ocr-eng");
    // Tesseract's own search for lines drops hanging numbers.
    engine_->SetPageSegMode(tesseract::PSM_RAW_LINE);
    engine_->SetVariable("tessedit_do_invert", "0");
}

RowReader::~RowReader() = default;

std::vector<SeenWord> RowReader::read(const cv::Mat& page, const PageRows& rows, const TextRow& row) {
    const double leastSpace = rows.leastSpace * row.ascent;
    const RowStrip strip = cutRowStrip(page, rows, row, leastSpace);
    std::vector<SeenWord> words = readStrip(strip);
    const auto isStrange = [&](const SeenWord& word) { return !isPlausible(word); };
    // A strange word is often two that are set close together.
    if (const auto strange = std::ranges::count_if(words, isStrange); strange > 0) {
        std::vector<SeenWord> again = readStrip(cutRowStrip(page, rows, row, closeSpaceShare * leastSpace));
        if (std::ranges::count_if(again, isStrange) < strange && countLetters(again) == countLetters(words))
            words = std::move(again);
    }
    // An underscore has no margins of its own, so the space beside it is narrow.
    addBlanks(words, strip.blanks, closeSpaceShare * leastSpace);
    for (SeenWord& word : words) {
        const double baseline = row.baselineAt((word.box.left + word.box.right) / 2);
        word.box.top = baseline - row.ascent;
        word.box.bottom = baseline + row.ascent / 4;
    }
    return words;
}

bool RowReader::isPlausible(const SeenWord& word) const {
    static const QRegularExpression letters(R"(^\W*([A-Za-z]{3,}(?:'t)?)(?:'s)?[?!,:"”)]*$)");
    const QString core = letters.match(QString::fromStdString(word.text).replace(u'’', '\'')).captured(1);
    return core.isEmpty() || knowsWord(core);
}

bool RowReader::knowsWord(const QString& letters) const {
    return engine_->IsValidWord(qPrintable(letters)) != 0 ||
           engine_->IsValidWord(qPrintable(letters.toLower())) != 0;
}

std::vector<SeenWord> RowReader::readStrip(const RowStrip& strip) {
    if (strip.runs.empty())
        return {};
    std::vector<SeenWord> words = recognise(strip.picture);
    placeOnPage(words, strip);
    return words;
}

std::vector<SeenWord> RowReader::recognise(const cv::Mat& strip) {
    engine_->SetImage(strip.data, strip.cols, strip.rows, 1, static_cast<int>(strip.step));
    engine_->SetSourceResolution(300);
    if (engine_->Recognize(nullptr) != 0)
        return {};
    const std::unique_ptr<tesseract::ResultIterator> result(engine_->GetIterator());
    std::vector<SeenWord> words;
    for (bool more = result != nullptr; more; more = result->Next(tesseract::RIL_WORD)) {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): Tesseract hands over an array
        const std::unique_ptr<char[]> text(result->GetUTF8Text(tesseract::RIL_WORD));
        cv::Vec4i box;
        if (text && text[0] != 0 && text[0] != ' ' &&
            result->BoundingBox(tesseract::RIL_WORD, &box[0], &box[1], &box[2], &box[3]))
            words.push_back(
                {text.get(),
                 {1.0 * box[0], 0, 1.0 * box[2], 0},
                 std::min(highestOcrConfidence, result->Confidence(tesseract::RIL_WORD) / 100.0)});
    }
    return words;
}

} // namespace cwh
