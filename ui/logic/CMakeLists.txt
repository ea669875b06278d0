cwh_library(logic_tab QT USES cwh_model cwh_kit)
