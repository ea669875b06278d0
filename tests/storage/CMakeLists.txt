cwh_tests(storage USES cwh_storage NEEDS dictionary)
