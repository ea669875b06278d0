cwh_tests(logic USES cwh_logic)
