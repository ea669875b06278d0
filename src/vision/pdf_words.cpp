#include "vision/pdf_words.h"

#include <QPdfDocument>
#include <QPdfSearchModel>

#include <algorithm>
#include <map>

namespace cwh {
namespace {

/// PDFium's stand-ins for a hyphen that ends a line. No line break follows them.
bool isWrappingHyphen(QChar character) {
    return character == u'\x02' || character == u'\xFFFE';
}

/// Where each character of the page's text is; null for spaces. Each query makes Qt parse the page again, so
/// this searches once for each different character, which is ten times quicker than asking for each word.
std::vector<QRectF> characterBoxes(QPdfDocument& pdf, int pageIndex, const QString& text) {
    std::map<QChar, std::vector<int>> places;
    for (int at = 0; at < text.size(); ++at)
        if (text[at].isPrint() && !text[at].isSpace())
            places[text[at].toLower()].push_back(at);

    std::vector<QRectF> boxes(text.size());
    QPdfSearchModel search;
    search.setDocument(&pdf);
    for (const auto& [character, indexes] : places) {
        search.setSearchString(character);
        const QList<QPdfLink> found = search.resultsOnPage(pageIndex);
        if (std::ssize(indexes) == found.size())
            for (qsizetype at = 0; at < found.size(); ++at)
                boxes[indexes[at]] = found[at].rectangles().value(0);
    }
    return boxes;
}

struct PdfCharacter {
    QChar character;
    /// Around its ink; null if unknown.
    QRectF box;
    int index = 0;
};

/// The size of the type around a character, judged by its taller neighbours.
double typeSizeAt(const std::vector<PdfCharacter>& characters, std::size_t at) {
    constexpr std::size_t reach = 8;
    constexpr double capitalHeight = 0.72;
    std::vector<double> heights;
    for (std::size_t near = at - std::min(at, reach); near < std::min(at + reach, characters.size()); ++near)
        heights.push_back(characters[near].box.height());
    std::ranges::sort(heights);
    return heights[heights.size() * 9 / 10] / capitalHeight;
}

/// The least gap between two characters' ink that is a space, as a share of the type's size.
double narrowestSpace(QChar last, QChar next) {
    // Digits, stops and hyphens have wide margins of their own, and an f overhangs its place.
    const bool hasMargins = next.isDigit() || last == u'-' || QStringView(u".,:;!?)-").contains(next);
    return (hasMargins ? 0.3 : 0.2) - (last == u'f' ? 0.08 : 0);
}

/// PDFium's spaces can be trusted, but not its line breaks: it may omit one, or put one after every letter.
bool startsWord(const QString& text, const std::vector<PdfCharacter>& characters, std::size_t at) {
    const PdfCharacter& last = characters[at - 1];
    const PdfCharacter& next = characters[at];
    const QStringView between = QStringView(text).sliced(last.index + 1, next.index - last.index - 1);
    if (isWrappingHyphen(last.character) || (!between.isEmpty() && between != u"\r\n"))
        return true;
    if (last.box.isNull() || next.box.isNull())
        return !between.isEmpty();
    const double size = typeSizeAt(characters, at);
    const double gap = (next.box.left() - last.box.right()) / size;
    const double drop = std::abs(next.box.center().y() - last.box.center().y()) / size;
    return drop > 0.9 || next.box.right() < last.box.left() ||
           gap > (between.isEmpty() ? 1 : narrowestSpace(last.character, next.character));
}

/// Full normalisation would also change fractions, raised digits and ellipses.
QString spelledOut(QChar character) {
    if (isWrappingHyphen(character) || character == QChar::SoftHyphen)
        return "-";
    const bool isLigature = character >= u'ﬀ' && character <= u'ﬆ';
    return isLigature ? character.decomposition() : QString(character);
}

} // namespace

std::vector<SeenWord> pdfWords(QPdfDocument& pdf, int pageIndex) {
    const QString text = pdf.getAllText(pageIndex).text();
    const std::vector<QRectF> boxes = characterBoxes(pdf, pageIndex, text);

    std::vector<PdfCharacter> characters;
    for (int at = 0; at < text.size(); ++at)
        if (!text[at].isSpace())
            characters.push_back({text[at], boxes[at], at});

    std::vector<SeenWord> words;
    for (std::size_t at = 0; at < characters.size();) {
        const int first = characters[at].index;
        QString word;
        QRectF box;
        do {
            word += spelledOut(characters[at].character);
            box |= characters[at].box;
        } while (++at < characters.size() && !startsWord(text, characters, at));
        if (box.isNull())
            box = pdf.getSelectionAtIndex(pageIndex, first, characters[at - 1].index - first + 1)
                      .boundingRectangle();
        if (!box.isNull())
            words.push_back({word.toStdString(), {box.left(), box.top(), box.right(), box.bottom()}});
    }
    return words;
}

} // namespace cwh
