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
list(FILTER SOURCES EXCLUDE REGEX "src/packing/[^/]*$")

if(EMSCRIPTEN)
  add_executable(nonattack ${SOURCES})
  set_target_properties(nonattack PROPERTIES SUFFIX .wasm)
  target_include_directories(nonattack PRIVATE src/include src)
  # The script has a size budget. So inner loops are built for speed, code that runs once for the
  # least size, and the rest in between. Some versions of Emscripten inline nothing unless asked.
  target_compile_options(nonattack PRIVATE
    -Os -flto -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
    -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
  set_source_files_properties(src/count/queen_kernel.c PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(
    src/search/frontier.c src/search/filling.c src/search/cover/few.c src/count/mixed_search.c
    src/search/primal_dual.c src/search/zero_half.c src/search/small.c src/search/covering.c src/puzzle/logic.c
    PROPERTIES COMPILE_OPTIONS -finline-functions)
  set_source_files_properties(
    src/base/memory.c src/model/board.c src/graph/graph.c src/graph/families.c src/graph/matching.c
    src/place/colour_matching.c src/place/greedy.c src/search/reduce.c src/search/position.c src/search/dense.c
    src/search/tabu.c src/search/fractional.c src/search/branch.c src/search/cliques.c src/search/crossover.c
    src/search/cover/weighting.c src/search/cover/branch.c src/count/bit_search.c
    PROPERTIES COMPILE_OPTIONS -finline-hint-functions)
  set_source_files_properties(
    src/base/text.c src/job/job.c src/attack/reach.c src/attack/overlaps.c src/count/count.c
    src/count/few_pieces.c src/count/product.c src/count/queens.c src/count/sweep.c
    src/place/chain.c src/place/round_construction.c src/steps/steps.c src/list/arrangements.c
    src/explain/explain.c src/explain/output.c src/explain/tiling.c src/puzzle/hint.c
    src/count/around_holes.c src/count/fixed.c src/count/mixed.c src/count/result.c
    src/count/fixed_few.c src/count/fixed_lines.c src/graph/line_orbits.c
    src/graph/kinds.c src/graph/symmetries.c src/list/mixed_listing.c
    src/puzzle/generate.c src/cover/construction.c src/cover/count.c src/cover/cover.c
    src/cover/fewest.c src/cover/tally.c src/cover/witnesses.c src/place/answer.c src/model/betza.c src/model/shape.c
    PROPERTIES COMPILE_OPTIONS -Oz)
  # No JavaScript glue: web/solver loads the module itself. With the stack first in memory, an
  # overflow traps instead of overwriting globals.
  target_link_options(nonattack PRIVATE
    -Os -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=converge
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1048576
    -sTOTAL_STACK=131072 -Wl,--stack-first)

  foreach(name pack unpack)
    add_executable(${name} src/packing/${name}.c src/packing/predictor.c)
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_include_directories(${name} PRIVATE src)
    target_compile_options(${name} PRIVATE -Os -flto -mnontrapping-fptoint)
    target_link_options(${name} PRIVATE
      -Os -flto --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=8388608 -sTOTAL_STACK=16384)
  endforeach()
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
