add_library(att-misuse OBJECT must_not_compile.cpp)
target_link_libraries(att-misuse PRIVATE att::att)

# The compiler must give exactly one error, and it must match.
function(must_not_compile macro expected)
  add_test(NAME misuse.${macro} COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -fsyntax-only -Werror -D${macro}
    -I${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile.cpp)
  set_tests_properties(misuse.${macro} PROPERTIES
    PASS_REGULAR_EXPRESSION "error: [^\n]*${expected}" FAIL_REGULAR_EXPRESSION "error: .*error: ")
endfunction()

if(NOT MSVC)
  must_not_compile(HAIR_ON_A_C1_HEAD "no member named [^ ]*hair")
  must_not_compile(HEAD_AS_A_LIMB "conversion")
  must_not_compile(SAVE_A_RESULT "att: expected a table")
  must_not_compile(SHIFT_A_RESULT "att: expected a table")
  must_not_compile(LINT_A_RESULT "att: expected a table")
  must_not_compile(CONVERT_A_RESULT "att: expected a table")
  must_not_compile(READ_AN_INT "att: expected a table")
  must_not_compile(IGNORE_A_RESULT "nodiscard")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT MSVC)
  must_not_compile(LOOP_OVER_A_TEMPORARY "dangling")
endif()
