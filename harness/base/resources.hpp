// Files that the build puts inside the program, so that it runs away from the checkout.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/error.hpp"

namespace flipcheck {

struct Resource {
  std::string_view path;
  std::string_view bytes;
};

/// Sorted by path. Defined in a generated file.
std::span<const Resource> all_resources();

inline const Resource* find_resource(std::string_view path) {
  for (const Resource& candidate : all_resources()) {
    if (candidate.path == path) return &candidate;
  }
  return nullptr;
}

inline std::string resource(const std::string& path) {
  const Resource* const found = find_resource(path);
  if (found == nullptr) throw Error("this build does not hold " + path);
  return std::string(found->bytes);
}

inline std::vector<Resource> resources_in(std::string_view folder, std::string_view ending) {
  std::vector<Resource> found;
  for (const Resource& file : all_resources()) {
    if (file.path.starts_with(folder) && file.path.ends_with(ending)) found.push_back(file);
  }
  return found;
}

}  // namespace flipcheck
