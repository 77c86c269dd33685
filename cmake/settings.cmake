# What the project's own code is compiled with. None of it reaches a program that uses the library.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # so that the library can go into a shared one
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_library(nqueens-internal INTERFACE)
target_compile_features(nqueens-internal INTERFACE cxx_std_20)
target_include_directories(nqueens-internal INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(nqueens-internal INTERFACE fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
target_compile_options(
  nqueens-internal
  INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
            -ffp-contract=off # a fused multiply-add would make a seed's result depend on the processor
            -fno-semantic-interposition)

# Only Highway's headers are used in a release, and loading its library would triple the time to start.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(nqueens-internal INTERFACE LINKER:--as-needed)
endif()

# GCC 12 sees overlapping and oversized copies in std::string where there are none (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(nqueens-internal INTERFACE -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds)
endif()

# A project that includes this one and names no kind of build still gets a fast library.
target_compile_options(nqueens-internal INTERFACE "$<$<CONFIG:>:-O3;-DNDEBUG>")
