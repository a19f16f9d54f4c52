find_path(ATT_CLI11_DIR CLI/CLI.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
find_path(ATT_STB_DIR stb_image_write.h PATH_SUFFIXES stb PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT ATT_CLI11_DIR OR NOT ATT_STB_DIR)
  set(level NOTICE)
  if(ATT_REQUIRE_TOOL)
    set(level FATAL_ERROR)
  endif()
  message(${level} "att-tool is skipped: it needs CLI11 and stb_image_write (Debian: libcli11-dev, libstb-dev)")
  return()
endif()

# The two libraries are copied, because /usr/include on the search path would break a cross build.
file(COPY ${ATT_CLI11_DIR}/CLI ${ATT_STB_DIR}/stb_image_write.h DESTINATION vendor FOLLOW_SYMLINK_CHAIN)

add_library(att-sprite OBJECT sprite.cpp)
target_include_directories(att-sprite INTERFACE .)
target_link_libraries(att-sprite PUBLIC att::att)

add_executable(att-tool main.cpp show.cpp check.cpp which.cpp fix.cpp copy.cpp convert.cpp mirror.cpp draw.cpp
  install.cpp batch.cpp sprite_file.cpp sprite_check.cpp compose.cpp png.cpp svg.cpp)
target_include_directories(att-tool SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/vendor)
target_link_libraries(att-tool PRIVATE att-sprite)
target_precompile_headers(att-tool PRIVATE messages.hpp)
set_target_properties(att-tool PROPERTIES CXX_STANDARD 17) # C++20 takes u8path away, and changes u8string
if(WIN32)
  target_compile_definitions(att-tool PRIVATE NOMINMAX)
endif()
if(MINGW)
  target_link_options(att-tool PRIVATE -municode)
endif()

# Only on request, so that installing the headers needs no build.
if(ATT_INSTALL)
  install(TARGETS att-tool RUNTIME COMPONENT tool EXCLUDE_FROM_ALL)
endif()
