// A package as one zip file.
#include <zip.h>

#include <memory>

#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/builtin/package/package.hpp"

namespace flipcheck {
namespace {

bool add_to_zip(zip_t* zip, const std::string& path, const std::string& bytes) {
  constexpr zip_uint16_t kFirstDate = 1 << 5 | 1;  // 1 January 1980.
  constexpr zip_uint32_t kReadableByAll = 0100644U << 16;
  zip_source_t* const source = zip_source_buffer(zip, bytes.data(), bytes.size(), 0);
  const zip_int64_t index = zip_file_add(zip, path.c_str(), source, ZIP_FL_ENC_UTF_8);
  if (index < 0) zip_source_free(source);
  return index >= 0 && zip_file_set_dostime(zip, index, 0, kFirstDate, 0) == 0 &&
         zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, kReadableByAll) == 0;
}

std::string zipped(const Folder& contents) {
  const ScratchFolder scratch;
  const fs::path draft = scratch.path() / "package.zip";
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip(zip_open(draft.c_str(), ZIP_CREATE, nullptr),
                                                     zip_discard);
  if (!zip) throw Error("cannot write " + draft.string());
  const auto require = [&](bool done) {
    if (!done) throw Error("cannot write " + draft.string() + ": " + zip_strerror(zip.get()));
  };
  for (const auto& [path, bytes] : contents.files) require(add_to_zip(zip.get(), path, bytes));
  require(zip_close(zip.get()) == 0);
  std::ignore = zip.release();  // Closing has freed it.
  return read_file(draft);
}

}  // namespace

fs::path write_zip(const fs::path& destination, const Folder& contents, bool force) {
  if (!destination.has_filename() || fs::is_directory(destination)) {
    throw Error("-o: expected the name of a zip file, found the folder " + destination.string());
  }
  if (fs::is_regular_file(destination) && !force) {
    throw Error(destination.string() + " exists. Give --force to replace it");
  }
  const std::string bytes = zipped(contents);
  check_interrupt();
  write_file(destination, bytes);
  return fs::absolute(destination);
}

}  // namespace flipcheck
