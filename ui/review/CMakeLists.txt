cwh_library(review QT USES cwh_crossword cwh_games)
