set(data ${PROJECT_SOURCE_DIR}/examples/data)

# Runs an example with the arguments that follow, and looks for `expected` in its output.
function(example_prints name expected example)
  add_test(NAME example.${name} COMMAND att-${example} ${ARGN})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

example_prints(dump "c2 limb.*start +end.* 1 +20,9 +4,4.*notes: The tail root" dump ${data}/other-games/m04r.att)
example_prints(errors "wrong_row_length.*bad_number.*too_large.*bad_name" errors)

# Two tests, because CTest judges either the output or the exit status.
set(damaged_then_sound ${CMAKE_CURRENT_SOURCE_DIR}/cases/short-row.att ${data}/a04s.att)
example_prints(dump_explains "short-row.att:7:9: error: row 7 has 3 numbers.*a04s.att: c3 head" dump ${damaged_then_sound})
add_test(NAME example.dump_fails COMMAND att-dump ${damaged_then_sound})
set_tests_properties(example.dump_explains PROPERTIES FIXTURES_SETUP explained)
set_tests_properties(example.dump_fails PROPERTIES WILL_FAIL ON FIXTURES_REQUIRED explained)

add_test(NAME example.edit COMMAND att-edit ${data}/a04s.att edited.att)
example_prints(edited " 1 +32,44 +51,46 " dump edited.att)
set_tests_properties(example.edit PROPERTIES FIXTURES_SETUP edited)
set_tests_properties(example.edited PROPERTIES FIXTURES_REQUIRED edited)

example_prints(place "^left_shin +image 1 +at [-0-9,]+\n.*stands on 36,90" place ${data} b44s)
example_prints(hybrid "first: the mouth is 85 .*hybrid: the mouth is 106 " hybrid ${data} b04s b04t)
example_prints(archive "^c00b.att:1:7: error: row 1 has 3 numbers.*left_thigh is c00b.att.left_shin is d00a.att" archive)

# Runs the example drag on a fresh copy of the sample files, in the folder `name`.
function(drag_prints name expected)
  add_test(NAME example.${name}_clean COMMAND ${CMAKE_COMMAND} -E rm -rf ${name})
  add_test(NAME example.${name}_copy COMMAND ${CMAKE_COMMAND} -E copy_directory ${data} ${name})
  example_prints(${name} "${expected}" drag ${name} ${ARGN})
  set_tests_properties(example.${name}_clean PROPERTIES FIXTURES_SETUP ${name}_clean)
  set_tests_properties(example.${name}_copy PROPERTIES FIXTURES_REQUIRED ${name}_clean FIXTURES_SETUP ${name}_copy)
  set_tests_properties(example.${name} PROPERTIES FIXTURES_REQUIRED ${name}_copy FIXTURES_SETUP ${name})
endfunction()

drag_prints(drag "^wrote e04s.att.wrote h04s.att.$" b04s 37 89 37 109)
example_prints(dragged "stands on 36,110" place drag b04s)
set_tests_properties(example.dragged PROPERTIES FIXTURES_REQUIRED drag)

drag_prints(drag_too_far "04s.att:[0-9:]+ warning: [^\n]* has -5, [^\n]*out_of_range.*it would read 251" b04s 36 90 36 75)

drag_prints(drag_borrowed "^wrote a04t.att.$" b04t 48 5 50 5)
add_test(NAME example.drag_spares_the_lender
  COMMAND ${CMAKE_COMMAND} -E compare_files ${data}/a04s.att drag_borrowed/a04s.att)
example_prints(drag_makes_its_own " 2 +[0-9,]+ +56,37 " dump drag_borrowed/a04t.att)
set_tests_properties(example.drag_spares_the_lender example.drag_makes_its_own PROPERTIES FIXTURES_REQUIRED drag_borrowed)

# A folder with the adult and a baby with a smaller body. Breed u borrows both.
file(GLOB adult_files ${data}/?04s.att)
set(data ${CMAKE_CURRENT_BINARY_DIR}/with_baby)
file(COPY ${adult_files} DESTINATION ${data})
foreach(file IN LISTS adult_files)
  string(REGEX REPLACE ".*(.)04s.att" "\\100s.att" baby_name ${file})
  file(COPY_FILE ${file} ${data}/${baby_name})
endforeach()
string(REPEAT "13 6 9 20 15 20 8 9 16 9 4 18\n" 16 small_body)
file(WRITE ${data}/b00s.att "${small_body}")
drag_prints(drag_shadows "wrote b00u.att.*in place of b04s.att for b04u.*shadows.*other points. give those creatures" b00u 13 6 14 6)
