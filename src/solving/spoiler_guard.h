#pragma once

#include "meanings/definitions.h"

#include <set>

namespace cwh {

/// Keeps an answer, and the forms of its words, out of a hint. The definitions must outlive it.
class SpoilerGuard {
public:
    /// `spellings` holds the answer's display form and its base word.
    SpoilerGuard(std::string gridForm, std::string_view spellings, const Definitions& definitions);

    /// Whether the text contains a form of the answer, or its letters inside another word.
    bool spoils(std::string_view text) const;
    /// Replaces each form of the answer with "___". Empty if its letters would still show.
    std::string blanked(std::string_view text) const;

private:
    bool isForm(const std::string& word) const;
    bool showsLetters(std::string_view text) const;
    /// The word, and those from which it may be inflected or derived.
    std::set<std::string> rootsOf(const std::string& word) const;

    std::string answer_;
    const Definitions& definitions_;
    std::set<std::string> roots_;
};

} // namespace cwh
