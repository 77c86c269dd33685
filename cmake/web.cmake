# Finds Chart.js, and makes `embedded_web_files`, a C++ file that holds it and the files of web/.
find_file(
  NQUEENS_CHART_JS chart.min.js
  PATHS /usr/share/javascript/chart.js "${PROJECT_SOURCE_DIR}/node_modules/chart.js/dist"
  PATH_SUFFIXES share/javascript/chart.js
  NO_CMAKE_FIND_ROOT_PATH
  DOC "chart.min.js of Chart.js 3.9")
get_filename_component(chart_js "${NQUEENS_CHART_JS}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
if(NQUEENS_PROGRAMS AND NOT NQUEENS_CHART_JS)
  download(chartjs https://github.com/chartjs/Chart.js/releases/download/v3.9.1/chart.js-3.9.1.tgz
           111e0751796f087a51e94dfed910ccfb1278fd30e584a6e48514dba9ae7e72c6)
  set(chart_js "${downloaded}/dist/chart.min.js")
endif()
set(chart_js_banner "")
if(EXISTS "${chart_js}" AND NOT IS_DIRECTORY "${chart_js}")
  file(READ "${chart_js}" chart_js_banner LIMIT 200)
endif()
if(chart_js_banner MATCHES "Chart\\.js v3\\.9\\.")
  message(STATUS "Chart.js: ${chart_js}")
elseif(NOT NQUEENS_PROGRAMS)
  message(STATUS "Chart.js 3.9 was not found, so the library will not write the reports of studies")
  set(chart_js "")
else()
  message(FATAL_ERROR "The pages need chart.min.js of Chart.js 3.9, and NQUEENS_CHART_JS is '${NQUEENS_CHART_JS}'. "
                      "Install Debian 12's libjs-chart.js, or run 'npm install chart.js@3.9.1' and configure with "
                      "-DNQUEENS_CHART_JS=/path/to/node_modules/chart.js/dist/chart.min.js")
endif()

file(GLOB web_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
set(embedded_web_files "${PROJECT_BINARY_DIR}/web_files.cpp")
add_custom_command(
  OUTPUT "${embedded_web_files}"
  COMMAND "${CMAKE_COMMAND}" "-DWEB=${PROJECT_SOURCE_DIR}/web" "-DCHART_JS=${chart_js}" "-DOUTPUT=${embedded_web_files}" -P
          "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
  DEPENDS ${web_files} ${chart_js} "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
  COMMENT "Embedding web/ and Chart.js"
  VERBATIM)
