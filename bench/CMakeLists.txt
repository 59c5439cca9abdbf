find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

file(CONFIGURE OUTPUT empty_program.cpp CONTENT "int main() {}\n")
add_executable(empty_program ${CMAKE_CURRENT_BINARY_DIR}/empty_program.cpp)
target_link_options(empty_program PRIVATE ${judge_link_options})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipcheck_bench ${sources})
flipcheck_compile_together(flipcheck_bench)
target_link_libraries(flipcheck_bench PRIVATE flipcheck_harness flipcheck::check
                      benchmark::benchmark rapidcheck)
target_compile_definitions(flipcheck_bench PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_dependencies(flipcheck_bench flipcheck judge_uva220 judge_yinyang empty_program)
# The yardsticks are defined at -O2, whatever the build.
set_source_files_properties(flips_baseline.cpp perft_baseline.cpp PROPERTIES COMPILE_OPTIONS -O2)
