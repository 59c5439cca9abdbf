// A tree of XML or HTML. The library escapes every text and attribute that goes into it.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <sstream>
#include <string>

#include "harness/base/text.hpp"

namespace flipcheck {

class Element {
 public:
  using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

  explicit Element(pugi::xml_node node) : node_(node) {}

  Element add(const char* tag, Attributes attributes = {}, std::string_view text = "") const {
    pugi::xml_node child = pugi::xml_node(node_).append_child(tag);
    for (const auto& [name, value] : attributes) {
      child.append_attribute(name) = printable(value).c_str();
    }
    if (!text.empty()) child.text() = printable(text).c_str();
    return Element(child);
  }

 private:
  pugi::xml_node node_;
};

inline std::string text_of(const pugi::xml_document& document) {
  std::ostringstream text;
  document.save(
      text, "  ",
      pugi::format_indent | pugi::format_no_declaration | pugi::format_no_empty_element_tags);
  return text.str();
}

}  // namespace flipcheck
