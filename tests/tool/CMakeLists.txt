file(COPY ${ATT_STB_DIR}/stb_image.h DESTINATION vendor FOLLOW_SYMLINK_CHAIN)
file(CONFIGURE OUTPUT stb.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#define STBI_ONLY_PNG\n#include <stb_image.h>\n")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(att-tool-tests ${sources} ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
target_include_directories(att-tool-tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/vendor)
target_link_libraries(att-tool-tests PRIVATE att-doctest att-sprite)
target_compile_definitions(att-tool-tests PRIVATE
  ATT_TOOL="$<TARGET_FILE:att-tool>" ATT_EMULATOR="${CMAKE_CROSSCOMPILING_EMULATOR}")
target_precompile_headers(att-tool-tests PRIVATE shell.hpp)
add_dependencies(att-tool-tests att-tool)
add_test(NAME tool COMMAND att-tool-tests --test-suite-exclude=failing-disk)
add_failing_disk_test(tool.failing-disk att-tool-tests)
