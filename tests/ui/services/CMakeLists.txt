cwh_tests(services USES cwh_window_support NEEDS dictionary)
