include(cmake/doctest.cmake)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(att-tests)
target_link_libraries(att-tests PRIVATE att::att)

# The same tests, with nothing but the single header on the path. clang-tidy has seen them once already.
add_executable(att-single-tests EXCLUDE_FROM_ALL)
set_target_properties(att-single-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(att-single-tests PRIVATE ${PROJECT_BINARY_DIR}/single)
add_dependencies(att-single-tests att-single-header)

foreach(target IN ITEMS att-tests att-single-tests)
  target_sources(${target} PRIVATE ${unit_sources} hostile_macros.cpp)
  target_link_libraries(${target} PRIVATE att-doctest)
  target_precompile_headers(${target} PRIVATE support/creatures.hpp)
endforeach()
# This file must define its macros before anything includes att.
set_source_files_properties(hostile_macros.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# One file takes almost half of the time, so it runs beside the others.
add_test(NAME unit COMMAND att-tests --test-case-exclude=*ATT_CORPUS* --test-suite-exclude=failing-disk
  --source-file-exclude=*comments.cpp)
add_test(NAME unit.comments COMMAND att-tests --source-file=*comments.cpp)
add_test(NAME corpus COMMAND att-tests --test-case=*ATT_CORPUS*)
set_tests_properties(corpus PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  add_library(att-failing-disk MODULE support/failing_disk.cpp)
  target_link_libraries(att-failing-disk PRIVATE ${CMAKE_DL_LIBS})
  target_compile_options(att-failing-disk PRIVATE -fno-sanitize=all) # shells load it too
  target_link_options(att-failing-disk PRIVATE -fno-sanitize=all)
endif()

# Runs those of a program's tests that need support/failing_disk.cpp. Where it is not preloaded, they are skipped.
function(add_failing_disk_test name program)
  add_test(NAME ${name} COMMAND ${program} --test-suite=failing-disk)
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
  if(TARGET att-failing-disk)
    add_dependencies(${program} att-failing-disk)
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:att-failing-disk>;ASAN_OPTIONS=verify_asan_link_order=0")
  endif()
endfunction()
add_failing_disk_test(unit.failing-disk att-tests)

add_executable(att-allocations allocations.cpp support/counting_new.cpp)
target_link_libraries(att-allocations PRIVATE att-doctest att::att)
add_test(NAME allocations COMMAND att-allocations)

add_executable(att-stack stack.cpp)
target_include_directories(att-stack PRIVATE support)
target_compile_definitions(att-stack PRIVATE ATT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(att-stack PRIVATE att::att)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # where it measures itself
  find_package(Threads REQUIRED)
  target_link_libraries(att-stack PRIVATE Threads::Threads)
  target_compile_options(att-stack PRIVATE -O2)
endif()
add_test(NAME stack COMMAND att-stack)

add_executable(att-bench EXCLUDE_FROM_ALL bench.cpp)
target_include_directories(att-bench PRIVATE support)
target_compile_definitions(att-bench PRIVATE ATT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(att-bench PRIVATE att::att)

include(cmake/docs.cmake)
include(cmake/must_not_compile.cmake)

if(ATT_BUILD_EXAMPLES)
  include(cmake/examples.cmake)
endif()
if(TARGET att-tool)
  add_subdirectory(tool)
  add_subdirectory(fuzz)
endif()
