#include "words/word_list.h"

#include "words/compile.h"
#include "words/compiled_list.h"

namespace cwh {

WordList::WordList() : WordList(compileList({})) {}

WordList::WordList(std::shared_ptr<const CompiledList> compiled) : compiled_(std::move(compiled)) {}

WordList WordList::fromBytes(std::string_view compiled, Recompile rebuild) {
    return WordList(std::make_shared<const CompiledList>(compiled, std::move(rebuild)));
}

WordList WordList::fromFile(const std::filesystem::path& path, Recompile rebuild) {
    return WordList(std::make_shared<const CompiledList>(path, std::move(rebuild)));
}

std::string_view WordList::note() const {
    return compiled_->note();
}

int WordList::size() const {
    return compiled_->size();
}

const Alphabet& WordList::alphabet() const {
    return compiled_->alphabet();
}

int WordList::maxLength() const {
    return compiled_->maxLength();
}

int WordList::countOfLength(int length) const {
    return compiled_->countOfLength(length);
}

const LengthIndex& WordList::ofLength(int length) const {
    return compiled_->ofLength(length);
}

std::optional<WordId> WordList::find(std::string_view word) const {
    const auto symbols = alphabet().encode(word);
    return symbols ? compiled_->trie().find(*symbols) : std::nullopt;
}

bool WordList::hasPrefix(std::string_view prefix) const {
    const auto symbols = alphabet().encode(prefix);
    return symbols && compiled_->trie().hasPrefix(*symbols);
}

std::vector<WordId> WordList::wordsFrom(std::span<const Symbol> rack) const {
    return compiled_->trie().wordsFrom(rack);
}

std::string WordList::gridForm(WordId id) const {
    return alphabet().decode(ofLength(id.length).word(id.index));
}

std::string WordList::display(WordId id) const {
    return std::string(displayView(id));
}

std::string_view WordList::displayView(WordId id) const {
    return compiled_->display(id);
}

int WordList::score(WordId id) const {
    return ofLength(id.length).scores[id.index];
}

WordFlags WordList::flags(WordId id) const {
    return ofLength(id.length).flags(id.index);
}

} // namespace cwh
