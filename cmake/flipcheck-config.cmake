include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/flipcheck-targets.cmake OPTIONAL)

# Only flipcheck::check needs fmt, so a project that does not use it may be without.
find_package(fmt QUIET)
if(fmt_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/flipcheck-check-targets.cmake OPTIONAL)
endif()
set_property(GLOBAL PROPERTY FLIPCHECK_MAINS ${CMAKE_CURRENT_LIST_DIR}/mains)
include(${CMAKE_CURRENT_LIST_DIR}/AddChecks.cmake)
