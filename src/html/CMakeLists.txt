cwh_library(html USES cwh_board Qt6::Core HIDES cwh_formats)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB parts CONFIGURE_DEPENDS "${resources}/html/*.html" "${resources}/html/*.css" "${resources}/html/*.js")
qt_add_resources(cwh_html html PREFIX / BASE "${resources}" FILES ${parts})
