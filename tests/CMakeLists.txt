include(cmake/doctest.cmake)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(att-tests ${unit_sources})
target_link_libraries(att-tests PRIVATE att-doctest)
target_precompile_headers(att-tests PRIVATE support/creatures.hpp)
add_test(NAME unit COMMAND att-tests --test-case-exclude=*ATT_CORPUS*)
add_test(NAME corpus COMMAND att-tests --test-case=*ATT_CORPUS*)
set_tests_properties(corpus PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")

include(cmake/docs.cmake)
include(cmake/must_not_compile.cmake)

if(ATT_BUILD_EXAMPLES)
  include(cmake/examples.cmake)
endif()
if(TARGET att-tool)
  add_subdirectory(tool)
endif()
