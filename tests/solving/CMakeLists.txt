cwh_tests(solving USES cwh_solving cwh_cli NEEDS dictionary)
target_sources(test_solving PRIVATE ../meanings/small_meanings.cpp)
