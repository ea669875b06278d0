option(CWH_WERROR "Treat warnings as errors" OFF)
if(DEFINED ENV{CWH_WERROR})
  # An option's default counts only in a new build folder.
  set_property(CACHE CWH_WERROR PROPERTY VALUE "$ENV{CWH_WERROR}")
endif()
set(CWH_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

# The build tree has the shape of an installed one, so the programs find their data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CWH_DATA_DIR "${PROJECT_BINARY_DIR}/share/crossword-helper")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-psabi
                      $<$<BOOL:${CWH_WERROR}>:-Werror>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # A false alarm about assigning a short string, when optimising (GCC bug 105329).
  add_compile_options($<$<NOT:$<CONFIG:Debug>>:-Wno-restrict>)
endif()

if(CWH_SANITIZE)
  add_compile_options(-fsanitize=${CWH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CWH_SANITIZE})
endif()

function(cwh_add_folders)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# cwh_library(NAME [ENGINE] [QT] [USES target...] [HIDES target...])
# Makes the current folder and those in it, less its main.cpp, the static library cwh_NAME.
# An ENGINE is optimised even in a debug build, because its tests search large spaces. QT runs moc and uic.
function(cwh_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ENGINE;QT" "" "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.ui)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(cwh_${name} STATIC ${sources})
  # A header is named from the top of its own tree, so that nothing in src/ can even see ui/.
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH tree)
  target_include_directories(cwh_${name} PUBLIC "${tree}")
  target_link_libraries(cwh_${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
  if(arg_ENGINE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CWH_SANITIZE)
    # GCC takes minutes to optimise instrumented code fully.
    target_compile_options(cwh_${name} PRIVATE -Og)
  elseif(arg_ENGINE AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(cwh_${name} PRIVATE $<$<CONFIG:Debug>:-O2>)
  endif()
  if(arg_QT)
    set_target_properties(cwh_${name} PROPERTIES AUTOMOC ON AUTOUIC ON)
  endif()
endfunction()

# cwh_tests(NAME [USES target...] [NEEDS target...])
# Makes the current folder the program test_NAME, with one CTest entry for each *_test.cpp in it.
function(cwh_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;NEEDS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE cwh_test_support ${arg_USES})
  set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Optimising a test takes longer than running it.
    target_compile_options(test_${name} PRIVATE -O0)
  endif()
  if(arg_NEEDS)
    add_dependencies(test_${name} ${arg_NEEDS})
  endif()
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME ${name}/${suite} COMMAND test_${name} ${suite})
  endforeach()
endfunction()

# cwh_python_test(NAME FOLDER [VARIABLE=value...])
# Runs NAME_test.py of the current folder, with the modules of FOLDER on its path and the variables set.
function(cwh_python_test name folder)
  find_package(Python3 3.11 COMPONENTS Interpreter)
  if(Python3_FOUND)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME group)
    add_test(NAME ${group}/${name}_test COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py")
    set_tests_properties(${group}/${name}_test PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/${folder};${ARGN}")
  endif()
endfunction()
