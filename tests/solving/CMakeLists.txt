cwh_tests(solving USES cwh_solving cwh_cli)
target_sources(test_solving PRIVATE ../meanings/small_meanings.cpp)
