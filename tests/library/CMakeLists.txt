cwh_tests(library USES cwh_library NEEDS cwh)
