cwh_tests(services USES cwh_services NEEDS dictionary)
