cwh_python_test(floors scripts/floors)
