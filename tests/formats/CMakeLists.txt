cwh_tests(formats USES cwh_formats)
