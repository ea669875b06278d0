cwh_tests(vision USES cwh_vision)
set_tests_properties(vision/document_test PROPERTIES
                     ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/lsan-suppressions.txt")
