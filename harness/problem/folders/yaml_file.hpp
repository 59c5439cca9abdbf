// A package's YAML file, whose faults are told with their lines.
#pragma once

#include <yaml-cpp/yaml.h>

#include <map>
#include <optional>
#include <string>

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

/// A package's constants: the value for each sequence, such as "{{max_n}}".
using Constants = std::map<std::string, std::string>;

std::string with_constants(std::string text, const Constants& constants);

class YamlFile {
 public:
  /// A file that is missing reads as an empty one.
  explicit YamlFile(fs::path path, const Constants& constants = {});

  /// `keys` lead down through nested mappings. If they lead nowhere, the node is null.
  [[nodiscard]] YAML::Node at(std::initializer_list<const char*> keys) const;

  /// The node is a list of words, or a text with spaces between them.
  [[nodiscard]] Words words(const YAML::Node& node) const;
  [[nodiscard]] std::optional<double> number(const YAML::Node& node, double most) const;

  [[noreturn]] void refuse(const YAML::Node& node, const std::string& why) const;

 private:
  fs::path path_;
  YAML::Node root_;
};

}  // namespace flipcheck
