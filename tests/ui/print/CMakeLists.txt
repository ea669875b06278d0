cwh_tests(print USES cwh_window_support NEEDS cwh crossword-helper)
