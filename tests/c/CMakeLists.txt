add_library(harness STATIC harness.c)
target_include_directories(harness PUBLIC ../../src/include)

foreach(name base search jobs)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} harness parts)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

# tests/node/native.test.js compares this program's answers with the module's. It links the
# library as a user would.
add_executable(run_jobs run_jobs.c)
target_link_libraries(run_jobs harness nonattack)

if(NONATTACK_FUZZ)
  foreach(target betza:200000 job:5000)
    string(REPLACE ":" ";" target ${target})
    list(GET target 0 name)
    list(GET target 1 runs)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_libraries(fuzz_${name} harness parts)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=96 -len_control=0)
  endforeach()
endif()
