cwh_library(games QT USES cwh_services cwh_kit cwh_formats cwh_logic cwh_scan)
