cwh_library(services QT USES cwh_solving cwh_storage Qt6::Gui)
