cwh_tests(logic_tab USES cwh_window_support NEEDS dictionary)
