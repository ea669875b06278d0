#pragma once

#include "base/mapped_file.h"
#include "words/compiled_format.h"
#include "words/trie.h"
#include "words/word_list.h"

#include <atomic>
#include <mutex>

namespace cwh {

/// The bytes behind a WordList. A section is checked on first use, both against its checksum and for values
/// that would cause out-of-bounds reads.
class CompiledList {
public:
    CompiledList(std::string_view bytes, Recompile rebuild);
    CompiledList(const std::filesystem::path& path, Recompile rebuild);

    std::string_view note() const { return bytes_.substr(sizeof(CompiledHeader), header_.noteSize); }
    const Alphabet& alphabet() const { return alphabet_; }
    int size() const { return size_; }
    int maxLength() const { return maxLength_; }
    int countOfLength(int length) const;

    const LengthIndex& ofLength(int length) const;
    std::string_view display(WordId id) const;
    Trie trie() const;

private:
    void readHeader();
    std::string_view section(int number) const;
    std::string_view verified(int number) const;
    bool isValid(int number, std::string_view bytes) const;
    LengthIndex indexOver(int length, std::string_view bytes) const;
    const CompiledList& rebuilt() const;

    std::optional<MappedFile> file_;
    std::vector<BitBlock> memory_;
    std::string_view bytes_;
    Recompile rebuild_;

    CompiledHeader header_{};
    Alphabet alphabet_;
    int size_ = 0;
    int maxLength_ = 0;

    /// Guards the members below. Once a section's `ready_` is set, its elements are final and need no lock.
    mutable std::mutex mutex_;
    mutable std::array<std::atomic<bool>, sectionCount> ready_{};
    mutable std::array<std::string_view, sectionCount> sections_;
    mutable std::array<LengthIndex, maxWordLength + 1> indexes_;
    mutable bool triedRebuild_ = false;
    mutable std::unique_ptr<const CompiledList> rebuilt_;
};

} // namespace cwh
