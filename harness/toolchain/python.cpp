// CPython and PyPy.
#include <fmt/format.h>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {

Program build_python(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const std::string text = source_text(source.path);
  const bool pypy = lower_case(source.path.extension().string()) == ".pypy" ||
                    (text.starts_with("#!") && contains(lines_of(text)[0], "pypy"));
  const Words python =
      pypy ? tool_command("PYPY", "pypy3", "pypy3") : tool_command("PYTHON", "python3", "python3");
  constexpr int kSyntaxError = 65;
  constexpr const char* kCheckSyntax = R"(import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(65)
print(sys.executable))";
  const Run check = run({python + source.flags + Words{"-c", kCheckSyntax, source.path}});
  if (check.end == Run::End::exited && check.code == kSyntaxError) throw CompileError(check.errors);
  if (!check.succeeded()) {
    throw Error(fmt::format("{} {}:\n{}", python[0], describe_ending(check),
                            indented(abridged(check.errors, 12))));
  }

  // The interpreter's own path is used from here on, as a version manager's shim starts slowly.
  const Words interpreter = Words{std::string(trimmed(check.output))} +
                            Words(python.begin() + 1, python.end()) + source.flags + Words{"-B"};
  write_file(folder / "fork_server.py", resource("harness/toolchain/fork_server.py"));
  return {.words = interpreter + Words{source.path},
          .server = interpreter + Words{folder / "fork_server.py", source.path}};
}

}  // namespace flipcheck
