cwh_library(clues ENGINE USES cwh_base)
