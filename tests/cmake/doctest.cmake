# Offers doctest.h as the target att-doctest. The header is copied, because doctest's own package adds
# /usr/include to the search path, which breaks cross builds.
find_file(ATT_DOCTEST_HEADER doctest.h PATH_SUFFIXES doctest PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(ATT_DOCTEST_HEADER)
  set(doctest_header ${ATT_DOCTEST_HEADER})
else()
  include(FetchContent)
  FetchContent_Declare(doctest
    GIT_REPOSITORY https://github.com/doctest/doctest.git GIT_TAG v2.4.11 GIT_SHALLOW ON
    SOURCE_SUBDIR header-only) # no such folder, so doctest's own CMake project is not added
  FetchContent_MakeAvailable(doctest)
  set(doctest_header ${doctest_SOURCE_DIR}/doctest/doctest.h)
endif()
configure_file(${doctest_header} doctest/doctest.h COPYONLY)

add_library(att-doctest OBJECT support/main.cpp)
target_include_directories(att-doctest SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/doctest)
target_include_directories(att-doctest PUBLIC support)
target_compile_definitions(att-doctest PUBLIC
  ATT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  DOCTEST_CONFIG_USE_STD_HEADERS)
if(CMAKE_CXX_FLAGS MATCHES "-fno-exceptions")
  target_compile_definitions(att-doctest PUBLIC DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  target_compile_options(att-doctest PUBLIC -Wno-c2y-extensions) # doctest's macros use __COUNTER__
endif()
