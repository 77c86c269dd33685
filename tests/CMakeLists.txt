find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(nqueens-tests ${test_sources})
add_dependencies(nqueens-tests nqueens-programs)
target_include_directories(nqueens-tests PRIVATE .)
target_link_libraries(nqueens-tests PRIVATE nqueens-frame GTest::gmock_main rapidcheck)
# The tests' own code is not where their time goes, and it compiles three times as fast like this.
target_compile_options(nqueens-tests PRIVATE -O0)
set_source_files_properties(
  support/program.cpp
  PROPERTIES COMPILE_DEFINITIONS "NQUEENS_PROGRAM=\"$<TARGET_FILE:nqueens-cli>\";NQUEENS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_precompile_headers(nqueens-tests PRIVATE <gmock/gmock.h> <rapidcheck/gtest.h> <fmt/format.h>)
gtest_discover_tests(nqueens-tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

# A program of its own, so that the thread sanitizer needs only the library built for it.
add_executable(nqueens-two-at-once two_at_once.cpp)
target_link_libraries(nqueens-two-at-once PRIVATE nqueens GTest::gtest_main)
target_compile_options(nqueens-two-at-once PRIVATE -O0)
gtest_discover_tests(nqueens-two-at-once DISCOVERY_MODE PRE_TEST)

option(NQUEENS_BROWSER_TESTS "Test the pages too, with Node.js, Chromium and the packages of 'npm ci'" OFF)
if(NQUEENS_BROWSER_TESTS)
  find_program(NQUEENS_NODE node REQUIRED)
  foreach(page replay report)
    add_test(NAME Pages.${page} COMMAND "${NQUEENS_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/browser/${page}.test.mjs")
    set_tests_properties(Pages.${page} PROPERTIES ENVIRONMENT "NQUEENS_PROGRAM=$<TARGET_FILE:nqueens-cli>")
  endforeach()
endif()
