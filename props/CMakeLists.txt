find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipcheck_props ${sources})
flipcheck_compile_by_folder(flipcheck_props)
target_link_libraries(flipcheck_props PRIVATE flipcheck_harness rapidcheck GTest::gtest_main)
target_compile_options(flipcheck_props PRIVATE -O1)
gtest_discover_tests(flipcheck_props PROPERTIES LABELS properties DISCOVERY_MODE PRE_TEST)
