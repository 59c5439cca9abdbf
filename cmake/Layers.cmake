# The harness's layers from check down, each a library that links only those below it. They need fmt
# and nothing else, as other projects build them too.

# Most of a file's cost, to the compiler and to clang-tidy, is the standard headers and their templates.
# So many files are compiled as one unit. tools/relink.py compiles the system under test again, so
# that stays apart.
function(flipcheck_compile_together target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "/sut/[^/]+$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${FLIPCHECK_UNITY} UNITY_BUILD_BATCH_SIZE 36)
endfunction()

# flipcheck_layer(NAME LIBRARIES...): the library flipcheck_NAME, from harness/NAME/, without
# the files that match `left_out`.
function(flipcheck_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS harness/${name}/*.cpp)
  # These are compiled into users' programs.
  list(FILTER sources EXCLUDE REGEX "/harness/(builtin/kernel/driver|check/mains)/")
  if(left_out)
    list(FILTER sources EXCLUDE REGEX "/harness/(${left_out})[^/]*$")
  endif()
  add_library(flipcheck_${name} STATIC ${sources})
  flipcheck_compile_together(flipcheck_${name})
  target_link_libraries(flipcheck_${name} PUBLIC ${ARGN})
endfunction()

set(left_out "")

# For fuzzing services, where the shared fmt is not to be had.
option(FLIPCHECK_HEADER_ONLY_FMT "Compile fmt into the programs" OFF)
flipcheck_layer(base Threads::Threads
                $<IF:$<BOOL:${FLIPCHECK_HEADER_ONLY_FMT}>,fmt::fmt-header-only,fmt::fmt>)
target_include_directories(flipcheck_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(flipcheck_base PUBLIC cxx_std_20)
flipcheck_layer(engine flipcheck_base)
flipcheck_layer(input flipcheck_engine)
flipcheck_layer(shrink flipcheck_input)
flipcheck_layer(spec flipcheck_shrink)

# flipcheck::check. Users include <flipcheck/check.hpp>, and see none of the layers' own headers.
flipcheck_layer(check)
target_link_libraries(flipcheck_check PRIVATE flipcheck_spec)
target_include_directories(flipcheck_check PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/harness/check/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(flipcheck_check PUBLIC cxx_std_20)
set_target_properties(flipcheck_check PROPERTIES EXPORT_NAME check)
add_library(flipcheck::check ALIAS flipcheck_check)

set(check_layers base engine input shrink spec check)
list(TRANSFORM check_layers PREPEND flipcheck_)
if(NOT PROJECT_IS_TOP_LEVEL)
  foreach(layer IN LISTS check_layers)
    set_target_properties(${layer} PROPERTIES EXCLUDE_FROM_ALL ON)
    # A debug build should not try fewer cases. Nor should a fuzzer explore these layers: their
    # comparisons would crowd those of the user's code out of its table.
    target_compile_options(${layer} PRIVATE $<$<OR:$<CONFIG:>,$<CONFIG:Debug,None>>:-O1>
                           $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
  endforeach()
endif()
