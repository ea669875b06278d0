cwh_tests(cli USES cwh_cli cwh_scan NEEDS cwh crossword-helper)
