cwh_library(clues ENGINE USES cwh_base cwh_words cwh_board)
