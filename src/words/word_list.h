#pragma once

#include "words/length_index.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

class CompiledList;

/// Compiles the same entries again (see words/compile.h). Called at most once, from any thread.
using Recompile = std::function<std::string()>;

/// A compiled, immutable word list. Copies share the data, and any thread may read it.
///
/// Each part of the compiled list is checked when it is first read. A damaged part is taken from `rebuild` if
/// there is one; otherwise the call that needs it throws.
class WordList {
public:
    /// An empty list.
    WordList();
    /// Both throw if the compiled list is truncated, of another version, or damaged in its header.
    static WordList fromBytes(std::string_view compiled, Recompile rebuild = {});
    static WordList fromFile(const std::filesystem::path& path, Recompile rebuild = {});

    /// The string that was given to compileToBytes().
    std::string_view note() const;
    int size() const;
    const Alphabet& alphabet() const;
    int maxLength() const;
    /// How many words have this length, which may be any number. Reads only the header.
    int countOfLength(int length) const;
    /// Has a count of 0 where no word has this length.
    const LengthIndex& ofLength(int length) const;

    /// Looks up a grid form, regardless of its score and flags.
    std::optional<WordId> find(std::string_view word) const;
    /// Whether any grid form starts with or equals `prefix`.
    bool hasPrefix(std::string_view prefix) const;
    /// The words that can be spelt from `rack`, using each of its symbols at most once. Unordered.
    std::vector<WordId> wordsFrom(std::span<const Symbol> rack) const;
    std::string gridForm(WordId id) const;
    std::string display(WordId id) const;
    /// Like display(), without a copy; valid for the lifetime of the list.
    std::string_view displayView(WordId id) const;
    int score(WordId id) const;
    WordFlags flags(WordId id) const;

private:
    explicit WordList(std::shared_ptr<const CompiledList> compiled);

    std::shared_ptr<const CompiledList> compiled_;
};

} // namespace cwh
