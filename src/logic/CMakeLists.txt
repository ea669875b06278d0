cwh_library(logic ENGINE USES cwh_base)
