cwh_tests(window USES cwh_window_support cwh_cli NEEDS cwh)
target_sources(test_window PRIVATE ../../cli/run_cwh.cpp)
