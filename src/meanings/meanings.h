#pragma once

#include "base/mapped_file.h"
#include "meanings/line_table.h"
#include "meanings/meaning_format.h"
#include "meanings/packed_array.h"
#include "meanings/word_vectors.h"

#include <memory>
#include <string_view>
#include <vector>

namespace cwh {

/// The data on English words for search by meaning. Copies share the data, and any thread may read it. Any id
/// is safe to pass: one that is out of range gives an empty result.
class Meanings {
public:
    /// Has no data.
    Meanings() = default;
    /// Reads the output of compileMeanings() in place; `owner` keeps the bytes alive. Throws if they are
    /// truncated or in another format. Other corruption only gives wrong ranks.
    Meanings(std::string_view bytes, std::shared_ptr<const void> owner);
    explicit Meanings(const std::shared_ptr<const MappedFile>& file);

    bool empty() const { return terms_.empty(); }
    std::size_t termCount() const { return terms_.size(); }
    std::size_t vectorCount() const { return vectors_.size() / packedVectorBytes; }

    /// May be noTerm.
    TermId find(std::string_view gridForm) const;
    std::string_view spelling(TermId id) const { return line(MeaningTable::Spellings, id); }
    Term term(TermId id) const { return terms_[id]; }
    /// The term's base word, or the term itself if it has none.
    TermId stem(TermId id) const { return term(id).base == noTerm ? id : term(id).base; }
    /// A PackedVector, or empty.
    std::string_view vector(TermId id) const {
        return id < vectorCount() ? vectors_.substr(id * packedVectorBytes, packedVectorBytes) : "";
    }
    /// Falls back to the stem's vector, since a rare inflection may have none.
    std::string_view vectorOrStems(TermId id) const { return vector(id < vectorCount() ? id : stem(id)); }
    PackedArray<CueWord> cues(TermId id) const;
    PackedArray<Link> links(MeaningTable table, std::uint32_t from) const;
    /// Whether the three words are a known trigram.
    bool hasTriple(TermId first, TermId middle, TermId last) const;

    /// The cosine of each sense's vector with the probe.
    std::vector<float> senseCosines(const Probe& probe) const;
    float senseCosine(std::uint32_t sense, const Probe& probe) const;

    /// Prefetches the term and its vector into the CPU cache.
    void prefetch(TermId id) const;
    /// The same for its senses. Call it some time after prefetch(), which loads their offsets.
    void prefetchSenses(TermId id) const;

    const LineTable& table(MeaningTable which) const { return tables_[static_cast<std::size_t>(which)]; }
    std::string_view line(MeaningTable which, std::uint32_t number = 0) const {
        return table(which).line(static_cast<int>(number));
    }

private:
    std::shared_ptr<const void> owner_;
    /// The owner, if it is a file.
    const MappedFile* file_ = nullptr;
    std::array<LineTable, static_cast<std::size_t>(MeaningTable::Count)> tables_;
    PackedArray<TermId> slots_;
    PackedArray<Term> terms_;
    std::string_view vectors_;
};

/// A term's weight by rarity: from near 0 for THE up to 1.
float informationIn(TermId id);

} // namespace cwh
