cwh_library(layout ENGINE USES cwh_fill)
