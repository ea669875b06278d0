set(fuzzed cwh_clues cwh_formats cwh_logic)
cwh_tests(fuzz USES ${fuzzed})

if(CWH_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer fuzzer/main.cpp targets.cpp)
  target_include_directories(fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(fuzzer PRIVATE ${fuzzed})
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
