cmake_minimum_required(VERSION 3.21)

file(STRINGS include/att/att.hpp att_version REGEX "^#define ATT_VERSION_")
list(TRANSFORM att_version REPLACE "[^0-9]" "")
list(JOIN att_version . att_version)
project(att VERSION ${att_version} DESCRIPTION "Reads and writes the ATT files of the Creatures games" LANGUAGES CXX)

option(ATT_BUILD_TESTS "Build att's tests" ${PROJECT_IS_TOP_LEVEL})
option(ATT_BUILD_EXAMPLES "Build att's examples" ${PROJECT_IS_TOP_LEVEL})
option(ATT_REQUIRE_TOOL "Fail instead of skipping att-tool when its libraries are missing" OFF)

add_library(att INTERFACE)
add_library(att::att ALIAS att)
target_include_directories(att INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(att INTERFACE cxx_std_17)

# Flags for att's own programs. They are scoped to this directory, and att::att does not pass them on.
if(NOT CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC)
  add_compile_options(/W4 /permissive- /utf-8)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast)
endif()

if(ATT_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(ATT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
