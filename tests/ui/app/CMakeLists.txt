cwh_tests(window USES cwh_window_support NEEDS dictionary)
