cwh_tests(cli USES cwh_cli NEEDS cwh)
