cwh_tests(recall USES cwh_recall cwh_solving cwh_cli NEEDS dictionary)
target_sources(test_recall PRIVATE ../meanings/small_meanings.cpp ../solving/small_puzzle.cpp)
