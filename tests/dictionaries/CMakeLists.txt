find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME dictionaries/editorial_test
           COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/editorial_test.py")
  set_tests_properties(dictionaries/editorial_test
                       PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/dictionaries")
endif()
