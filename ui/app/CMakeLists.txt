cwh_library(app QT USES cwh_crossword cwh_games cwh_review cwh_print cwh_html cwh_layout Qt6::PrintSupport)

if(UNIX AND NOT APPLE AND Qt6_VERSION VERSION_LESS 6.5)
  # To ask the desktop whether it is dark.
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(cwh_app PUBLIC Qt6::DBus)
endif()

add_executable(crossword-helper WIN32 main.cpp)
target_link_libraries(crossword-helper PRIVATE cwh_app)
add_dependencies(crossword-helper dictionary)

file(GLOB included_puzzles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/puzzles/*.ipuz")
file(MAKE_DIRECTORY "${CWH_DATA_DIR}/puzzles")
foreach(puzzle IN LISTS included_puzzles)
  configure_file("${puzzle}" "${CWH_DATA_DIR}/puzzles" COPYONLY)
endforeach()
