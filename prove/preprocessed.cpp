#include "preprocessed.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <map>

namespace flipcheck::prove {
namespace {

/// A file's name from a line marker, without its escapes. Clang writes a byte beyond ASCII in
/// octal.
std::string unescaped(llvm::StringRef name) {
  std::string plain;
  while (!name.empty()) {
    unsigned char byte = 0;
    const bool octal = name.consume_front("\\") && !name.take_front(3).getAsInteger(8, byte);
    plain += octal ? static_cast<char>(byte) : name.front();
    name = name.substr(octal ? 3 : 1);
  }
  return plain;
}

bool is_directive(const Line& line, llvm::StringRef name = "") {
  llvm::StringRef text = llvm::StringRef(line.text).ltrim();
  return text.consume_front("#") && text.consume_front(name);
}

/// Two compilers break the lines of a macro's call differently, so their outputs cannot be compared
/// line by line. They are compared by sections, which run from one #if, #else or #endif to the
/// next.
class SectionNames {
 public:
  /// The name is the same for all lines of a section, however the file's name is spelt.
  std::string name_for(const Line& line) {
    const auto [entry, is_new] = files_.try_emplace(line.file);
    File& file = entry->second;
    if (is_new) file = scanned(line.file);
    const auto before = llvm::lower_bound(file.conditionals, line.number);
    return file.path + ":" +
           std::to_string(renumbered_ ? line.number : before - file.conditionals.begin());
  }

 private:
  struct File {
    std::string path;
    std::vector<int> conditionals;
  };

  File scanned(const std::string& name) {
    llvm::SmallString<128> path;
    File file{llvm::sys::fs::real_path(name, path) ? name : path.str().str(), {}};
    const std::string text = contents_of(name);
    const llvm::Regex conditional("#[ \t]*(if|el|endif)");
    const llvm::Regex renumbering("^[ \t]*#[ \t]*(line[ \t]|[0-9])");
    int number = 1;
    for (const llvm::StringRef line : llvm::split(text, '\n')) {
      if (conditional.match(line)) file.conditionals.push_back(number);
      renumbered_ |= renumbering.match(line);
      ++number;
    }
    renumbered_ |= text.empty();
    return file;
  }

  std::map<std::string, File> files_;
  /// After a #line, numbers do not say where in a file a line is, so each is a section.
  bool renumbered_ = false;
};

/// Each section's name and first line.
using SectionList = std::vector<std::pair<std::string, const Line*>>;

SectionList sections_of(const Preprocessed& source) {
  SectionNames sections;
  SectionList list;
  for (const Line& line : source) {
    // Each compiler swallows the pragmas that it knows.
    if (!line.is_own() || is_directive(line, "pragma")) continue;
    std::string name = sections.name_for(line);
    if (list.empty() || list.back().first != name) list.emplace_back(std::move(name), &line);
  }
  return list;
}

}  // namespace

Preprocessed parse_preprocessed(llvm::StringRef preprocessed) {
  const llvm::Regex marker(R"re(^# ([0-9]+) "(.*)"([ 1-4]*)$)re");
  // The first marker decides, as gcc also marks what a system header's macro expands to.
  std::map<std::string, bool> is_own;
  Preprocessed source;
  std::string file;
  int number = 0;
  for (const llvm::StringRef text : llvm::split(preprocessed, '\n')) {
    llvm::SmallVector<llvm::StringRef, 4> parts;
    if (text.take_front(2) != "# " || !marker.match(text, &parts)) {
      source.push_back({text.str(), text.trim().empty() ? "" : file, number++});
      continue;
    }
    number = std::stoi(parts[1].str());
    file = unescaped(parts[2]);
    if (!is_own.try_emplace(file, file[0] != '<' && !parts[3].contains('3')).first->second) {
      file.clear();
    }
    source.push_back({text.str()});
  }
  return source;
}

std::string own_code(const Preprocessed& source) {
  std::string code;
  for (const Line& line : source) {
    if (line.is_own() && !is_directive(line)) code += line.text + "\n";
  }
  return code;
}

std::string first_difference(const Preprocessed& one, const Preprocessed& other) {
  const SectionList ours = sections_of(one);
  const SectionList theirs = sections_of(other);
  const auto name = &SectionList::value_type::first;
  const auto [our, their] = std::ranges::mismatch(ours, theirs, {}, name, name);
  if (our == ours.end() && their == theirs.end()) return "";
  // If one has only skipped ahead, the other's section is the one in dispute.
  const bool we_skipped =
      our == ours.end() || std::ranges::find(their, theirs.end(), our->first, name) != theirs.end();
  return (we_skipped ? their : our)->second->place();
}

}  // namespace flipcheck::prove
