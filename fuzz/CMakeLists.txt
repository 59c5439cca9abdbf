add_library(flipcheck_fuzz_targets STATIC targets.cpp readers_target.cpp shrink_target.cpp spec_target.cpp)
flipcheck_compile_together(flipcheck_fuzz_targets)
# The fuzzers go without these files' layers, whose other files need more libraries.
if(NOT FLIPCHECK_COMMAND)
  target_sources(flipcheck_fuzz_targets PRIVATE
                 ../harness/problem/comparison.cpp ../harness/generator/draw_plan.cpp)
endif()
target_link_libraries(flipcheck_fuzz_targets PUBLIC flipcheck_harness)

get_property(problems GLOBAL PROPERTY flipcheck_problems)
set(names flips perft solver layered rectangle spec shrink readers
    records_wthor records_pgn records_ggf records_sgf records_csv records_logistello
    records_transcripts)
foreach(problem IN LISTS problems)
  list(APPEND names parse_${problem} play_${problem})
endforeach()
list(JOIN names "\n" lines)
file(CONFIGURE OUTPUT targets.txt CONTENT "${lines}\n")

if(NOT FLIPCHECK_FUZZERS)
  return()
endif()

# Sanitizers and coverage come in through CXXFLAGS or the fuzz preset.
set(LIB_FUZZING_ENGINE "$ENV{LIB_FUZZING_ENGINE}" CACHE STRING "The engine (default: libFuzzer)")
separate_arguments(engine UNIX_COMMAND "${LIB_FUZZING_ENGINE}")
if(NOT engine)
  set(engine -fsanitize=fuzzer)
endif()

add_library(flipcheck_fuzz_entry OBJECT entry.cpp)
target_link_libraries(flipcheck_fuzz_entry PUBLIC flipcheck_fuzz_targets)
add_custom_target(fuzzers)
foreach(name IN LISTS names)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "extern const char* const kFuzzTargetName = \"${name}\";\n")
  add_executable(fuzz_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE flipcheck_fuzz_entry ${engine})
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name})
  add_dependencies(fuzzers fuzz_${name})
endforeach()

add_executable(fuzz_explain explain.cpp)
target_link_libraries(fuzz_explain PRIVATE flipcheck_fuzz_targets)
set_target_properties(fuzz_explain PROPERTIES OUTPUT_NAME explain)
