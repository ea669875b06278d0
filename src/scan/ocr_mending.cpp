#include "scan/ocr_mending.h"

#include "base/text.h"
#include "board/enumeration.h"
#include "formats/clue_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <vector>

namespace cwh {
namespace {

QString asQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString withDigitsForLookalikes(QString text) {
    constexpr std::string_view lookalikes = "lIi|!OoSsBZzgT";
    constexpr std::string_view digits = "11111005582297";
    for (std::size_t index = 0; index < lookalikes.size(); ++index)
        text.replace(QLatin1Char(lookalikes[index]), QLatin1Char(digits[index]));
    return text;
}

bool differsByOneLetter(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty() && one.front() == other.front()) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    return one.size() <= 1 && other.size() <= 1;
}

void mendEnumeration(QString& line) {
    static const QRegularExpression ending(
        R"(\s*[(\[{]+\s?((?:[\dlI|SB]{1,2}\s?[-,.]\s?)*(?:\d{1,4}|[lI|SB]\d?))\s?(?:[)\]}|]+[.,:;'’]?|(?<=\d))$)");
    const QRegularExpressionMatch match = ending.match(line);
    if (!match.hasMatch())
        return;
    const QString lengths = withDigitsForLookalikes(match.captured(1)).replace('.', ',').remove(' ');
    line = (line.left(match.capturedStart()) + " (" + lengths + ')').trimmed();
}

struct OcrFault {
    OcrFault(const char* pattern, const char* replacement) : sign(pattern), cure(replacement) {}
    QRegularExpression sign;
    QString cure;
};

QString withoutOcrFaults(QString text, const std::vector<OcrFault>& faults) {
    for (const OcrFault& fault : faults)
        text.replace(fault.sign, fault.cure);
    return text;
}

const QRegularExpression& doubleQuotes() {
    static const QRegularExpression quotes("[\"“”]");
    return quotes;
}

/// Gives the quotation marks one style, and no space on their inner side.
QString withPairedQuotes(const QString& clue) {
    const QStringList parts = clue.split(doubleQuotes());
    if (parts.size() % 2 == 0)
        return clue;
    const QString quoted = clue.contains('"') ? "\"%1\"" : "“%1”";
    QString paired;
    for (qsizetype index = 0; index < parts.size(); ++index)
        paired += index % 2 == 1 ? quoted.arg(parts[index].trimmed()) : parts[index];
    return paired;
}

} // namespace

std::optional<Direction> readMisreadHeading(std::string_view line) {
    if (const std::optional<Direction> heading = readClueHeading(line))
        return heading;
    if (differsByOneLetter(line, "ACROSS") || differsByOneLetter(line, "Across"))
        return Direction::Across;
    if (differsByOneLetter(line, "DOWN"))
        return Direction::Down;
    return std::nullopt;
}

std::optional<int> readMisreadNumber(std::string_view word) {
    static const QRegularExpression number(R"(^\W*?(\d{1,3})\W*$)");
    const QRegularExpressionMatch match = number.match(withDigitsForLookalikes(asQString(word)));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::size_t gluedLabelSize(std::string_view word) {
    static const QRegularExpression label(R"(^(?:\d{1,3}+\.?(?=\D)|.{1,3}?(?=\p{Lu}\p{Ll})))");
    return static_cast<std::size_t>(label.match(asQString(word)).captured().toUtf8().size());
}

std::string mendOcrLine(std::string_view line) {
    static const std::vector<OcrFault> faults{
        {R"([\[{(](\d{1,2}(?:[-,]\d{1,2})*)[\]})])", R"((\1))"},
        {R"(_+(?: _+)*)", "___"},
        {R"((?<![^\s"“‘(])[|l](?=$|\s|[tfns]\b|['’](?:m|d|ll|ve)\b))", "I"},
        {R"((?<=\b[A-Z]\.)[1l|](?=\.)|(?<!\S)[1l|](?=\.[A-Z]\.))", "I"},
        {R"(\b(?:Il[lI]|lI[lI]?)(?=,| of\b|$))", "III"},
        {R"((?<=[a-z] )(?<!the )1(?=[nstf] [a-z"“]))", "i"},
        {R"((?<=\p{Ll}{3})\.? \.(?= [^.]|$))", "."},
        {R"((?<=[\w.-]) (?=[,?!;:](?:["”\s]|$)))", ""},
        {R"((?<=\() | (?=\))|(?<=-___) (?=-)|(?<=\w-) (?=___)|(?<=___-) )", ""},
        {R"((?<=\p{L}{2})(?=\(\w{3}))", " "},
        {R"(\.\. \.|\. \.\.)", "..."},
        {R"(\b(of|to|in|on|is|as|at|by|for|with|^In)a(?= [\p{Ll}_]))", R"(\1 a)"},
    };
    QString mended = asQString(line);
    mendEnumeration(mended);
    return withoutOcrFaults(mended, faults).toStdString();
}

std::string mendOcrClue(std::string_view clue) {
    static const std::vector<OcrFault> faults{
        {R"(^(["“]?)[l|](?=[b-df-hj-np-tv-xz]))", R"(\1I)"},
        {R"((?<= )(a|the|of|to|on|for|with|and)\.(?= \p{Ll}))", R"(\1)"},
        {R"(\x{AD})", "-"},
        {R"(^([^(]* )(\d[\d,-]*\))$)", R"(\1(\2)"},
        {R"(["“”]['‘’]|['‘]["“]|['‘’]{2})", "\""},
    };
    return withPairedQuotes(withoutOcrFaults(asQString(clue), faults)).toStdString();
}

bool looksMisread(std::string_view clue) {
    static const QRegularExpression oddity(
        R"([@¢™«»~|\\{}<>§©®]|^["“]?\p{Ll}|\b\p{Ll}\p{Lu}|\p{Ll}\d|\d(?!s|nd|rd|th)\p{Ll}|\b[A-Z] [A-Z]\b|\s[.,:;]\s|\s/\w)");
    const QString text = asQString(clue);
    return text.contains(oddity) || text.count(doubleQuotes()) % 2 == 1 || text.count('(') != text.count(')');
}

std::string withMendedLength(std::string_view clue, int length) {
    const std::size_t open = clue.rfind('(');
    // Most often a comma was lost.
    for (std::size_t at = open + 2; at + 1 < clue.size(); ++at)
        if (std::string parted = std::string(clue).insert(at, ","); enumeratedLength(parted) == length)
            return parted;
    return std::string(clue.substr(0, open + 1)) + std::to_string(length) + ')';
}

std::string_view upToEnumeration(std::string_view line) {
    const std::size_t close = line.rfind(')');
    const std::string_view start = line.substr(0, close + 1);
    return close != std::string_view::npos && enumeratedLength(start) > 0 ? start : line;
}

int enumeratedLength(std::string_view clue) {
    const std::vector<int> lengths = splitEnumeration(clue).wordLengths;
    return std::reduce(lengths.begin(), lengths.end());
}

} // namespace cwh
