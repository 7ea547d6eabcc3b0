cmake_minimum_required(VERSION 3.16)
project(nonattack C)

option(NONATTACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NONATTACK_FUZZ "Also build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Resumable functions fall into their own case labels by design. Without contraction into fused
# multiply-adds, native and WebAssembly runs make the same choices.
add_compile_options(-Wall -Wextra -Wshadow -Wno-implicit-fallthrough -ffp-contract=off)

if(NONATTACK_SANITIZE OR NONATTACK_FUZZ)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(NONATTACK_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(NONATTACK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.c)

if(EMSCRIPTEN)
  add_executable(nonattack ${SOURCES})
  set_target_properties(nonattack PROPERTIES SUFFIX .wasm)
  target_include_directories(nonattack PRIVATE src/include src)
  target_compile_options(nonattack PRIVATE -O2 -flto -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
  # No JavaScript glue: web/solver loads the module itself. With the stack first in memory, an
  # overflow traps instead of overwriting globals.
  target_link_options(nonattack PRIVATE
    -O2 -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1048576
    -sTOTAL_STACK=131072 -Wl,--stack-first)
else()
  # The tests link these, to reach the parts.
  add_library(parts OBJECT ${SOURCES})
  target_include_directories(parts PUBLIC src/include src)
  set_target_properties(parts PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)

  # The library is one object, in which only the header's names are global. Apple's linker makes hidden
  # names local by itself.
  if(NOT APPLE)
    set(LOCALIZE COMMAND ${CMAKE_OBJCOPY} --localize-hidden whole.o)
  endif()
  add_custom_command(OUTPUT whole.o
    COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:parts> -o whole.o ${LOCALIZE}
    DEPENDS parts $<TARGET_OBJECTS:parts> COMMAND_EXPAND_LISTS VERBATIM)
  add_library(nonattack STATIC whole.o)
  set_target_properties(nonattack PROPERTIES LINKER_LANGUAGE C)
  target_include_directories(nonattack PUBLIC src/include)
  enable_testing()
  add_subdirectory(tests/c)
endif()
