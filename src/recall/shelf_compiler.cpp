#include "recall/shelf_compiler.h"

#include "base/parallel.h"
#include "base/spelling.h"
#include "base/text.h"
#include "meanings/cue_words.h"
#include "recall/clue_keys.h"
#include "recall/shelf_format.h"
#include "words/compiled_format.h"
#include "words/entry.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace cwh {
namespace {

struct ShelvedClue {
    const PastClue* clue = nullptr;
    std::string gridForm;
    int length = 0;
    ClueKeys keys;
    std::vector<CueWord> words;
};

/// Also puts each answer in accentedForm().
std::vector<ShelvedClue> readInOrder(std::vector<PastClue>& clues, const Meanings& meanings) {
    std::vector<ShelvedClue> read(clues.size());
    forEachInParallel(static_cast<int>(clues.size()), {}, [&](int index) {
        PastClue& clue = clues[index];
        clue.answer = accentedForm(clue.answer);
        const std::string letters = gridForm(clue.answer);
        const std::vector<ClueWord> words = wordsOfClue(clue.text, meanings);
        read[index] = {&clue, letters, symbolCount(letters), keysOf(clue.text, words, meanings),
                       cueWordsOf(words, meanings)};
    });
    std::erase_if(read, [](const ShelvedClue& one) { return one.length == 0 || one.length > maxWordLength; });
    std::ranges::sort(read, {}, [](const ShelvedClue& one) {
        return std::tuple(one.length, std::string_view(one.gridForm), std::string_view(one.clue->answer),
                          one.clue);
    });
    return read;
}

class ShelfWriter {
public:
    /// The clue must outlive the writer.
    void add(const ShelvedClue& shelved) {
        const auto number = static_cast<std::uint32_t>(records_.size());
        const PastClue& clue = *shelved.clue;
        std::vector<std::string_view>& answers = lines(ShelfTable::Answers);
        if (answers.empty() || answers.back() != clue.answer) {
            answers.emplace_back(clue.answer);
            lines(ShelfTable::GridForms).emplace_back(shelved.gridForm);
            firstClues_.push_back(number);
        }
        records_.push_back({shelved.keys.wording, static_cast<std::uint32_t>(answers.size() - 1),
                            countInBatch(clue), static_cast<std::uint32_t>(shelved.keys.words.size())});
        lines(ShelfTable::Texts).emplace_back(clue.text);
        lines(ShelfTable::Words).push_back(packedBytes(shelved.words));
        postings_.push_back({static_cast<std::uint32_t>(shelved.keys.wording), number});
        for (const std::uint32_t key : shelved.keys.words)
            postings_.push_back({key, number});
    }

    std::string finish() && {
        firstClues_.push_back(static_cast<std::uint32_t>(records_.size()));
        std::sort(postings_.begin(), postings_.end());
        lines(ShelfTable::FirstClues) = {packedBytes(firstClues_)};
        lines(ShelfTable::Records) = {packedBytes(records_)};
        lines(ShelfTable::Postings) = {packedBytes(postings_)};
        lines(ShelfTable::Batches) = {packedBytes(batches_)};
        std::string bytes(shelfSignature);
        for (const std::vector<std::string_view>& table : tables_)
            LineTable::append(bytes, table);
        return bytes;
    }

private:
    std::vector<std::string_view>& lines(ShelfTable table) {
        return tables_[static_cast<std::size_t>(table)];
    }

    /// Returns the batch's number.
    std::uint32_t countInBatch(const PastClue& clue) {
        const std::uint64_t id = checksumOf(fmt::format("{}\t{}\t{}", clue.file, clue.date, clue.source));
        const auto [known, isNew] = batchNumbers_.try_emplace(id, batches_.size());
        if (isNew) {
            batches_.push_back({id});
            lines(ShelfTable::Dates).emplace_back(clue.date);
            lines(ShelfTable::Sources).emplace_back(clue.source);
        }
        ++batches_[known->second].clues;
        return known->second;
    }

    std::array<std::vector<std::string_view>, static_cast<std::size_t>(ShelfTable::Count)> tables_;
    std::vector<std::uint32_t> firstClues_;
    std::vector<ClueRecord> records_;
    std::vector<Posting> postings_;
    std::vector<Batch> batches_;
    std::unordered_map<std::uint64_t, std::uint32_t> batchNumbers_;
};

} // namespace

std::string compileShelf(std::vector<PastClue> clues, const Meanings& meanings) {
    const std::vector<ShelvedClue> read = readInOrder(clues, meanings);
    ShelfWriter writer;
    for (const ShelvedClue& clue : read)
        writer.add(clue);
    return std::move(writer).finish();
}

std::uint64_t shelfVersion(const Meanings& meanings) {
    return checksumOf(shelfSignature) ^ checksumOf(meanings.line(MeaningTable::Terms));
}

} // namespace cwh
