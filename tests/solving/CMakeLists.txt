cwh_tests(solving USES cwh_solving)
target_sources(test_solving PRIVATE ../meanings/small_meanings.cpp)
