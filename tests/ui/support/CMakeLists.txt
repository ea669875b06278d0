# An object library, so that its main() is linked in place of the one without widgets.
add_library(cwh_window_support OBJECT main.cpp window_driver.cpp window_driver.h)
target_link_libraries(cwh_window_support PUBLIC cwh_app cwh_test_support)
