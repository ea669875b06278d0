cwh_library(scan ENGINE USES cwh_formats cwh_logic)
