cwh_tests(cryptic USES cwh_cryptic cwh_storage NEEDS dictionary)
