cwh_library(recall ENGINE USES cwh_clues)
