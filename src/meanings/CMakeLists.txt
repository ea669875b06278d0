cwh_library(meanings ENGINE USES cwh_words)
