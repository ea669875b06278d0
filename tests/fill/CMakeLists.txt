cwh_tests(fill USES cwh_fill cwh_storage NEEDS dictionary)
