# find_package(nqueens) gives the target nqueens::nqueens, a static library that needs these when it is linked.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
find_dependency(ZLIB)
include("${CMAKE_CURRENT_LIST_DIR}/nqueensTargets.cmake")
