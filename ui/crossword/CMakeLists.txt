cwh_library(crossword QT USES cwh_model cwh_kit)
