# The programs look for their data in ../share/crossword-helper, so the tree may be moved anywhere.
install(TARGETS cwh crossword-helper RUNTIME DESTINATION bin)
if(CWH_SCAN)
  install(TARGETS cwh-scan RUNTIME DESTINATION libexec/crossword-helper)
endif()
add_custom_target(installable DEPENDS cwh crossword-helper)
install(DIRECTORY "${CWH_DATA_DIR}" DESTINATION share)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY dictionaries/licences DESTINATION "${CMAKE_INSTALL_DOCDIR}/dictionaries")

# Debian looks for all of a package's licences in one file.
file(READ LICENSE copyright)
file(GLOB licences CONFIGURE_DEPENDS dictionaries/licences/*)
foreach(licence IN LISTS licences)
  cmake_path(GET licence STEM source)
  file(READ "${licence}" terms)
  string(APPEND copyright "\n\n==== Dictionary data: ${source} ====\n\n${terms}")
endforeach()
string(APPEND copyright "\n\n==== Linked library: Gumbo ====\n\nCopyright 2010 Google Inc. "
       "Licensed under the Apache License, Version 2.0: see /usr/share/common-licenses/Apache-2.0.\n")
file(WRITE "${PROJECT_BINARY_DIR}/copyright" "${copyright}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE ${licences})
install(FILES "${PROJECT_BINARY_DIR}/copyright" TYPE DOC)

if(UNIX)
  set(man_page "${PROJECT_BINARY_DIR}/cwh.1")
  add_custom_command(
    OUTPUT "${man_page}"
    COMMAND "${CMAKE_COMMAND}" "-DCWH=$<TARGET_FILE:cwh>" "-DVERSION=${PROJECT_VERSION}" "-DOUTPUT=${man_page}"
            -P "${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake"
    DEPENDS cwh "${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake" resources/unix/cwh.1.in
    COMMENT "Writing the man page"
    VERBATIM)
  add_custom_target(man_page ALL DEPENDS "${man_page}")
  add_dependencies(installable man_page)
  install(FILES "${man_page}" resources/unix/crossword-helper.1 DESTINATION share/man/man1)
  install(FILES resources/unix/cwh.bash DESTINATION share/bash-completion/completions RENAME cwh)
endif()

if(UNIX AND NOT APPLE)
  set(id org.crosswordhelper.CrosswordHelper)
  install(FILES resources/unix/${id}.desktop DESTINATION share/applications)
  install(FILES resources/unix/${id}.metainfo.xml DESTINATION share/metainfo)
  install(FILES resources/unix/mime-types.xml DESTINATION share/mime/packages RENAME ${id}.xml)
  install(FILES resources/icons/crossword-helper.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME crossword-helper)
set(CPACK_PACKAGE_CONTACT "The Crossword Helper authors")
set(CPACK_PACKAGE_DESCRIPTION "Search for words by pattern or by clue, get hints, fill grids and print puzzles.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts are loaded while running, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
if(CWH_SCAN)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", tesseract-ocr-eng")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
