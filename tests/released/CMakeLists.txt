# Each folder here holds what a release promised, and never changes: programs written against its headers, and a
# transcript of its command line.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_executable(nqueens-1.0.0-tour 1.0.0/tour.cpp)
target_link_libraries(nqueens-1.0.0-tour PRIVATE nqueens::nqueens)
add_test(NAME Release.TheTourOf_1_0_0_StillRuns COMMAND nqueens-1.0.0-tour)
set_tests_properties(Release.TheTourOf_1_0_0_StillRuns PROPERTIES PASS_REGULAR_EXPRESSION
                                                                  "solved, with 0 attacks.*14200 solutions")

add_library(nqueens-1.0.0-api OBJECT 1.0.0/api.cpp)
target_link_libraries(nqueens-1.0.0-api PRIVATE nqueens::nqueens)

add_test(NAME Release.TheCommandsOf_1_0_0_StillAnswerAlike
         COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/transcript.py" check "$<TARGET_FILE:nqueens-cli>"
                 "${CMAKE_CURRENT_SOURCE_DIR}/1.0.0/transcript.txt")
