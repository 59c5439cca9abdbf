# Writes MAIN to OUTPUT with each of the project's headers expanded once, and the standard ones
# gathered at the top. The AVX-512 files and blocks are left out, and without SIMD the AVX2 ones.
cmake_minimum_required(VERSION 3.21)

function(drop_blocks macro variable)
  set(text "${${variable}}")
  set(closing "#endif  // ${macro}\n")
  string(LENGTH "${closing}" closing_size)
  while(text MATCHES "#ifdef ${macro}\n")
    string(FIND "${text}" "#ifdef ${macro}\n" begin)
    string(FIND "${text}" "${closing}" end)
    if(end LESS begin)
      message(FATAL_ERROR "#ifdef ${macro} must be closed by: ${closing}")
    endif()
    math(EXPR end "${end} + ${closing_size}")
    string(SUBSTRING "${text}" 0 ${begin} before)
    string(SUBSTRING "${text}" ${end} -1 after)
    set(text "${before}${after}")
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Appends what `path` includes, and then `path` itself, to the global property `body`.
function(expand path)
  get_property(seen GLOBAL PROPERTY seen)
  if(path IN_LIST seen OR path MATCHES "_avx512\\.hpp$"
     OR (NOT SIMD AND path MATCHES "(simd|_avx2)\\.hpp$"))
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen ${path})
  file(READ ${path} text)
  drop_blocks(FLIPCHECK_AVX512 text)
  if(SIMD)
    string(REGEX REPLACE " */// [^\n]*\n" "" text "${text}")  # Room for AVX2 within a judge's 32 KB.
  else()
    drop_blocks(FLIPCHECK_AVX2 text)
  endif()

  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  cmake_path(GET path PARENT_PATH folder)
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" name "${include}")
    if(EXISTS ${folder}/${name})
      expand(${folder}/${name})
    else()
      expand(${ROOT}/${name})
    endif()
  endforeach()

  # <immintrin.h> has a dot, and so stays inside its #ifdef.
  string(REGEX MATCHALL "#include <[a-z_]+>" standard "${text}")
  set_property(GLOBAL APPEND PROPERTY standard ${standard})
  string(REGEX REPLACE "(#pragma once|#include \"[^\"]+\"|#include <[a-z_]+>)\n" "" text "${text}")
  set_property(GLOBAL APPEND_STRING PROPERTY body "\n${text}")
endfunction()

expand(${MAIN})
get_property(body GLOBAL PROPERTY body)
get_property(standard GLOBAL PROPERTY standard)
list(REMOVE_DUPLICATES standard)
list(SORT standard)
list(JOIN standard "\n" standard)

# The comment that opens MAIN opens the whole file.
file(READ ${MAIN} main)
string(REGEX MATCH "^(//[^\n]*\n)+" title "${main}")
string(REPLACE "${title}" "" body "${body}")
string(REGEX REPLACE "\n\n\n+" "\n\n" text "${title}${standard}\n${body}")
file(WRITE ${OUTPUT} "${text}")
