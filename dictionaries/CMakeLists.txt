add_executable(compile_dictionary compiler/main.cpp)
target_link_libraries(compile_dictionary PRIVATE cwh_meanings PkgConfig::zstd)
add_executable(sample_features EXCLUDE_FROM_ALL sampler/sample_features.cpp)
target_link_libraries(sample_features PRIVATE cwh_words cwh_clues)
add_executable(sample_recall EXCLUDE_FROM_ALL sampler/sample_recall.cpp)
target_link_libraries(sample_recall PRIVATE cwh_words cwh_recall)
add_executable(sample_cryptic EXCLUDE_FROM_ALL sampler/sample_cryptic.cpp)
target_link_libraries(sample_cryptic PRIVATE cwh_cryptic)
# Tools of the build and of the fitting scripts, so they stay out of bin/.
set_target_properties(compile_dictionary sample_features sample_recall sample_cryptic
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# src/storage/locations.h has the same names.
set(compiled "${CWH_DATA_DIR}/words.bin" "${CWH_DATA_DIR}/definitions.bin" "${CWH_DATA_DIR}/meanings.bin")
file(GLOB tables CONFIGURE_DEPENDS *.zst meanings/*.zst cryptic/*.tsv cryptic/*/*.tsv)
add_custom_command(
  OUTPUT ${compiled}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${CWH_DATA_DIR}"
  COMMAND compile_dictionary "${CMAKE_CURRENT_SOURCE_DIR}" ${compiled}
  DEPENDS compile_dictionary ${tables}
  COMMENT "Compiling the dictionary"
  VERBATIM)

file(GLOB licences CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" licences/*)
foreach(licence IN LISTS licences)
  add_custom_command(
    OUTPUT "${CWH_DATA_DIR}/${licence}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${licence}" "${CWH_DATA_DIR}/${licence}"
    DEPENDS "${licence}"
    COMMENT "Copying ${licence}"
    VERBATIM)
endforeach()
list(TRANSFORM licences PREPEND "${CWH_DATA_DIR}/")

add_custom_target(dictionary ALL DEPENDS ${compiled} ${licences})
