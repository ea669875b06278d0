cwh_tests(vision USES cwh_vision)
