cwh_tests(board USES cwh_board)
