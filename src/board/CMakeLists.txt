cwh_library(board ENGINE USES cwh_base)
