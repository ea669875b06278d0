cmake_minimum_required(VERSION 3.25)
project(CrosswordHelper VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solve and make crosswords, offline")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(CTest)
set(CMAKE_INSTALL_DOCDIR share/doc/crossword-helper CACHE PATH "Where the manual goes")
include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# Lowest floor first; docs/architecture.md says what each may use.
cwh_add_folders(
  src/base src/words src/board src/logic
  src/meanings src/fill src/formats
  src/clues src/html src/layout
  src/storage src/cryptic src/recall src/scan
  src/solving src/library dictionaries src/cli
  ui/services ui/kit ui/model ui/crossword ui/print ui/games ui/review ui/app)
if(CWH_SCAN)
  cwh_add_folders(src/vision)
  add_dependencies(cwh cwh-scan)
  add_dependencies(crossword-helper cwh-scan)
endif()

include(cmake/Install.cmake)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
