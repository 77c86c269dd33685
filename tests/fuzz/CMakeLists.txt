# Only the readers and what they use are built, so that the fuzzer is quick to compile.
set(readers decoder parse_rows passage reader scan settle tokenizer write)
list(TRANSFORM readers REPLACE ".+" "text/\\0.cpp")
file(GLOB shapes CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/text/shapes/*.cpp")
set(sources ${readers} board/check.cpp board/stream_checker.cpp run/memory.cpp run/simd.cpp run/words.cpp)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/src/")

add_executable(nqueens-fuzz read_fuzzer.cpp ${sources} ${shapes})
target_include_directories(nqueens-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(nqueens-fuzz PRIVATE nqueens-internal)
target_compile_options(nqueens-fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(nqueens-fuzz PRIVATE -fsanitize=fuzzer)
