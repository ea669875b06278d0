cwh_tests(games USES cwh_window_support NEEDS dictionary)
