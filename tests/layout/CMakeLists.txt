cwh_tests(layout USES cwh_layout cwh_storage NEEDS dictionary)
