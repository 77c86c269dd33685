cmake_minimum_required(VERSION 3.25)
project(
  nqueens
  VERSION 1.0.0
  DESCRIPTION "Solve, count, complete, check and watch the n-queens puzzle"
  LANGUAGES CXX)

option(NQUEENS_PROGRAMS "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(NQUEENS_TESTS "Build the tests and the benchmarks' baselines" OFF)
option(NQUEENS_FUZZER "Build the fuzzer, which needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/settings.cmake)

find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
# Of the folders in src/system, only those of the system that is being built for.
if(EMSCRIPTEN)
  list(FILTER library_sources EXCLUDE REGEX "/src/system/linux/")
else()
  list(FILTER library_sources EXCLUDE REGEX "/src/system/wasm/")
endif()
include(cmake/web.cmake)

add_library(nqueens STATIC ${library_sources} "${embedded_web_files}")
add_library(nqueens::nqueens ALIAS nqueens)
target_compile_features(nqueens PUBLIC cxx_std_20)
set_source_files_properties(src/run/options.cpp PROPERTIES COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}")
target_include_directories(nqueens PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                          "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(nqueens PRIVATE "$<BUILD_INTERFACE:nqueens-internal>" fmt::fmt hwy::hwy Threads::Threads ZLIB::ZLIB)
# These are most of what every file parses.
target_precompile_headers(nqueens PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory> <mutex>
                          <numeric> <optional> <span> <string> <thread> <vector> <fmt/format.h>)
# After a precompiled header, GCC 12 cannot compile AVX-512 intrinsics in a build without optimisation.
foreach(source IN LISTS library_sources)
  file(STRINGS "${source}" has_vectors REGEX "^#include <hwy/foreach_target.h>")
  if(has_vectors)
    set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  endif()
endforeach()

if(NQUEENS_PROGRAMS)
  add_subdirectory(app)
endif()
if(NQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(NQUEENS_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
