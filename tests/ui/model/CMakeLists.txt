cwh_tests(model USES cwh_model)

# The process that kill_test kills.
add_executable(endless_editor editor/main.cpp)
target_link_libraries(endless_editor PRIVATE cwh_model)
add_dependencies(test_model endless_editor)
