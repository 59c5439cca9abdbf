# The layers that only the flipcheck command needs, and the command. Layers.cmake has those below.

# The fuzzers need none of these, nor their libraries. Of stress/, they need only explanation.cpp.
if(NOT FLIPCHECK_COMMAND)
  set(left_out "report/([a-z]+_report|evidence_|output_)|builtin/(package/|kernel/|stress)|stress/[^e]")
endif()

add_library(flipcheck_embedded STATIC ${generated}/resources.cpp)
target_compile_options(flipcheck_embedded PRIVATE -Wno-overlength-strings)
target_include_directories(flipcheck_embedded PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(flipcheck_embedded PUBLIC flipcheck_base)
add_dependencies(flipcheck_embedded flipcheck_resources)

flipcheck_layer(infer flipcheck_shrink)
flipcheck_layer(process flipcheck_embedded)
flipcheck_layer(toolchain flipcheck_process flipcheck_engine)
find_package(nlohmann_json REQUIRED)
flipcheck_layer(stress flipcheck_toolchain nlohmann_json::nlohmann_json)
flipcheck_layer(report flipcheck_stress)
flipcheck_layer(builtin flipcheck_report flipcheck::impl flipcheck::reference)
add_library(flipcheck_harness INTERFACE)
target_link_libraries(flipcheck_harness INTERFACE flipcheck_builtin flipcheck_spec flipcheck_infer)

# These are large, and optimising them under sanitizers takes longer than a short fuzzing run.
if(FLIPCHECK_FUZZERS)
  foreach(layer process toolchain stress report)
    target_compile_options(flipcheck_${layer} PRIVATE -O0)
  endforeach()
  # The fuzz preset traces no comparisons, but the spec's keywords are found only through them.
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    target_compile_options(flipcheck_spec PRIVATE -fsanitize-coverage=trace-cmp)
  endif()
endif()

if(NOT FLIPCHECK_COMMAND)
  return()
endif()

foreach(package CLI11 pugixml tomlplusplus yaml-cpp)
  find_package(${package} REQUIRED)
endforeach()
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(flipcheck_report PUBLIC pugixml::pugixml)
# Debian's CMake package of libzip insists on its command-line tools.
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
target_include_directories(flipcheck_builtin SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
target_link_libraries(flipcheck_builtin PRIVATE ${yaml} ${LIBZIP_LIBRARY})
flipcheck_layer(generator flipcheck_stress flipcheck_infer)
flipcheck_layer(problem flipcheck_generator flipcheck_report flipcheck_spec flipcheck_infer)
find_library(INIH_LIBRARY inih REQUIRED)
find_path(INIH_INCLUDE_DIR ini.h REQUIRED)
target_include_directories(flipcheck_problem SYSTEM PRIVATE ${INIH_INCLUDE_DIR})
target_link_libraries(flipcheck_problem PRIVATE ${yaml} tomlplusplus::tomlplusplus ${INIH_LIBRARY})
target_link_libraries(flipcheck_harness INTERFACE flipcheck_problem)

flipcheck_layer(cli flipcheck_harness)
target_link_libraries(flipcheck_cli PRIVATE CLI11::CLI11)
set_source_files_properties(harness/cli/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(flipcheck_cli PRIVATE FLIPCHECK_VERSION="${PROJECT_VERSION}")
# Little time is spent in these, and they are slow to optimise. Any less would slow the
# other layers too, as the linker may take these copies of inline functions.
foreach(layer cli report problem generator stress toolchain process)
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
