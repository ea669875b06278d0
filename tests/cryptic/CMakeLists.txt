cwh_tests(cryptic USES cwh_solving)
target_sources(test_cryptic PRIVATE ../solving/small_puzzle.cpp)
