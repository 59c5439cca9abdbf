// A package's YAML file, whose faults are told with their lines.
#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

class YamlFile {
 public:
  /// A file that is missing reads as an empty one.
  explicit YamlFile(fs::path path);

  /// A null node if there is none. `keys` lead down through nested mappings.
  [[nodiscard]] YAML::Node at(std::initializer_list<const char*> keys) const;

  /// From a list, or from text with spaces between them.
  [[nodiscard]] Words words(const YAML::Node& node) const;
  [[nodiscard]] std::optional<double> number(const YAML::Node& node, double most) const;

  [[noreturn]] void refuse(const YAML::Node& node, const std::string& why) const;

 private:
  fs::path path_;
  YAML::Node root_;
};

}  // namespace flipcheck
