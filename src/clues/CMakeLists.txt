cwh_library(clues ENGINE USES cwh_meanings cwh_board)
