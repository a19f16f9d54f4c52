cmake_minimum_required(VERSION 3.21)

# No VERSION here: it would become the CMAKE_PROJECT_VERSION of a parent project that has none.
project(att LANGUAGES CXX)

option(ATT_BUILD_TESTS "Build att's tests" ${PROJECT_IS_TOP_LEVEL})
option(ATT_BUILD_EXAMPLES "Build att's examples" ${PROJECT_IS_TOP_LEVEL})
option(ATT_REQUIRE_TOOL "Fail instead of skipping att-tool when its libraries are missing" OFF)
option(ATT_INSTALL "Install att's headers and package files" ${PROJECT_IS_TOP_LEVEL})

add_library(att INTERFACE)
add_library(att::att ALIAS att)
target_include_directories(att INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(att INTERFACE cxx_std_17)

file(STRINGS include/att/att.hpp version REGEX "^#define ATT_VERSION_")
list(TRANSFORM version REPLACE "[^0-9]" "")
list(JOIN version . version)

if(PROJECT_IS_TOP_LEVEL OR ATT_BUILD_TESTS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS include/*.hpp)
  set(script ${PROJECT_SOURCE_DIR}/examples/packaging/single_header.cmake)
  add_custom_command(OUTPUT single/att/att.hpp DEPENDS ${sources} ${script} LICENSE VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/single/att/att.hpp -DVERSION=${version} -P ${script})
  add_custom_target(att-single-header DEPENDS ${PROJECT_BINARY_DIR}/single/att/att.hpp)
endif()

if(ATT_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)

  write_basic_package_version_file(att-config-version.cmake
    VERSION ${version} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

  # Relative to the .pc file, so that the prefix can be moved.
  file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  file(CONFIGURE OUTPUT att.pc @ONLY CONTENT [[
Name: att
Description: Reads and writes the ATT files of the Creatures games (C++17)
Version: @version@
Cflags: -I${pcfiledir}/@headers@
]])

  install(DIRECTORY include/ TYPE INCLUDE)
  install(TARGETS att EXPORT att-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT att-config NAMESPACE att:: DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/att)
  install(FILES ${PROJECT_BINARY_DIR}/att-config-version.cmake DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/att)
  install(FILES ${PROJECT_BINARY_DIR}/att.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/att)
endif()

# For att's own programs. att::att does not pass these on.
if(ATT_BUILD_EXAMPLES OR ATT_BUILD_TESTS)
  if(NOT CMAKE_CXX_STANDARD)
    set(CMAKE_CXX_STANDARD 17)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8 /bigobj)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast)
  endif()
endif()

if(ATT_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(ATT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
