cmake_minimum_required(VERSION 3.21)
project(checks CXX)

if(FLIPCHECK_URL)
  include(FetchContent)
  FetchContent_Declare(flipcheck GIT_REPOSITORY ${FLIPCHECK_URL} GIT_TAG main)
  FetchContent_MakeAvailable(flipcheck)
else()
  find_package(flipcheck REQUIRED)
endif()

# gap, a CTest test; gap_fuzz, with clang; and gap_bench, with Google Benchmark.
flipcheck_add_checks(gap gap_check.cpp)
flipcheck_add_checks(fenwick fenwick_check.cpp)

find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(GTest_FOUND AND rapidcheck_FOUND)
  add_executable(gap_property gap_property.cpp)
  target_link_libraries(gap_property PRIVATE flipcheck::check rapidcheck GTest::gtest_main)
  add_test(NAME gap_property COMMAND gap_property)
endif()
