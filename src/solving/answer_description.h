#pragma once

#include "meanings/definitions.h"
#include "meanings/meanings.h"

// What hints say about an answer without giving it away. Clues are plain text.
namespace cwh {

struct DescribedAnswer {
    /// As it is written: "ice cream". Empty if that is not known.
    std::string display;
    std::string gridForm;
    std::string clue;
    /// The clue's own, such as "3,5"; often empty.
    std::string enumeration;
};

struct AnswerKind {
    struct Form {
        PartOfSpeech part = PartOfSpeech::Noun;
        /// As the dictionary names it: "plural", "past tense". Empty for a base form.
        std::string inflection;
        bool operator==(const Form&) const = default;
    };

    /// Several where the clue leaves the sense open.
    std::vector<Form> forms;
    /// 0 if that is not known.
    int words = 0;

    bool empty() const { return forms.empty() && words == 0; }
};

AnswerKind describeKind(const DescribedAnswer& answer, const Definitions& definitions,
                        const Meanings& meanings);

struct AnswerMeaning {
    /// A definition or a cue, with the forms of the answer blanked out. Empty if it would still give that
    /// away.
    std::string text;
    std::vector<std::string> synonyms;
    /// How the answer differs from the word that is defined, as in AnswerKind.
    std::string inflection;
    bool isCue = false;

    bool empty() const { return text.empty() && synonyms.empty(); }
};

/// The sense or cue that fits the clue best. Empty if nothing in the dictionary both fits it and adds to it.
AnswerMeaning describeMeaning(const DescribedAnswer& answer, const Definitions& definitions,
                              const Meanings& meanings);

} // namespace cwh
