#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

namespace cwh::test {

/// A few words about greetings, pets and ice, all with one score.
WordList smallWords();
/// Their compiled meanings.
std::string smallMeaningsFile();
/// Over an exact copy of the bytes, so that a sanitizer sees any read outside them.
Meanings meaningsIn(std::string_view bytes);

} // namespace cwh::test
