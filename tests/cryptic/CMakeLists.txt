cwh_tests(cryptic USES cwh_cryptic)
