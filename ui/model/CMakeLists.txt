cwh_library(model QT USES cwh_words cwh_board cwh_logic cwh_fill cwh_solving cwh_formats cwh_storage Qt6::Gui)
