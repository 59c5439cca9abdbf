# flipcheck-prove. llvm-config stands in for LLVM's CMake package, which probes for a dozen libraries.
find_program(FLIPCHECK_LLVM_CONFIG llvm-config REQUIRED)
foreach(item includedir libdir bindir libs)
  execute_process(COMMAND ${FLIPCHECK_LLVM_CONFIG} --link-shared --${item} OUTPUT_VARIABLE llvm_${item}
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
find_library(FLIPCHECK_Z3 z3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(flipcheck-prove ${sources})
# LLVM's headers take most of the time, so they are read once.
set_target_properties(flipcheck-prove PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_features(flipcheck-prove PRIVATE cxx_std_20)
target_compile_options(flipcheck-prove PRIVATE $<$<CONFIG:Release>:-Og>)
# Only the clang of the same LLVM is sure to write IR that it can read.
target_compile_definitions(flipcheck-prove PRIVATE FLIPCHECK_CLANG="${llvm_bindir}/clang")
target_include_directories(flipcheck-prove SYSTEM PRIVATE ${llvm_includedir})
target_link_directories(flipcheck-prove PRIVATE ${llvm_libdir})
target_link_libraries(flipcheck-prove PRIVATE ${llvm_libs} ${FLIPCHECK_Z3} Threads::Threads
                      ${CMAKE_DL_LIBS})
