cmake_minimum_required(VERSION 3.21)
project(flipcheck VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Checks a fast program against a naive one, and shrinks the failure")

# A project that fetches this one gets the libraries alone. Only flipcheck::check needs another: fmt.
option(FLIPCHECK_TOOL "Build the flipcheck command and the judge programs" ${PROJECT_IS_TOP_LEVEL})
option(FLIPCHECK_COMMAND "With FLIPCHECK_TOOL; off leaves only what the fuzzers need" ON)
option(FLIPCHECK_TESTS "Build the tests and properties (GoogleTest, RapidCheck)" OFF)
option(FLIPCHECK_BENCHMARKS "Build the benchmarks (Google Benchmark)" OFF)
option(FLIPCHECK_FUZZERS "Build the fuzz targets, with LIB_FUZZING_ENGINE or libFuzzer" OFF)
option(FLIPCHECK_PROVER "Build flipcheck-prove (LLVM, Z3)" OFF)
option(FLIPCHECK_UNITY "Compile many files as one unit; off shows a missing include" ON)
option(FLIPCHECK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${FLIPCHECK_WERROR}>:-Werror>)
  # g++ 12 reports overlapping copies inside std::string that are not there.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)
  # It takes the sources of a unity build for headers.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  # -O2, as on a judge. At -O3 the scalar table, which is a baseline, takes twice as long.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

include(GNUInstallDirs)
include(cmake/Libraries.cmake)

if(FLIPCHECK_TOOL)
  find_package(fmt REQUIRED)
elseif(NOT TARGET fmt::fmt)
  find_package(fmt QUIET)
endif()
if(TARGET fmt::fmt)
  include(cmake/Layers.cmake)
endif()
set_property(GLOBAL PROPERTY FLIPCHECK_MAINS ${PROJECT_SOURCE_DIR}/harness/check/mains)
include(cmake/AddChecks.cmake)

if(FLIPCHECK_TOOL)
  include(cmake/Problems.cmake)

  # The id, then the name of its header in impl/ and reference/ and its folder in harness/builtin/problems/.
  flipcheck_problem(othello othello)
  flipcheck_problem(uva220 othello)
  flipcheck_problem(replay replay)
  flipcheck_problem(yinyang yinyang)

  include(cmake/Generated.cmake)
  include(cmake/Harness.cmake)
endif()

if(FLIPCHECK_TESTS OR FLIPCHECK_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(FLIPCHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(props)
endif()
if(FLIPCHECK_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(FLIPCHECK_PROVER)
  add_subdirectory(prove)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
