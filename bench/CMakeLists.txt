find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipcheck_bench ${sources})
target_link_libraries(flipcheck_bench PRIVATE flipcheck_harness benchmark::benchmark)
target_compile_definitions(flipcheck_bench PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(flipcheck_bench flipcheck judge_uva220 judge_yinyang)
# The yardstick is defined at -O2, whatever the build.
set_source_files_properties(perft_baseline.cpp PROPERTIES COMPILE_OPTIONS -O2)
