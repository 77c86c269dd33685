find_package(CLI11 REQUIRED)

# What every program needs: options, output, signals and progress.
file(GLOB frame_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER frame_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(nqueens-frame STATIC ${frame_sources})
target_include_directories(nqueens-frame PUBLIC .)
target_link_libraries(nqueens-frame PUBLIC nqueens nqueens-internal PRIVATE CLI11::CLI11)
# The argument parser is a large header that runs once, so optimising it would only slow the build.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp)
add_executable(nqueens-cli main.cpp ${command_sources})
set_target_properties(nqueens-cli PROPERTIES OUTPUT_NAME nqueens)
target_link_libraries(nqueens-cli PRIVATE nqueens-frame)

# Only MPI's C interface is used.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  file(GLOB mpi_sources CONFIGURE_DEPENDS mpi/*.cpp)
  add_executable(nqueens-mpi ${mpi_sources})
  target_link_libraries(nqueens-mpi PRIVATE nqueens-frame MPI::MPI_CXX)
else()
  message(STATUS "MPI was not found, so nqueens-mpi will not be built")
endif()
