cwh_library(app QT USES cwh_crossword cwh_logic_tab cwh_print Qt6::PrintSupport)

add_executable(crossword-helper WIN32 main.cpp)
target_link_libraries(crossword-helper PRIVATE cwh_app)
add_dependencies(crossword-helper dictionary)

file(GLOB included_puzzles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/puzzles/*.ipuz")
file(MAKE_DIRECTORY "${CWH_DATA_DIR}/puzzles")
foreach(puzzle IN LISTS included_puzzles)
  configure_file("${puzzle}" "${CWH_DATA_DIR}/puzzles" COPYONLY)
endforeach()
