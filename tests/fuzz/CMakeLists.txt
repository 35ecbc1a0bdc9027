# One libFuzzer target for each reader of files. scripts/fuzz builds and runs them.
add_custom_target(fuzzers)
foreach(reader labyrinth script settings save replay records)
    add_executable(fuzz_${reader} ${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE asterion::store)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    asterion_set_warnings(fuzz_${reader})
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
