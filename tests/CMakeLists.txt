find_package(GTest REQUIRED)
# The system's comes first, as it is the one that has Debian's python3-yaml.
find_program(FLIPCHECK_PYTHON python3 HINTS /usr/bin REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS main.cpp */*_test.cpp)
add_executable(flipcheck_tests ${sources})
flipcheck_compile_together(flipcheck_tests)
target_link_libraries(flipcheck_tests PRIVATE flipcheck_fuzz_targets GTest::gtest)
target_compile_options(flipcheck_tests PRIVATE -O0)
target_compile_definitions(flipcheck_tests PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
gtest_discover_tests(flipcheck_tests PROPERTIES LABELS examples DISCOVERY_MODE PRE_TEST)

# Writes out corpus/*/wrong/ as sources, for the tests below and for people.
add_executable(write_solutions write_solutions.cpp)
target_link_libraries(write_solutions PRIVATE flipcheck_harness)

# These run the built programs as a user would. Those in slow/ are for `./dev full`.
foreach(folder commands slow)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    if(folder STREQUAL "slow")
      add_test(NAME ${folder}.${name} COMMAND ${FLIPCHECK_PYTHON} -B ${script} CONFIGURATIONS full)
    else()
      add_test(NAME ${folder}.${name} COMMAND ${FLIPCHECK_PYTHON} -B ${script})
    endif()
    set_tests_properties(${folder}.${name} PROPERTIES LABELS ${folder} TIMEOUT 3000 ENVIRONMENT
      "FLIPCHECK_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}:${PROJECT_SOURCE_DIR}/tools")
  endforeach()
endforeach()
