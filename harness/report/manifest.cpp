#include "harness/report/manifest.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/report/json_file.hpp"

namespace flipcheck {
namespace {

constexpr int kManifestFormat = 1;

std::string hash_text(std::string_view bytes) { return fmt::format("{:x}", hash_of(bytes)); }

}  // namespace

Manifest Manifest::of(const fs::path& folder) {
  const fs::path path = folder / kFileName;
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return migrated(folder);
  Manifest manifest;
  read_json(path, "a manifest that flipcheck wrote", [&](const Json& json) {
    if (json.at("format") != kManifestFormat) {
      throw Error(fmt::format("{}: expected format {}. A newer flipcheck may have written it",
                              path.string(), kManifestFormat));
    }
    if (json.contains("limits")) {
      const Json& stated = json["limits"];
      const Limits limits{stated.at("seconds"), stated.at("memory_mib"), stated.at("output_mib")};
      if (limits.seconds <= 0 || limits.memory_mib <= 0 || limits.output_mib <= 0) {
        throw Error(path.string() + ": expected limits above 0");
      }
      manifest.limits = limits;
    }
    manifest.compares_exactly = json.value("compare_exactly", false);
    const Json files = json.value("files", Json::object());
    for (const auto& [name, file] : files.items()) {
      manifest.files[name] = {file.at("hash"), file.value("origin", "")};
    }
  });
  return manifest;
}

std::string Manifest::text() const {
  Json json{{"format", kManifestFormat}};
  if (limits) {
    json["limits"] = {{"seconds", limits->seconds},
                      {"memory_mib", limits->memory_mib},
                      {"output_mib", limits->output_mib}};
  }
  if (compares_exactly) json["compare_exactly"] = true;
  for (const auto& [name, file] : files) {
    json["files"][name]["hash"] = file.hash;
    if (!file.origin.empty()) json["files"][name]["origin"] = file.origin;
  }
  return json_text(json) + '\n';
}

void Manifest::add(const std::string& name, std::string_view bytes, std::string origin) {
  // An input that is saved again is still from where it first came.
  if (const File* const same = find(name, bytes); same != nullptr && origin.empty()) return;
  files[name] = {hash_text(bytes), std::move(origin)};
}

const Manifest::File* Manifest::find(const std::string& name, std::string_view bytes) const {
  const auto file = files.find(name);
  return file != files.end() && file->second.hash == hash_text(bytes) ? &file->second : nullptr;
}

bool Manifest::owns(const fs::path& file) const {
  return files.contains(file.filename()) && fs::is_regular_file(file) &&
         find(file.filename(), read_file(file)) != nullptr;
}

}  // namespace flipcheck
