# The harness library and the flipcheck command.
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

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

function(flipcheck_join variable property before after)
  get_property(items GLOBAL PROPERTY ${property})
  list(REMOVE_DUPLICATES items)
  list(TRANSFORM items REPLACE "^(.+)$" "${before}\\1${after}")
  list(JOIN items "" items)
  set(${variable} "${items}" PARENT_SCOPE)
endfunction()

flipcheck_join(problems flipcheck_problems " X(" ")")
file(CONFIGURE OUTPUT ${generated}/problem_list.hpp CONTENT
     "#pragma once\n#define FLIPCHECK_PROBLEMS(X)${problems}\n")
foreach(side impl reference)
  flipcheck_join(includes flipcheck_stems "#include \"${side}/" ".hpp\"\n")
  file(CONFIGURE OUTPUT ${generated}/${side}_headers.hpp CONTENT "#pragma once\n${includes}")
endforeach()

flipcheck_amalgamate(${PROJECT_SOURCE_DIR}/harness/builtin/kernel/driver/driver.cpp kernel/driver.cpp ON)
file(GLOB_RECURSE kept RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS corpus/* harness/*.css)
list(FILTER kept EXCLUDE REGEX "^corpus/fuzz/")
get_property(made GLOBAL PROPERTY flipcheck_made_resources)
list(TRANSFORM kept REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
list(TRANSFORM made REPLACE "^(.+)$" "\\1=${PROJECT_BINARY_DIR}/\\1")
set(manifest ${kept} ${made})
list(SORT manifest)
list(TRANSFORM manifest REPLACE "^[^=]+=(.+)$" "\\1" OUTPUT_VARIABLE resource_files)
list(JOIN manifest "\n" manifest)
file(CONFIGURE OUTPUT ${generated}/resources.txt CONTENT "${manifest}\n")
add_custom_command(
  OUTPUT ${generated}/resources.cpp
  COMMAND ${CMAKE_COMMAND} -DMANIFEST=${generated}/resources.txt -DOUTPUT=${generated}/resources.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${resource_files} ${generated}/resources.txt cmake/Embed.cmake
  VERBATIM)
# One target owns the generated files, or parallel Makefiles would write them twice at once.
add_custom_target(flipcheck_resources DEPENDS ${generated}/resources.cpp)

file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS harness/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS harness/cli/*.cpp)
list(FILTER harness_sources EXCLUDE REGEX "/harness/(cli|builtin/kernel/driver)/")
add_library(flipcheck_harness STATIC ${harness_sources} ${generated}/resources.cpp)
flipcheck_compile_by_folder(flipcheck_harness)
add_dependencies(flipcheck_harness flipcheck_resources)
target_include_directories(flipcheck_harness PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_link_libraries(flipcheck_harness PUBLIC flipcheck::impl flipcheck::reference)

# Where the shared fmt is not to be had: fuzzing services, and cross builds.
option(FLIPCHECK_HEADER_ONLY_FMT "Compile fmt into the programs" OFF)
if(FLIPCHECK_HEADER_ONLY_FMT)
  target_link_libraries(flipcheck_harness PUBLIC fmt::fmt-header-only)
else()
  target_link_libraries(flipcheck_harness PUBLIC fmt::fmt)
endif()

add_executable(flipcheck ${cli_sources})
flipcheck_compile_by_folder(flipcheck)
target_link_libraries(flipcheck PRIVATE flipcheck_harness CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(flipcheck PRIVATE FLIPCHECK_VERSION="${PROJECT_VERSION}")
# No time is spent in these files, and their libraries are slow to optimise.
target_compile_options(flipcheck PRIVATE $<$<CONFIG:Release>:-O1>)
