cwh_tests(base)
