cwh_library(solving ENGINE USES cwh_clues cwh_cryptic cwh_recall cwh_fill HIDES cwh_formats)
