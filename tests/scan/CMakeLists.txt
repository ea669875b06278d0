cwh_tests(scan USES cwh_scan)
