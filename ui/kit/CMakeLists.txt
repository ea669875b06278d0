cwh_library(kit QT USES Qt6::Widgets Qt6::Svg)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB artwork CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/style.qss")
qt_add_resources(cwh_kit kit PREFIX / BASE "${resources}" FILES ${artwork})
