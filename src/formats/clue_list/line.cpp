#include "formats/clue_list/line.h"

#include "base/controls.h"
#include "base/text.h"
#include "board/enumeration.h"
#include "formats/file_content.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace cwh {
namespace {

constexpr std::size_t maxLinkedNumbers = 32;

/// Takes patterns off the front of a line.
class LineFront {
public:
    explicit LineFront(std::string_view line) : line_(line), text_(QString::fromUtf8(line)) {}

    QRegularExpressionMatch peek(const QRegularExpression& pattern) const {
        return pattern.match(text_, taken_, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    }
    bool has(const QRegularExpression& pattern) const { return peek(pattern).hasMatch(); }
    /// What matched, if anything did.
    QString take(const QRegularExpression& pattern) {
        QString found = peek(pattern).captured();
        taken_ += found.size();
        return found;
    }
    std::string_view rest() const { return trimmed(line_.substr(text_.first(taken_).toUtf8().size())); }

private:
    std::string_view line_;
    QString text_;
    qsizetype taken_ = 0;
};

Direction directionSpeltBy(const QString& word) {
    return word.contains('d', Qt::CaseInsensitive) ? Direction::Down : Direction::Across;
}

std::optional<Direction> takeStatedDirection(LineFront& front, AfterNumber usual, bool isLinked) {
    static const QRegularExpression direction(R"((?i)(?:[ -]?(?:across|down|ac|dn)|[ad])(?![\p{L}\d'’-]))");
    static const QRegularExpression spacedLetter(R"( [AaDd](?=[.:)\t]|$))");
    static const QRegularExpression startOfSentence(R"( ?[AD][a-z]*+,? \p{Ll})");
    static const QRegularExpression looseWord(R"( \p{L}++(?! ?[,/&] ?\d))");
    const bool isExpected = usual == AfterNumber::DirectionWord;
    if (isExpected && front.has(spacedLetter))
        return directionSpeltBy(front.take(spacedLetter));
    const bool isText =
        front.has(startOfSentence) || (!isLinked && (front.has(looseWord) || usual == AfterNumber::Text));
    if ((isText && !isExpected) || !front.has(direction))
        return std::nullopt;
    return directionSpeltBy(front.take(direction));
}

std::vector<ClueNumber> takeClueNumbers(LineFront& front, AfterNumber usual) {
    static const QRegularExpression number(R"([1-9]\d{0,3}+(?!\d))");
    static const QRegularExpression link(R"(\.? ?(?:[,/&+]|and) ?(?=[1-9]\d{0,2}+(?!\d)))");
    std::vector<ClueNumber> numbers;
    while (numbers.size() < maxLinkedNumbers && front.has(number)) {
        const int value = front.take(number).toInt();
        numbers.push_back({value, takeStatedDirection(front, usual, !numbers.empty())});
        if (front.take(link).isEmpty())
            break;
    }
    return numbers;
}

QString takeNumberMark(LineFront& front) {
    static const QRegularExpression sign(R"(\.\)|\.(?=\.\.\.|[^.]|$)|[):]|,(?= )| ?[:–—-](?= ))");
    static const QRegularExpression gap(R"([\s\p{Zs}]*+)");
    QString mark = front.take(sign).trimmed();
    const QString spaces = front.take(gap);
    if (spaces.isEmpty() && !front.rest().empty())
        return mark;
    return mark.isEmpty() && spaces.contains('\t') ? QString('\t') : mark + ' ';
}

QString withPlainLetters(QString text) {
    constexpr char16_t firstLigature = u'ﬀ';
    constexpr char16_t lastLigature = u'ﬆ';
    for (char16_t code = firstLigature; code <= lastLigature; ++code)
        text.replace(QChar(code), QString(QChar(code)).normalized(QString::NormalizationForm_KC));
    return text;
}

/// As "13 14 15", which is copied from the grid's cells along with the clues.
bool isRowOfCellNumbers(const QString& line) {
    const QStringList words = line.simplified().split(' ');
    const auto breaksCount = [](const QString& one, const QString& next) {
        return one.toInt() < 1 || next.toInt() != one.toLongLong() + 1;
    };
    return words.size() > 1 && std::ranges::adjacent_find(words, breaksCount) == words.end();
}

std::string withSingleSpaces(std::string_view text) {
    return QString::fromUtf8(text).simplified().toStdString();
}

} // namespace

std::optional<ClueStart> readClueStart(std::string_view line, AfterNumber usual) {
    static const QRegularExpression bullet(R"([\s\p{Zs}]*+(?:[•◦▪■●‣·*–-][\s\p{Zs}]*+)?)");
    static const QRegularExpression directionWord(R"((?i) (?:across|down)\b)");
    static const QRegularExpression opening(R"(\p{Lu}|["“‘_…]|\.\.)");
    static const QRegularExpression letterOrDigit(R"([\p{L}\d])");
    static const QRegularExpression smallWord(R"(\p{Ll}++(?!\p{Lu}))");
    LineFront front(line);
    front.take(bullet);
    std::vector<ClueNumber> numbers = takeClueNumbers(front, usual);
    if (numbers.empty())
        return std::nullopt;
    NumberStyle style{.statesDirection = numbers.back().direction.has_value(),
                      .precedesDirection = front.has(directionWord)};
    style.mark = takeNumberMark(front);
    if (style.mark.isEmpty() && !front.has(opening))
        return std::nullopt;
    const bool touchesText = style.mark.isEmpty() || !style.mark.back().isSpace();
    style.standsAlone = front.rest().empty();
    style.runsOn = front.has(smallWord) || (touchesText && front.has(letterOrDigit));
    return ClueStart{{std::move(numbers), front.rest()}, style};
}

