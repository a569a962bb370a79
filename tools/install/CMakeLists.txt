# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The programs. pips looks for its helpers in ../libexec/pips, whatever the system's own habit.
install(TARGETS pips)
foreach(helper IN ITEMS pips-fetch pips-z3 pips-cpsat)
  if(TARGET ${helper})
    install(TARGETS ${helper} DESTINATION libexec/pips)
  endif()
endforeach()
if(TARGET pips-mpi)
  install(TARGETS pips-mpi)  # Users start it themselves, with mpirun.
endif()

# install_manual(FORM FILE FOLDER): what `pips manual --to FORM` writes.
add_custom_target(manual ALL)
function(install_manual form file folder)
  add_custom_command(TARGET manual POST_BUILD COMMAND pips manual --to ${form} -o ${file} BYPRODUCTS ${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()
install_manual(man pips.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_manual(bash pips.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install_manual(zsh _pips ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)  # Where Debian's zsh looks under /usr,
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_pips DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)  # and elsewhere.
install_manual(fish pips.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
file(GLOB pages ${PROJECT_SOURCE_DIR}/*.md)
install(FILES ${pages} ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

# The library. Its headers get a folder of their own, since they bring the few of ir/ that they name.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/pips)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/pips)
install(DIRECTORY ../lib/pips DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(FILES ../../ir/puzzle.h ../../ir/rule.h DESTINATION ${headers}/ir)
install(FILES ../../ir/support/count.h ../../ir/support/error.h ../../ir/support/stop.h DESTINATION ${headers}/ir/support)
install(TARGETS pips_lib pips_render pips_ir pips_frontend pips_passes pips_backends EXPORT pips INCLUDES DESTINATION ${headers})
install(EXPORT pips NAMESPACE pips:: FILE pips-targets.cmake DESTINATION ${package})
write_basic_package_version_file(pips-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES pips-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/pips-config-version.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pips authors")
set(CPACK_PACKAGE_DESCRIPTION "It solves, counts, explains and generates Pips domino puzzles, and searches exact
covers with weights, multiplicities and colors. The C++ library is included.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "minizinc, openmpi-bin")
include(CPack)
