# flipcheck_add_checks(NAME SOURCE... [LIBRARIES TARGET...] [ARGUMENTS WORD...]) builds the FLIPCHECK
# declarations of the sources as NAME, a CTest test that runs with those arguments; NAME_fuzz, a
# libFuzzer target; and NAME_bench, a benchmark.
# The global property FLIPCHECK_MAINS names the folder that holds their main files.
include(CheckCXXSourceCompiles)

# It is a macro because enable_testing() has no effect inside a function.
macro(flipcheck_add_checks)
  enable_testing()
  _flipcheck_add_checks(${ARGV})
endmacro()

function(_flipcheck_add_checks name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "LIBRARIES;ARGUMENTS")
  if(NOT TARGET flipcheck::check)
    message(FATAL_ERROR "flipcheck_add_checks needs the fmt library. On Debian, install libfmt-dev.")
  elseif(NOT given_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "flipcheck_add_checks(${name}) needs the sources that hold its checks.")
  endif()

  _flipcheck_add_program(${name} test)
  add_test(NAME ${name} COMMAND ${name} ${given_ARGUMENTS})

  _flipcheck_find_fuzzer(engine options)
  if(engine)
    _flipcheck_add_program(${name}_fuzz fuzz ${engine} ${options})
    target_compile_options(${name}_fuzz PRIVATE ${options})
  else()
    message(STATUS "flipcheck: ${name}_fuzz is left out, as it needs clang with libFuzzer")
  endif()

  if(NOT TARGET benchmark::benchmark)
    find_package(benchmark QUIET)
  endif()
  if(TARGET benchmark::benchmark)
    _flipcheck_add_program(${name}_bench bench benchmark::benchmark)
    # With no build type there is no optimisation, and the times would say little.
    target_compile_options(${name}_bench PRIVATE $<$<CONFIG:>:-O2>)
  else()
    message(STATUS "flipcheck: ${name}_bench is left out, as it needs Google Benchmark")
  endif()
endfunction()

# It takes the sources and the libraries from its caller's variables.
function(_flipcheck_add_program target main)
  get_property(mains GLOBAL PROPERTY FLIPCHECK_MAINS)
  add_executable(${target} ${given_UNPARSED_ARGUMENTS} ${mains}/${main}.cpp)
  target_link_libraries(${target} PRIVATE flipcheck::check ${given_LIBRARIES} ${ARGN})
endfunction()

# A fuzzing service names its engine in LIB_FUZZING_ENGINE, and its sanitizers in CXXFLAGS.
function(_flipcheck_find_fuzzer engine options)
  set(${engine} "" PARENT_SCOPE)
  set(${options} "" PARENT_SCOPE)
  set(LIB_FUZZING_ENGINE "$ENV{LIB_FUZZING_ENGINE}" CACHE STRING "The engine (default: libFuzzer)")
  if(LIB_FUZZING_ENGINE)
    separate_arguments(words UNIX_COMMAND "${LIB_FUZZING_ENGINE}")
    set(${engine} ${words} PARENT_SCOPE)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer,address,undefined)
    check_cxx_source_compiles(
      "extern \"C\" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }"
      FLIPCHECK_HAS_LIBFUZZER)
    if(FLIPCHECK_HAS_LIBFUZZER)
      set(${engine} ${CMAKE_REQUIRED_FLAGS} PARENT_SCOPE)
      set(${options} ${CMAKE_REQUIRED_FLAGS} -fno-sanitize-recover=all -g -O1 PARENT_SCOPE)
    endif()
  endif()
endfunction()
