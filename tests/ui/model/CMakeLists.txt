cwh_tests(model USES cwh_model)
