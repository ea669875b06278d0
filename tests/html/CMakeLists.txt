cwh_tests(html USES cwh_html cwh_formats)

# The sanitizers cannot see into a browser, and web_page_test already runs the code that writes the page.
if(NOT CWH_SANITIZE)
  cwh_python_test(browser tests/html "CWH=$<TARGET_FILE:cwh>")
endif()
