cwh_tests(clues USES cwh_clues)
target_sources(test_clues PRIVATE ../meanings/small_meanings.cpp)
