#pragma once

#include "meanings/meaning_format.h"

#include <map>
#include <set>
#include <span>
#include <string>

namespace cwh {

/// A file of dictionaries/cryptic, which docs/cryptic.md describes.
struct CrypticSource {
    /// From that folder: "indicators/anagram.tsv".
    std::string path;
    std::string text;
};

using CrypticLines = std::map<MeaningTable, std::set<std::string>>;

/// Throws for a malformed line, with its file and number.
CrypticLines compileCrypticTables(std::span<const CrypticSource> sources);

} // namespace cwh
