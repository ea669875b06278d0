#pragma once

#include "cryptic/parse.h"
#include "solving/knowledge.h"
#include "words/pattern.h"

namespace cwh::cli {

struct ExplainedAnswer {
    /// In grid form.
    std::string word;
    /// Among the pattern's matches. Absent for a word that the user gave.
    std::optional<float> probability;
    Parse parse;
};

struct CrypticAnswers {
    std::vector<ExplainedAnswer> best;
    /// Something fits the pattern, even if the limit is 0.
    bool anyFits = false;
    std::vector<std::string> warnings;
};

/// The knowledge must have the cryptic style. A pattern with no blank is explained as it is, listed or not.
CrypticAnswers answerCryptic(std::string_view clue, const Pattern& pattern, const Knowledge& knowledge,
                             int limit);

} // namespace cwh::cli
