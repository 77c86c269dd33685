add_executable(nqueens-portable portable.cpp)
target_link_libraries(nqueens-portable PRIVATE nqueens nqueens-internal)
if(EMSCRIPTEN)
  # Optimising the whole module once more would take longer than everything that it then runs.
  target_link_options(nqueens-portable PRIVATE -O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

# The library's own tests, for a system that has no GoogleTest of its own: Debian ships its source.
set(googletest /usr/src/googletest/googletest)
if(CMAKE_CROSSCOMPILING AND NOT EMSCRIPTEN AND NOT NQUEENS_TESTS AND EXISTS "${googletest}")
  file(GLOB test_sources CONFIGURE_DEPENDS ../threads/*.cpp)
  add_executable(nqueens-thread-tests EXCLUDE_FROM_ALL ${test_sources} "${googletest}/src/gtest-all.cc"
                                                       "${googletest}/src/gtest_main.cc")
  target_include_directories(nqueens-thread-tests SYSTEM PRIVATE "${googletest}/include" "${googletest}")
  target_link_libraries(nqueens-thread-tests PRIVATE nqueens nqueens-internal)
  target_compile_options(nqueens-thread-tests PRIVATE -O0)
endif()
