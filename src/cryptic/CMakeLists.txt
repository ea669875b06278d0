cwh_library(cryptic ENGINE USES cwh_words cwh_meanings cwh_clues)
