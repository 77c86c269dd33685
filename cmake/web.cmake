# Adds pictures and pages to the library, with the files of web/ and Chart.js built in. Only the programs need them.
find_file(
  NQUEENS_CHART_JS chart.min.js
  PATHS /usr/share/javascript/chart.js "${PROJECT_SOURCE_DIR}/node_modules/chart.js/dist"
  PATH_SUFFIXES share/javascript/chart.js
  NO_CMAKE_FIND_ROOT_PATH
  DOC "chart.min.js of Chart.js 3.9")
get_filename_component(chart_js "${NQUEENS_CHART_JS}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
set(chart_js_banner "")
if(EXISTS "${chart_js}" AND NOT IS_DIRECTORY "${chart_js}")
  file(READ "${chart_js}" chart_js_banner LIMIT 200)
endif()
if(NOT chart_js_banner MATCHES "Chart\\.js v3\\.9\\.")
  message(FATAL_ERROR "The pages need chart.min.js of Chart.js 3.9, and NQUEENS_CHART_JS is '${NQUEENS_CHART_JS}'. "
                      "Install Debian 12's libjs-chart.js, or run 'npm install chart.js@3.9.1' and configure with "
                      "-DNQUEENS_CHART_JS=/path/to/node_modules/chart.js/dist/chart.min.js")
endif()

file(GLOB web_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
set(embedded "${PROJECT_BINARY_DIR}/web_files.cpp")
add_custom_command(
  OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DWEB=${PROJECT_SOURCE_DIR}/web" "-DCHART_JS=${chart_js}" "-DOUTPUT=${embedded}" -P
          "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
  DEPENDS ${web_files} "${chart_js}" "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
  COMMENT "Embedding web/ and Chart.js"
  VERBATIM)

file(GLOB draw_sources CONFIGURE_DEPENDS src/draw/*.cpp)
target_sources(nqueens PRIVATE ${draw_sources} "${embedded}")
