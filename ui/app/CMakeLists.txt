cwh_library(app QT USES cwh_crossword cwh_logic_tab)

add_executable(crossword-helper WIN32 main.cpp)
target_link_libraries(crossword-helper PRIVATE cwh_app)
add_dependencies(crossword-helper dictionary)
