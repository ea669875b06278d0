#include "words/word_list.h"

#include "words/compile.h"
#include "words/image.h"

namespace cwh {

WordList::WordList() : WordList(compileList({})) {}

WordList::WordList(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

WordList WordList::fromImage(std::string_view image, RebuildImage rebuild) {
    return WordList(std::make_shared<const Image>(image, std::move(rebuild)));
}

WordList WordList::fromFile(const std::filesystem::path& path, RebuildImage rebuild) {
    return WordList(std::make_shared<const Image>(path, std::move(rebuild)));
}

std::string_view WordList::note() const {
    return image_->note();
}

int WordList::size() const {
    return image_->size();
}

const Alphabet& WordList::alphabet() const {
    return image_->alphabet();
}

int WordList::maxLength() const {
    return image_->maxLength();
}

int WordList::countOfLength(int length) const {
    return image_->countOfLength(length);
}

const LengthIndex& WordList::ofLength(int length) const {
    return image_->ofLength(length);
}

std::optional<WordId> WordList::find(std::string_view word) const {
    const auto symbols = alphabet().encode(word);
    return symbols ? image_->trie().find(*symbols) : std::nullopt;
}

bool WordList::hasPrefix(std::string_view prefix) const {
    const auto symbols = alphabet().encode(prefix);
    return symbols && image_->trie().hasPrefix(*symbols);
}

std::vector<WordId> WordList::wordsFrom(std::span<const Symbol> rack) const {
    return image_->trie().wordsFrom(rack);
}

std::string WordList::gridForm(WordId id) const {
    return alphabet().decode(ofLength(id.length).word(id.index));
}

std::string WordList::display(WordId id) const {
    return std::string(displayView(id));
}

std::string_view WordList::displayView(WordId id) const {
    return image_->display(id);
}

int WordList::score(WordId id) const {
    return ofLength(id.length).scores[id.index];
}

WordFlags WordList::flags(WordId id) const {
    return ofLength(id.length).flags(id.index);
}

} // namespace cwh
