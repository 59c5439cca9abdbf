// JSON on standard output.
#pragma once

#include <cstdio>
#include <nlohmann/json.hpp>
#include <optional>

namespace flipcheck {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// In ASCII, with invalid UTF-8 replaced, so that any program's bytes stay text.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace);
}

inline void print_json(const Json& json) { std::puts(json_text(json).c_str()); }

}  // namespace flipcheck
