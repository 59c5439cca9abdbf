find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipcheck_props ${sources})
flipcheck_compile_together(flipcheck_props)
target_link_libraries(flipcheck_props PRIVATE flipcheck_harness flipcheck::check rapidcheck GTest::gtest_main)
target_compile_options(flipcheck_props PRIVATE -O1)
gtest_discover_tests(flipcheck_props PROPERTIES LABELS properties DISCOVERY_MODE PRE_TEST)

flipcheck_add_checks(kernels_check checks/kernels_check.cpp LIBRARIES flipcheck_harness
                     ARGUMENTS --seed 220 --cases 1000)
set_tests_properties(kernels_check PROPERTIES LABELS properties)
foreach(program kernels_check_fuzz kernels_check_bench)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
