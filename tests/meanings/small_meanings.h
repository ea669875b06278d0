#pragma once

#include "meanings/meanings.h"
#include "words/word_list.h"

namespace cwh::test {

/// A few words about greetings, pets and ice, all with one score.
WordList smallWords();
/// Their compiled meanings.
std::string smallMeaningsFile();
/// Reads from an exact-size copy of the bytes, so that a sanitizer catches any read outside them.
Meanings meaningsIn(std::string_view bytes);

} // namespace cwh::test
