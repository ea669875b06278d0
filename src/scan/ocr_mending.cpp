#include "scan/ocr_mending.h"

#include "base/text.h"
#include "board/enumeration.h"
#include "formats/clue_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>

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

std::string mendOcrLine(std::string_view line) {
    static const std::array<std::pair<QRegularExpression, QString>, 7> faults{{
        {QRegularExpression(R"(_+(?: _+)*)"), "___"},
        {QRegularExpression(R"((?<![^\s"“‘(])[|l](?=$|\s|['’](?:m|d|ll|ve)\b))"), "I"},
        {QRegularExpression(R"((?<![^\s"“‘(])[|l](?=[tfns]\b))"), "I"},
        {QRegularExpression(R"(‘‘|‘“|“‘(?!.*’))"), "“"},
        {QRegularExpression(R"(’’|”’)"), "”"},
        {QRegularExpression(R"('')"), "\""},
        {QRegularExpression(R"((?<=\w) (?=[,?!;](?:\s|$)))"), ""},
    }};
    QString mended = asQString(line);
    mendEnumeration(mended);
    for (const auto& [fault, cure] : faults)
        mended.replace(fault, cure);
    return mended.toStdString();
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
