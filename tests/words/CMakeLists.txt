cwh_tests(words USES cwh_words)
