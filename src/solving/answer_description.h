#pragma once

#include "solving/knowledge.h"

// What hints say about an answer without giving it away. Clues are plain text.
namespace cwh {

struct DescribedAnswer {
    /// The display form, such as "ice cream". Empty if unknown.
    std::string display;
    std::string gridForm;
    std::string clue;
    /// The clue's enumeration, such as "3,5"; often empty.
    std::string enumeration;
};

struct AnswerKind {
    struct Form {
        PartOfSpeech part = PartOfSpeech::Noun;
        /// As the dictionary names it: "plural", "past tense". Empty for a base form.
        std::string inflection;
        bool operator==(const Form&) const = default;
    };

    /// More than one if the clue is ambiguous.
    std::vector<Form> forms;
    /// 0 if unknown.
    int words = 0;

    bool empty() const { return forms.empty() && words == 0; }
};

AnswerKind describeKind(const DescribedAnswer& answer, const Definitions& definitions,
                        const Meanings& meanings);

struct AnswerMeaning {
    /// A definition or a cue, with the forms of the answer blanked out. Empty if it would still reveal the
    /// answer.
    std::string text;
    std::vector<std::string> synonyms;
    /// The answer's inflection relative to the defined word, as in AnswerKind.
    std::string inflection;
    bool isCue = false;
    /// The text is one of the library's clues.
    bool isPastClue = false;

    bool empty() const { return text.empty() && synonyms.empty(); }
};

/// The sense or cue that best fits the clue. Empty if none fits, or if those that fit only repeat the clue.
AnswerMeaning describeMeaning(const DescribedAnswer& answer, const Definitions& definitions,
                              const Meanings& meanings);

/// The answer's commonest past clue that says something new, and does not show it. Empty if there is none.
AnswerMeaning recallMeaning(const DescribedAnswer& answer, const Knowledge& knowledge);

} // namespace cwh
