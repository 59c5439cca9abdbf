# The list of problems, and the files that go inside the program.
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
file(GLOB_RECURSE kept RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS corpus/* harness/*.css harness/*.c
     harness/*.h harness/*.py harness/*.js)
list(FILTER kept EXCLUDE REGEX "^corpus/(fuzz|external)/")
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
