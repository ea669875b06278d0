cwh_tests(screenshots USES cwh_window_support NEEDS dictionary)
