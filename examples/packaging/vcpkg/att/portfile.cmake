# Packages the checkout that this file lies in. It calls att's own install rules, and needs no other port.
# vcpkg hashes only this folder, so its binary cache does not see a change to the headers: use --binarysource=clear.
get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
set(VCPKG_BUILD_TYPE release)

vcpkg_configure_cmake(SOURCE_PATH "${checkout}" OPTIONS -DATT_BUILD_TESTS=OFF -DATT_BUILD_EXAMPLES=OFF)
vcpkg_install_cmake()

include("${CURRENT_PACKAGES_DIR}/share/cmake/att/att-config-version.cmake")
if(NOT PACKAGE_VERSION STREQUAL VERSION)
  message(FATAL_ERROR "vcpkg.json says ${VERSION}, but att.hpp says ${PACKAGE_VERSION}")
endif()

vcpkg_fixup_cmake_targets(CONFIG_PATH share/cmake/att)
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${checkout}/LICENSE")