std::optional<NumberedLine> readClueNumbers(std::string_view line) {
    const auto start = readClueStart(line, AfterNumber::Gap);
    return start ? std::optional(NumberedLine{start->numbers, start->rest}) : std::nullopt;
}

std::optional<HeadedLine> readHeadedLine(std::string_view line) {
    static const QRegularExpression before(R"((?i)[\s\p{Zs}#*_=•\[–—-]*+(?:clues )?)");
    static const QRegularExpression word(R"((?i)across|down|a c r o s s|d o w n)");
    static const QRegularExpression after(R"((?i)(?: clues)?[\s\p{Zs}#*_=:.\]–—-]*+)");
    LineFront front(line);
    QString ornaments = front.take(before);
    const QString heading = front.take(word);
    ornaments += front.take(after);
    if (heading.isEmpty() || (!front.rest().empty() && !readClueNumbers(front.rest())))
        return std::nullopt;
    const bool isEmphatic = heading.isUpper() || !ornaments.remove('.').trimmed().isEmpty();
    return HeadedLine{directionSpeltBy(heading), isEmphatic, front.rest()};
}

std::optional<Direction> readClueHeading(std::string_view line) {
    const auto headed = readHeadedLine(line);
    return headed && headed->rest.empty() ? std::optional(headed->direction) : std::nullopt;
}

void appendWrappedLine(std::string& text, std::string_view line) {
    constexpr std::string_view softHyphen = "\u00AD";
    const std::string words = withSingleSpaces(line);
    const auto endsInAttached = [&](const std::string& dash) {
        return text.ends_with(dash) && text != dash && !text.ends_with(' ' + dash) &&
               !text.ends_with(dash + dash);
    };
    // The hyphen stays, since clues are broken at real hyphens far more often than inside words.
    const bool isJoined = (endsInAttached("-") || endsInAttached("‐") || endsInAttached("—")) &&
                          !words.starts_with("and ") && !words.starts_with("or ") && !words.starts_with('(');
    if (text.ends_with(softHyphen))
        text.resize(text.size() - softHyphen.size());
    else if (!text.empty() && !words.empty() && !isJoined)
        text += ' ';
    text += words;
}

std::vector<std::string> cleanClueLines(std::string_view text) {
    static const QRegularExpression lineBreak(R"(\R)");
    static const QRegularExpression unseen(R"(\x{200B}|\x{AD}(?!\n))");
    static const QRegularExpression spaces(R"(\p{Zs}++)");
    static const QRegularExpression loneBullet(R"(^[•◦▪■●‣·]$)");
    static const QRegularExpression nextClue(
        R"(\(\d[\d, -]{0,20}+\)\K[ \t]++(?=\d[\d,/]{0,20}+[.):]?[ \t]\p{Lu}|(?:DOWN|ACROSS|Down|Across)\b))");
    QString whole = QString::fromStdString(normalisedText(QByteArrayView(text).toByteArray()));
    whole = QString::fromStdString(withoutControls(whole.replace(lineBreak, "\n").toStdString()));
    std::vector<std::string> lines;
    for (QString& line : withPlainLetters(whole).remove(unseen).split('\n'))
        for (const QString& part : line.replace(spaces, " ").split(nextClue))
            if (const QString words = part.trimmed().remove(loneBullet);
                !words.isEmpty() && !isRowOfCellNumbers(words))
                lines.push_back(words.toStdString());
    return lines;
}

std::string withRoundBrackets(std::string_view text) {
    static const QRegularExpression squared(R"(\[(\d[^\[\]]*+)\]$)");
    const std::string rounded = QString::fromUtf8(text).replace(squared, "(\\1)").toStdString();
    return hasEnumeration({rounded}) ? rounded : std::string(text);
}

int statedLength(std::string_view text) {
    const std::string rounded = withRoundBrackets(text);
    if (const std::vector<int> lengths = splitEnumeration(rounded).wordLengths; !lengths.empty())
        return std::reduce(lengths.begin(), lengths.end());
    static const QRegularExpression wordCount(R"((?i)\((\d{1,3})[,;] ?[^()]*?(?:word|hyph)[^()]*+\)$)");
    return wordCount.match(QString::fromStdString(rounded)).captured(1).toInt();
}

} // namespace cwh
