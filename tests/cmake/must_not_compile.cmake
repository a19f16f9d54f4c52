add_library(att-misuse OBJECT must_not_compile.cpp)
target_link_libraries(att-misuse PRIVATE att::att)

# The compiler must give exactly one error, and it must match. The build system calls it, and so adds whatever flags
# the platform needs.
function(must_not_compile macro expected)
  add_library(att-misuse-${macro} OBJECT EXCLUDE_FROM_ALL must_not_compile.cpp)
  target_link_libraries(att-misuse-${macro} PRIVATE att::att)
  target_compile_definitions(att-misuse-${macro} PRIVATE ${macro})
  target_compile_options(att-misuse-${macro} PRIVATE -Werror -Wno-unused-variable)
  set_target_properties(att-misuse-${macro} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME misuse.${macro}
    COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --config "$<CONFIG>" --target att-misuse-${macro})
  set_tests_properties(misuse.${macro} PROPERTIES RESOURCE_LOCK build_folder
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
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
  must_not_compile(LOOP_OVER_A_TEMPORARY "dangling")
  must_not_compile(KEEP_A_ROW_OF_A_TEMPORARY "dangling")
  must_not_compile(KEEP_AN_ITERATOR_OF_A_TEMPORARY "dangling")
  must_not_compile(LOOP_OVER_A_TEMPORARY_BEST_EFFORT "dangling")
endif()
