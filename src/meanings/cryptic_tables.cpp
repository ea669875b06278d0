#include "meanings/cryptic_tables.h"

namespace cwh {
namespace {

constexpr std::size_t tagBytes = 2;

std::vector<std::string_view> valuesOf(const LineTable& table, std::string_view key, std::size_t leastSize) {
    const std::string prefix = std::string(key) + '\t';
    const auto isBefore = [&](std::size_t line) { return table.line(static_cast<int>(line)) < prefix; };
    std::vector<std::string_view> values;
    for (auto line = static_cast<int>(partitionPoint(table.size(), isBefore));
         table.line(line).starts_with(prefix); ++line)
        if (const std::string_view value = table.line(line).substr(prefix.size()); value.size() >= leastSize)
            values.push_back(value);
    return values;
}

} // namespace

SignalStrengths signalsOf(std::string_view phrase, const Meanings& meanings) {
    SignalStrengths strengths{};
    for (const std::string_view value : valuesOf(meanings.table(MeaningTable::Signals), phrase, tagBytes))
        if (const auto signal = static_cast<std::uint8_t>(value[0]); signal < signalCount)
            strengths[signal] = value[1] == 1 ? 1 : 2;
    return strengths;
}

std::vector<StockPiece> piecesFor(std::string_view phrase, const Meanings& meanings) {
    std::vector<StockPiece> pieces;
    for (const std::string_view value :
         valuesOf(meanings.table(MeaningTable::StockPieces), phrase, tagBytes + 1))
        pieces.push_back({value.substr(tagBytes), static_cast<StockPiece::Table>(value[0]),
                          static_cast<std::uint8_t>(value[1])});
    return pieces;
}

std::vector<std::string_view> phrasesFor(std::string_view letters, const Meanings& meanings) {
    std::vector<std::string_view> phrases =
        valuesOf(meanings.table(MeaningTable::StockPhrases), letters, tagBytes);
    for (std::string_view& phrase : phrases)
        phrase.remove_prefix(tagBytes);
    return phrases;
}

std::vector<std::string_view> soundsLike(std::string_view word, const Meanings& meanings) {
    return valuesOf(meanings.table(MeaningTable::Homophones), word, 1);
}

} // namespace cwh
