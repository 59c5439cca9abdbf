# The harness's layers, each a library that links only those below it, and the flipcheck command.
find_package(fmt REQUIRED)

# Most of a file's cost, to the compiler and to clang-tidy, is the standard headers. So each folder
# is compiled as one unit. tools/relink.py compiles the system under test again, so that stays apart.
function(flipcheck_compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/(sut|generated)/[^/]+$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# flipcheck_layer(NAME LIBRARIES...): the library flipcheck_NAME, from harness/NAME/.
function(flipcheck_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS harness/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/harness/builtin/kernel/driver/")
  if(NOT FLIPCHECK_COMMAND)
    list(FILTER sources EXCLUDE REGEX "/harness/(${for_the_command_only})[^/]*$")
  endif()
  add_library(flipcheck_${name} STATIC ${sources})
  flipcheck_compile_by_folder(flipcheck_${name})
  target_link_libraries(flipcheck_${name} PUBLIC ${ARGN})
endfunction()

# The fuzzers need none of these, nor their libraries.
set(for_the_command_only "report/(html|json|junit)_|builtin/(package|kernel)/|stress/unreached")

# For fuzzing services, where the shared fmt is not to be had.
option(FLIPCHECK_HEADER_ONLY_FMT "Compile fmt into the programs" OFF)
flipcheck_layer(base Threads::Threads
                $<IF:$<BOOL:${FLIPCHECK_HEADER_ONLY_FMT}>,fmt::fmt-header-only,fmt::fmt>)
target_sources(flipcheck_base PRIVATE ${generated}/resources.cpp)
set_source_files_properties(${generated}/resources.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
add_dependencies(flipcheck_base flipcheck_resources)
target_include_directories(flipcheck_base PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_compile_features(flipcheck_base PUBLIC cxx_std_20)

flipcheck_layer(engine flipcheck_base)
flipcheck_layer(input flipcheck_engine)
flipcheck_layer(shrink flipcheck_input)
flipcheck_layer(spec flipcheck_shrink)
flipcheck_layer(infer flipcheck_shrink)
flipcheck_layer(process flipcheck_base)
flipcheck_layer(toolchain flipcheck_process flipcheck_engine)
flipcheck_layer(stress flipcheck_toolchain)
flipcheck_layer(report flipcheck_stress)
flipcheck_layer(builtin flipcheck_report flipcheck::impl flipcheck::reference)
add_library(flipcheck_harness INTERFACE)
target_link_libraries(flipcheck_harness INTERFACE flipcheck_builtin flipcheck_spec flipcheck_infer)

# These are large, and optimising them under sanitizers takes longer than a short fuzzing run.
if(FLIPCHECK_FUZZERS)
  foreach(layer process toolchain engine stress report)
    target_compile_options(flipcheck_${layer} PRIVATE -O0)
  endforeach()
endif()

if(NOT FLIPCHECK_COMMAND)
  return()
endif()

foreach(package CLI11 nlohmann_json pugixml tomlplusplus yaml-cpp)
  find_package(${package} REQUIRED)
endforeach()
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(flipcheck_stress PUBLIC nlohmann_json::nlohmann_json)
target_link_libraries(flipcheck_report PUBLIC pugixml::pugixml)
# Debian's CMake package of libzip insists on its command-line tools.
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
target_include_directories(flipcheck_builtin SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
target_link_libraries(flipcheck_builtin PRIVATE ${yaml} ${LIBZIP_LIBRARY})
flipcheck_layer(generator flipcheck_stress flipcheck_infer)
flipcheck_layer(problem flipcheck_generator flipcheck_report flipcheck_spec flipcheck_infer)
find_library(INIH_LIBRARY inih REQUIRED)
target_link_libraries(flipcheck_problem PRIVATE ${yaml} tomlplusplus::tomlplusplus ${INIH_LIBRARY})
target_link_libraries(flipcheck_harness INTERFACE flipcheck_problem)

flipcheck_layer(cli flipcheck_harness)
target_link_libraries(flipcheck_cli PRIVATE CLI11::CLI11)
set_source_files_properties(harness/cli/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(flipcheck_cli PRIVATE FLIPCHECK_VERSION="${PROJECT_VERSION}")
# No time is spent in these, and their libraries are slow to optimise. Any less would slow the
# other layers too, as the linker may take these copies of inline functions.
foreach(layer cli report)
  target_compile_options(flipcheck_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

file(CONFIGURE OUTPUT ${generated}/command.cpp CONTENT "// main() is in flipcheck_cli.\n")
add_executable(flipcheck ${generated}/command.cpp)
target_link_libraries(flipcheck PRIVATE flipcheck_cli)

# The manual page and the completions. A cross build cannot run the program that writes them.
if(NOT CMAKE_CROSSCOMPILING)
  foreach(form man bash zsh)
    add_custom_command(TARGET flipcheck POST_BUILD
                       COMMAND flipcheck describe ${form} > ${generated}/flipcheck.${form})
  endforeach()
endif()
