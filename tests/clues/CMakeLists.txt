cwh_tests(clues USES cwh_clues)
