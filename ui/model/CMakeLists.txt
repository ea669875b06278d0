cwh_library(model QT USES cwh_services cwh_formats cwh_layout cwh_scan)
