# Registers problems, and makes the single-file sources that flipcheck hands out.
set(generated ${PROJECT_BINARY_DIR}/generated)
file(GLOB_RECURSE amalgamated_headers CONFIGURE_DEPENDS impl/*.hpp reference/*.hpp
     harness/builtin/problems/*validator.hpp harness/builtin/problems/strict_lines.hpp
     harness/builtin/kernel/driver/*.hpp)

# Loading the shared C++ library takes several times as long as a judge program's work.
include(CheckLinkerFlag)
check_linker_flag(CXX -static FLIPCHECK_LINKS_STATICALLY)
if(FLIPCHECK_LINKS_STATICALLY AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(judge_link_options -static)
endif()

# Expands the project's includes in `main` into build/<output>, and puts that in the program.
function(flipcheck_amalgamate main output simd)
  add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMAIN=${main} -DSIMD=${simd}
            -DOUTPUT=${PROJECT_BINARY_DIR}/${output} -P ${PROJECT_SOURCE_DIR}/cmake/Amalgamate.cmake
    DEPENDS ${main} ${amalgamated_headers} cmake/Amalgamate.cmake
    VERBATIM)
  set_property(GLOBAL APPEND PROPERTY flipcheck_made_resources ${output})
endfunction()

function(flipcheck_problem id stem)
  set_property(GLOBAL APPEND PROPERTY flipcheck_problems ${id})
  set_property(GLOBAL APPEND PROPERTY flipcheck_stems ${stem})

  configure_file(cmake/judge_main.cpp.in ${generated}/${id}_judge.cpp @ONLY)
  configure_file(cmake/validator_main.cpp.in ${generated}/${id}_validator.cpp @ONLY)
  flipcheck_amalgamate(${generated}/${id}_judge.cpp judge/${id}.cpp OFF)
  flipcheck_amalgamate(${generated}/${id}_judge.cpp judge/${id}-simd.cpp ON)
  flipcheck_amalgamate(${generated}/${id}_validator.cpp validators/${id}.cpp OFF)

  add_executable(judge_${id} ${PROJECT_BINARY_DIR}/judge/${id}-simd.cpp)
  target_compile_options(judge_${id} PRIVATE -O2 -pedantic-errors)
  target_compile_definitions(judge_${id} PRIVATE FLIPCHECK_NO_IOSTREAM)
  target_link_options(judge_${id} PRIVATE ${judge_link_options})
  set_target_properties(judge_${id} PROPERTIES
    CXX_STANDARD 11 OUTPUT_NAME ${id} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/judge)
  add_dependencies(judge_${id} flipcheck_resources)
endfunction()
