set(NQUEENS_GOOGLETEST "" CACHE PATH "GoogleTest's source, for a standard library that the installed one was not built with")
if(NQUEENS_GOOGLETEST)
  add_subdirectory("${NQUEENS_GOOGLETEST}" googletest EXCLUDE_FROM_ALL SYSTEM)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT NQUEENS_PLAIN_POSIX)
  file(GLOB linux_test_sources CONFIGURE_DEPENDS linux/*_test.cpp)
endif()
add_executable(nqueens-tests ${test_sources} ${linux_test_sources})
add_dependencies(nqueens-tests nqueens-programs)
target_include_directories(nqueens-tests PRIVATE .)
target_link_libraries(nqueens-tests PRIVATE nqueens-frame GTest::gmock_main)
# The tests' own code is not where their time goes, and it compiles three times as fast like this.
target_compile_options(nqueens-tests PRIVATE -O0)
set_source_files_properties(
  support/program.cpp
  PROPERTIES COMPILE_DEFINITIONS "NQUEENS_PROGRAM=\"$<TARGET_FILE:nqueens-cli>\";NQUEENS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_target_properties(nqueens-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
target_precompile_headers(nqueens-tests PRIVATE <gmock/gmock.h> <fmt/format.h>)
gtest_discover_tests(nqueens-tests DISCOVERY_MODE PRE_TEST)

# A program of its own, so that the thread sanitizer needs only the library built for it.
file(GLOB thread_test_sources CONFIGURE_DEPENDS threads/*.cpp)
add_executable(nqueens-thread-tests ${thread_test_sources})
target_link_libraries(nqueens-thread-tests PRIVATE nqueens nqueens-internal GTest::gtest_main)
target_compile_options(nqueens-thread-tests PRIVATE -O0)
gtest_discover_tests(nqueens-thread-tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(released)

option(NQUEENS_BROWSER_TESTS "Test the pages too, with Node.js, Chromium and the packages of 'npm ci'" OFF)
if(NQUEENS_BROWSER_TESTS)
  find_program(NQUEENS_NODE node REQUIRED)
  file(GLOB page_tests CONFIGURE_DEPENDS browser/*.test.mjs)
  foreach(page_test IN LISTS page_tests)
    cmake_path(GET page_test STEM page)
    add_test(NAME Pages.${page} COMMAND "${NQUEENS_NODE}" "${page_test}")
    set_tests_properties(Pages.${page} PROPERTIES ENVIRONMENT "NQUEENS_PROGRAM=$<TARGET_FILE:nqueens-cli>")
  endforeach()
endif()
