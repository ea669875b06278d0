cwh_library(cryptic ENGINE USES cwh_words)
