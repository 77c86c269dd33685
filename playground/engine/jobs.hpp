// What the page can ask of the library. page/types.d.ts gives each job's request and reply.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace nqueens::playground {

// Does the job that the request names, and returns the reply. The library's exceptions pass through.
nlohmann::json run_job(const nlohmann::json& request);

// A message may quote bytes of a user's file that are not UTF-8.
inline std::string format_json(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace nqueens::playground
