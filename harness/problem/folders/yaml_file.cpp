#include "harness/problem/folders/yaml_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/base/text.hpp"

namespace flipcheck {

std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [sequence, value] : constants) text = replaced(text, sequence, value);
  return text;
}

YamlFile::YamlFile(fs::path path, const Constants& constants) : path_(std::move(path)) {
  if (!fs::exists(path_)) return;
  try {
    root_ = YAML::Load(with_constants(read_text(path_), constants));
  } catch (const YAML::Exception& error) {
    throw FileError(path_, error.mark.line + 1, error.msg);
  }
}

YAML::Node YamlFile::at(std::initializer_list<const char*> keys) const {
  YAML::Node node = root_;
  for (const char* const key : keys) {
    if (node.IsNull()) break;
    if (!node.IsMap()) refuse(node, "expected keys and values");
    const YAML::Node inner = std::as_const(node)[key];
    // Assigning to a node would change the document.
    node.reset(inner ? inner : YAML::Node());
  }
  return node;
}

Words YamlFile::words(const YAML::Node& node) const {
  Words words;
  if (node.IsMap()) refuse(node, "expected words, or a list of them");
  if (node.IsScalar()) {
    for (const std::string_view word : words_of(node.Scalar())) words.emplace_back(word);
  }
  for (const YAML::Node& item : node) {
    if (!item.IsScalar()) refuse(item, "expected a word");
    words.push_back(item.Scalar());
  }
  return words;
}

std::optional<double> YamlFile::number(const YAML::Node& node, double most) const {
  if (node.IsNull()) return std::nullopt;
  const auto number = node.as<double>(0);
  if (!(number > 0 && number <= most)) {
    refuse(node, fmt::format("expected a number above 0 and at most {}", most));
  }
  return number;
}

void YamlFile::refuse(const YAML::Node& node, const std::string& why) const {
  throw FileError(path_, std::max(node.Mark().line + 1, 1), why);
}

}  // namespace flipcheck
