# What `cmake --install` and CPack give.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridstep)
set(data_folder share/gridstep)
# CMAKE_INSTALL_LIBDIR may be absolute, and outside the prefix.
cmake_path(ABSOLUTE_PATH package_folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_package_folder)
file(RELATIVE_PATH data_from_package ${full_package_folder} ${CMAKE_INSTALL_PREFIX}/${data_folder})
get_property(view_modules GLOBAL PROPERTY GRIDSTEP_VIEW_MODULES)
list(JOIN view_modules " " view_modules)

foreach(part engine view)
  if(TARGET gridstep_${part})
    set_target_properties(gridstep_${part} PROPERTIES EXPORT_NAME ${part})
    install(TARGETS gridstep_${part} EXPORT ${part}-targets)
    install(EXPORT ${part}-targets NAMESPACE gridstep:: DESTINATION ${package_folder})
  endif()
endforeach()
configure_file(cmake/gridstep-config.cmake.in gridstep-config.cmake @ONLY)
write_basic_package_version_file(gridstep-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/package_data.cpp ${PROJECT_BINARY_DIR}/gridstep-config.cmake
        ${PROJECT_BINARY_DIR}/gridstep-config-version.cmake DESTINATION ${package_folder})

if(TARGET gridstep)
  install(TARGETS gridstep DESTINATION bin)
endif()
install(DIRECTORY include/gridstep TYPE INCLUDE)
install(DIRECTORY scenarios ui DESTINATION ${data_folder})
# The studio's recipes are read from this page.
install(FILES docs/cookbook.md DESTINATION ${data_folder}/docs)
# Those of the runtimes that have been built by then.
install(DIRECTORY ${PROJECT_BINARY_DIR}/runtimes DESTINATION ${data_folder} OPTIONAL)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC OPTIONAL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Gridstep project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "cmake, pkg-config, libfmt-dev, libtinyxml2-dev, libexpat1-dev, zlib1g-dev, libzstd-dev, libminizip-dev")
if(GRIDSTEP_VIEW)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-droid-fallback)
endif()
if(GRIDSTEP_NET)
  list(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
  list(JOIN CPACK_DEBIAN_PACKAGE_RECOMMENDS ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
endif()
include(CPack)
