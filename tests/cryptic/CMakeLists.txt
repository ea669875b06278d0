cwh_tests(cryptic USES cwh_cryptic cwh_storage NEEDS dictionary)
target_sources(test_cryptic PRIVATE ../meanings/small_meanings.cpp)
