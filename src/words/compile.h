#pragma once

#include "words/entry.h"
#include "words/word_list.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

/// The bytes that WordList::fromBytes() and fromFile() read; `note` comes back as WordList::note().
/// Of entries with one grid form the last wins; those with no letters or too many are left out. Throws if
/// the entries are too many, or use more letters than an Alphabet holds.
std::string compileToBytes(std::vector<WordEntry> entries, std::string_view note = {});
WordList compileList(std::span<const WordEntry> entries);

/// Every entry, to be merged with those of other lists.
std::vector<WordEntry> entriesOf(const WordList& list);

} // namespace cwh
