cwh_library(test_support USES cwh_base Qt6::Test)
target_compile_definitions(cwh_test_support PRIVATE CWH_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_sources(cwh_test_support PRIVATE main.cpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
