cwh_library(vision ENGINE USES cwh_scan cwh_opencv Qt6::Gui HIDES Qt6::Pdf PkgConfig::tesseract)

set(resources "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(cwh_vision glyphs PREFIX / BASE "${resources}" FILES "${resources}/vision/glyphs.weights")

add_executable(cwh-scan main.cpp)
target_link_libraries(cwh-scan PRIVATE cwh_vision)
set_target_properties(cwh-scan PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/crossword-helper")
