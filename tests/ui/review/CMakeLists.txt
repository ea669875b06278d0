cwh_tests(review USES cwh_window_support NEEDS dictionary)
if(CWH_SCAN)
  add_dependencies(test_review cwh-scan)
endif()
