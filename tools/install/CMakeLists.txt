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

# The library, as one archive.
set(layers ir frontend passes backends lib render)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:pips_\\0>" OUTPUT_VARIABLE objects)
add_library(pips_archive STATIC ${objects})
set_target_properties(pips_archive PROPERTIES OUTPUT_NAME pips EXPORT_NAME pips LINKER_LANGUAGE CXX)
target_compile_features(pips_archive INTERFACE cxx_std_20)
target_link_libraries(pips_archive INTERFACE Threads::Threads ${PIPS_IMAGE_LIBRARIES})
install(TARGETS pips_archive EXPORT pips INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

add_custom_target(headers ALL ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Dstaging=${CMAKE_CURRENT_BINARY_DIR}/include
                              -P ${CMAKE_CURRENT_SOURCE_DIR}/stage-headers.cmake VERBATIM)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include/pips TYPE INCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/pips)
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, libpng-dev, libturbojpeg0-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "minizinc, openmpi-bin")
include(CPack)
