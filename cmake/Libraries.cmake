# flipcheck::impl and flipcheck::reference. Users include <flipcheck/impl/othello.hpp>.
find_package(Threads REQUIRED)

add_library(flipcheck_impl STATIC impl/analysis.cpp impl/layered.cpp impl/parallel.cpp impl/perft.cpp)
target_link_libraries(flipcheck_impl PUBLIC Threads::Threads)
set_target_properties(flipcheck_impl PROPERTIES POSITION_INDEPENDENT_CODE ON)
# The layered solver's loops are left to the vectoriser.
target_compile_options(flipcheck_impl PRIVATE $<$<NOT:$<CONFIG:Debug,None>>:-O3>)
add_library(flipcheck_reference INTERFACE)

foreach(side impl reference)
  # Each side has a root of its own, so neither can include the other.
  set(root ${PROJECT_BINARY_DIR}/include/${side})
  file(MAKE_DIRECTORY ${root}/flipcheck)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${side} ${root}/flipcheck/${side} SYMBOLIC)
  target_include_directories(flipcheck_${side} INTERFACE
    $<BUILD_INTERFACE:${root}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_features(flipcheck_${side} INTERFACE cxx_std_20)
  set_target_properties(flipcheck_${side} PROPERTIES EXPORT_NAME ${side})
  add_library(flipcheck::${side} ALIAS flipcheck_${side})
endforeach()
target_compile_features(flipcheck_impl PRIVATE cxx_std_20)
