cwh_library(cli USES cwh_solving cwh_library cwh_storage Qt6::Core HIDES cwh_board cwh_fill cwh_formats cwh_html cwh_layout cwh_logic cwh_scan)

add_executable(cwh main.cpp)
target_link_libraries(cwh PRIVATE cwh_cli)
add_dependencies(cwh dictionary)
