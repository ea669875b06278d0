#pragma once

#include "layout/build.h"
#include "words/answer_list.h"

// Vets a setter's answers for a style and size of grid, before any search.
namespace cwh {

struct EntryProblem {
    enum class Kind : std::uint8_t {
        /// `text` says how the list was read.
        Remark,
        NoLetters,
        BadBrackets,
        /// `text` is a symbol, such as &, that is read aloud but has no cell.
        DroppedSymbol,
        /// `number` is the line of the first.
        Repeated,
        /// `number` is the fewest cells allowed.
        TooShort,
        /// `number` is the most.
        TooLong,
        /// `text` is a letter that no word for the fill has, so that nothing could cross it.
        ForeignLetter,
        /// The fill chooses the entry opposite.
        Unpaired,
        /// Of the whole list: `number` entries need more rows than an American grid has.
        TooFewRows,
        /// Of the whole list, which has `number` entries; a criss-cross takes mostCrissCrossWords.
        TooManyWords,
        /// Of the whole list, for a criss-cross.
        NoWords,
        /// It shares no letter with the words in the criss-cross.
        CrossesNothing,
        NoRoom,
    };
    enum class Effect : std::uint8_t { Warning, LeftOut, Refusal };

    Kind kind = Kind::Remark;
    Effect effect = Effect::Warning;
    /// Its line is 0 for a problem of the whole list.
    ListedAnswer entry;
    /// The entry's cells.
    int length = 0;
    int number = 0;
    std::string text;
};

struct BuildPlan {
    BuildRequest request;
    /// One for each of the request's entries.
    std::vector<ListedAnswer> answers;
    /// By line.
    std::vector<EntryProblem> problems;

    bool isRefused() const;
};

/// Gives `request` the entries that can be used. An American grid must hold them all, so there a bad one is a
/// refusal; the other styles leave it out. Throws if the size is too small for the style.
BuildPlan planBuild(const AnswerList& list, BuildRequest request);

/// The text for naming an entry in a message: its spelling, cut short if it is very long.
std::string shortSpelling(const ListedAnswer& entry);

} // namespace cwh
