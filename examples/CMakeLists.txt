foreach(example IN ITEMS dump edit errors place hybrid archive drag)
  add_executable(att-${example} ${example}.cpp)
  set_target_properties(att-${example} PROPERTIES OUTPUT_NAME ${example})
  target_link_libraries(att-${example} PRIVATE att::att)
endforeach()

add_subdirectory(tool)
