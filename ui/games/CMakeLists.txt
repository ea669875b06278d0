cwh_library(games QT USES cwh_model cwh_kit cwh_formats cwh_logic)
