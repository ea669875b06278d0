cwh_library(formats USES cwh_board Qt6::Core)
