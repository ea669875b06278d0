cwh_library(print USES cwh_board cwh_formats Qt6::Widgets Qt6::Svg)
