#include "meanings/cryptic_compiler.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "meanings/cryptic_tables.h"

#include <algorithm>
#include <filesystem>

namespace cwh {
namespace {

constexpr std::array<std::string_view, signalCount> signalFiles{
    "anagram", "hidden", "reversal", "homophone", "around",    "inside",    "first",    "last",
    "ends",    "middle", "odd",      "even",      "alternate", "behead",    "curtail",  "peel",
    "gut",     "half",   "without",  "leaving",   "gone",      "replacing", "replaced", "cycle",
    "before",  "after",  "front",    "back",      "link",      "filler",    "example"};

std::string tagged(std::size_t first, std::size_t second) {
    constexpr std::size_t greatestTag = 127;
    return {static_cast<char>(first), static_cast<char>(std::min(second, greatestTag))};
}

class CrypticCompiler {
public:
    void addLine(const std::filesystem::path& file, std::string_view line) {
        if (file == "homophones.tsv")
            return addSounds(split(line, '|'));
        const std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() != 2)
            fail("expected two fields with a tab between them");
        const std::vector<std::string_view> items = split(fields[1], '|');
        const std::filesystem::path folder = file.parent_path();
        for (std::size_t rank = 0; rank < items.size(); ++rank) {
            if (folder == "indicators")
                addIndicator(file.stem().string(), fields[0], items[rank]);
            else if (folder == "phrases")
                addPiece(fields[0], items[rank], StockPiece::Table::Phrases, rank);
            else
                addPiece(items[rank], fields[0],
                         file.stem() == "abbreviations" ? StockPiece::Table::Abbreviations
                                                        : StockPiece::Table::Pieces,
                         rank);
        }
    }

    CrypticLines lines() && { return std::move(lines_); }

private:
    static std::string keyOf(std::string_view phrase) {
        std::string key = gridForm(phrase);
        if (key.empty())
            fail("'{}' has no letters", phrase);
        return key;
    }

    void addIndicator(std::string_view kind, std::string_view strength, std::string_view phrase) {
        const auto* const signal = std::ranges::find(signalFiles, kind);
        if (signal == signalFiles.end())
            fail("'{}' is no kind of indicator", kind);
        if (strength != "1" && strength != "2")
            fail("the strength is '{}', not 1 or 2", strength);
        add(MeaningTable::Signals, keyOf(phrase),
            tagged(signal - signalFiles.begin(), strength == "1" ? 1 : 2));
    }

    void addPiece(std::string_view phrase, std::string_view letters, StockPiece::Table table,
                  std::size_t rank) {
        const std::string value = tagged(static_cast<std::size_t>(table), rank);
        add(MeaningTable::StockPieces, keyOf(phrase), value + keyOf(letters));
        if (table != StockPiece::Table::Phrases)
            add(MeaningTable::StockPhrases, keyOf(letters), value + std::string(phrase));
    }

    void addSounds(std::span<const std::string_view> words) {
        for (const std::string_view word : words)
            for (const std::string_view other : words)
                if (keyOf(word) != keyOf(other))
                    add(MeaningTable::Homophones, keyOf(word), keyOf(other));
    }

    void add(MeaningTable table, const std::string& key, const std::string& value) {
        lines_[table].insert(key + '\t' + value);
    }

    CrypticLines lines_;
};

} // namespace

CrypticLines compileCrypticTables(std::span<const CrypticSource> sources) {
    CrypticCompiler compiler;
    for (const CrypticSource& source : sources) {
        const std::vector<std::string_view> lines = split(source.text, '\n');
        for (std::size_t index = 0; index < lines.size(); ++index) {
            try {
                if (!lines[index].empty())
                    compiler.addLine(source.path, lines[index]);
            } catch (const Error& error) {
                fail("{}, line {}: {}", source.path, index + 1, error.what());
            }
        }
    }
    return std::move(compiler).lines();
}

} // namespace cwh
