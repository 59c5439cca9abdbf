# `cmake --install`, find_package(flipcheck), and the Debian package.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/flipcheck)

# `cmake --install build --component libraries` installs these without the command.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
install(TARGETS flipcheck_impl flipcheck_reference EXPORT flipcheck)
install(DIRECTORY impl reference harness/check/include/flipcheck/
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/flipcheck FILES_MATCHING PATTERN "*.hpp")
install(EXPORT flipcheck NAMESPACE flipcheck:: FILE flipcheck-targets.cmake
        DESTINATION ${config_folder})
if(TARGET flipcheck_check)
  install(TARGETS ${check_layers} EXPORT flipcheck-check)
  install(EXPORT flipcheck-check NAMESPACE flipcheck:: FILE flipcheck-check-targets.cmake
          DESTINATION ${config_folder})
endif()
install(DIRECTORY harness/check/mains DESTINATION ${config_folder})
write_basic_package_version_file(flipcheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/flipcheck-config.cmake cmake/AddChecks.cmake
              ${PROJECT_BINARY_DIR}/flipcheck-config-version.cmake DESTINATION ${config_folder})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(TARGET flipcheck)
  install(TARGETS flipcheck)
  if(NOT CMAKE_CROSSCOMPILING)
    install(FILES ${generated}/flipcheck.man DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME flipcheck.1)
    install(FILES ${generated}/flipcheck.bash RENAME flipcheck
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES ${generated}/flipcheck.zsh RENAME _flipcheck
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  endif()
endif()
if(FLIPCHECK_PROVER)
  install(TARGETS flipcheck-prove)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The flipcheck authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, libfmt-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang, libbenchmark-dev, librapidcheck-dev, default-jdk-headless, rustc, fp-compiler, golang-go, nodejs, kotlin, mono-mcs, pypy3")
include(CPack)
