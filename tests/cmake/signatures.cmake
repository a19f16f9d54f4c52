# Turns the reference's declarations into assertions about the headers, so that a stale one does not compile.

set(signature_checks [[
#include <att/att.hpp>

#include <type_traits>

// Stand-ins for the reference's template parameters.
using T = int;
using Enum = att::game;
using Change = void (*)(att::any_table&);
using Table = att::c3::limb;
using Fetch = std::string (*)(const att::file_name&);
using IsDrawn = bool (*)(std::size_t, att::point);
constexpr att::game G = att::game::c3;
constexpr att::layout L = att::layout::body;

template <class Class, class Signature> constexpr bool constructs = false;
template <class Class, class... Parameters>
constexpr bool constructs<Class, void(Parameters...)> = std::is_constructible_v<Class, Parameters...>;

namespace att {
]])

# The assertion for one function or data member. `scope` is the class that it belongs to, or empty.
function(assertion_for declaration scope out)
  string(REGEX REPLACE "^template <[^>]*> | = [^,)]+|constexpr |explicit " "" declaration "${declaration}")
  set(pointer "${scope}::*")
  if(NOT scope OR declaration MATCHES "^static ")
    set(pointer "*")
  endif()
  string(REGEX REPLACE "^static " "" declaration "${declaration}")
  if(NOT scope)
    set(scope att)
  endif()

  if(declaration MATCHES "^operator ([a-z_]+)\\(")
    set(check "sizeof(static_cast<${CMAKE_MATCH_1}>(std::declval<const ${scope}&>())) > 0")
  elseif(declaration MATCHES "^std::optional<Enum> ([a-z_]+)(\\(.*)$")
    set(check "std::is_same_v<decltype(${CMAKE_MATCH_1}<Enum>), std::optional<Enum>${CMAKE_MATCH_2}>")
  elseif(declaration MATCHES "^[a-z_]+(\\(.*\\))$")
    set(check "constructs<${scope}, void${CMAKE_MATCH_1}>")
  elseif(declaration MATCHES "^auto ([a-z_]+)\\(\\)( const)?$")
    set(check "sizeof(std::declval<${scope}&>().${CMAKE_MATCH_1}()) > 0")
  elseif(declaration MATCHES "^auto ([a-z_]+)\\((.+)\\)$")
    set(check "std::is_invocable_v<decltype(${scope}::${CMAKE_MATCH_1}), ${CMAKE_MATCH_2}>")
  elseif(declaration MATCHES "^([^(]+) ([^ (]+)(\\(.*)$")
    set(check "sizeof(static_cast<${CMAKE_MATCH_1} (${pointer})${CMAKE_MATCH_3}>(&${scope}::${CMAKE_MATCH_2})) > 0")
  elseif(declaration MATCHES "^(.+) ([a-z_]+)$")
    set(check "std::is_same_v<decltype(${scope}::${CMAKE_MATCH_2}), ${CMAKE_MATCH_1}>")
  else()
    message(FATAL_ERROR "the reference has a declaration that cannot be checked: ${declaration}")
  endif()
  set(${out} "static_assert(${check});\n" PARENT_SCOPE)
endfunction()

# Appends the assertions for one block of the reference to signature_checks.
function(check_signatures code)
  string(REGEX REPLACE "//[^\n]*" "" code "${code}")
  string(REGEX REPLACE "[ \n]+" " " code "${code}")
  set(scope "")
  while(code MATCHES "[^ ]")
    string(STRIP "${code}" code)
    set(checks "")
    if(code MATCHES "^enum class ([a-z_]+) {([^}]*)};(.*)")
      set(enum ${CMAKE_MATCH_1})
      set(code "${CMAKE_MATCH_3}")
      set(enumerators "${CMAKE_MATCH_2}")
      if(enumerators MATCHES "(.*), ([a-z]+) = ([a-z]+)") # a second name for one of them
        set(enumerators "${CMAKE_MATCH_1}")
        set(checks "static_assert(${enum}::${CMAKE_MATCH_2} == ${enum}::${CMAKE_MATCH_3});\n")
      endif()
      string(REGEX MATCHALL "[a-z0-9_]+" enumerators "${enumerators}")
      foreach(name IN LISTS enumerators)
        list(FIND enumerators ${name} value)
        string(APPEND checks "static_assert(static_cast<int>(${enum}::${name}) == ${value});\n")
      endforeach()
    elseif(code MATCHES "^(template <([^>]*)> )?(class|struct) ([^{;]+) {(.*)")
      set(scope "${CMAKE_MATCH_4}")
      set(code "${CMAKE_MATCH_5}")
      if(CMAKE_MATCH_1)
        string(REGEX REPLACE "[a-z]+ " "" arguments "${CMAKE_MATCH_2}")
        string(APPEND scope "<${arguments}>")
      endif()
    elseif(code MATCHES "^};(.*)")
      set(scope "")
      set(code "${CMAKE_MATCH_1}")
    elseif(code MATCHES "^(using ([a-z_]+) = [^;]+;)(.*)")
      set(checks "${CMAKE_MATCH_1}\nstatic_assert(std::is_same_v<${CMAKE_MATCH_2}, ${scope}::${CMAKE_MATCH_2}>);\n")
      set(code "${CMAKE_MATCH_3}")
    elseif(code MATCHES "^([^;]+);(.*)")
      set(code "${CMAKE_MATCH_2}")
      assertion_for("${CMAKE_MATCH_1}" "${scope}" checks)
    else()
      message(FATAL_ERROR "the reference has a declaration with no end: ${code}")
    endif()
    string(APPEND signature_checks "${checks}")
  endwhile()
  set(signature_checks "${signature_checks}" PARENT_SCOPE)
endfunction()
