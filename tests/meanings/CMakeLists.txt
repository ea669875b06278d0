cwh_tests(meanings USES cwh_meanings)
