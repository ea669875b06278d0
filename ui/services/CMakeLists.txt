cwh_library(services QT USES cwh_solving cwh_storage cwh_library Qt6::Gui)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM name)
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
  add_custom_command(
    OUTPUT "${compiled}"
    COMMAND Qt6::lrelease -silent "${translation}" -qm "${compiled}"
    DEPENDS "${translation}"
    VERBATIM)
  qt_add_resources(cwh_services ${name} PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
endforeach()
