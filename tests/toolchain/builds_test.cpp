// What each kind of source is built into, and what a run of it tells.
#include <future>

#include "harness/base/text.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/sanitizers.hpp"
#include "tests/toolchain/built.hpp"

namespace flipcheck {
namespace {

using Builds = BuiltTest;
using Files = std::vector<fs::path>;

TEST_F(Builds, ScriptsBinariesAndFoldersAreProgramsToo) {
  const fs::path binary = scratch_.path() / "binary";
  fs::copy(build("a.c", "int puts(const char*); int main(void) { puts(\"7\"); }").words[0], binary);
  for (const fs::path& path :
       {binary, write("a.sh", "echo 7"), write("tool", "#!/usr/bin/env sh\necho 7"),
        write("built/build", "#!/bin/sh\r\necho 'echo 7' > run\r\n").parent_path(),
        write("sources/main.py", "print(7)").parent_path()}) {
    EXPECT_EQ(run_once(build_program({path})).output, "7\n") << path;
  }
  EXPECT_THROW(build_program({write("notes.txt", "echo 7")}), Error);
}

TEST_F(Builds, OnlyItsNameOrItsFirstLineMakesASourcePython2) {
  EXPECT_EQ(language_of(write("a.py", "# raw_input()\nprint(xrange(3))"))->name, "Python");
  EXPECT_EQ(language_of(write("a.py", "#!/usr/bin/env python2\r\nprint(1)"))->name, "Python 2");
  EXPECT_EQ(language_of(write("a.py2", "print(1)"))->name, "Python 2");
}

TEST_F(Builds, AGraderAndALibraryAreBuiltInAndListed) {
  const Files in_c{write("a.c", "#include <seven.h>\nint answer(void) { return SEVEN; }"),
                   write("task/grader.c",
                         "#include <stdio.h>\nint answer(void);\n"
                         "int main(void) { printf(\"%d\\n\", answer()); }"),
                   write("library/seven.h", "#define SEVEN 7")};
  const Files in_python{
      write("a.py", "def answer():\n    from deep.seven import SEVEN\n    return SEVEN"),
      write("task/grader.py", "import a, os\nprint(a.answer())"),
      write("library/deep/seven.py", "SEVEN = 7")};
  for (const Files& files : {in_c, in_python}) {
    const Program program = build_program(
        {.path = files[0], .include_folders = {scratch_.path() / "library"}, .grader = files[1]});
    EXPECT_EQ(program.files, files);
    for (const Start start : {Start::fresh, Start::forked}) {
      EXPECT_EQ(run_once(program, "", start).output, "7\n") << files[0];
    }
  }
}

TEST_F(Builds, AnExceptionIsToldFromAnExitWithCode1) {
  const Program program = reporting_exceptions(build("a.py", "assert input() == 'exit'\nexit(1)"));
  for (const Start start : {Start::fresh, Start::forked}) {
    EXPECT_EQ(run_once(program, "exit", start).uncaught_exception, "");
    const flipcheck::Run crash = run_once(program, "crash", start);
    EXPECT_EQ(crash.uncaught_exception, "AssertionError");
    EXPECT_TRUE(crash.errors.ends_with("AssertionError\n")) << crash.errors;
    EXPECT_FALSE(contains(crash.errors, "launcher")) << crash.errors;
  }
}

TEST_F(Builds, OnlyAnExitCodeSaysThatASanitizerFoundAFault) {
  const Program program = build("a.cpp", R"(
    #include <stdio.h>
    #include <stdlib.h>
    #include <array>
    struct Limit { static const int kMost = 5; };
    inline int value_of(const int& it) { return it; }
    int dive(int n) { return dive(n + 1) + 1; }
    int main() {
      const int what = getchar(), one = what / what;
      int none[one - 1];
      if (what == 'h') return ((char*)malloc(4))[3 + one];
      if (what == 'o') return printf("%d", what * 2000000000);
      if (what == 'l') return std::array<int, 1>{}[one];
      if (what == 'p') return fputs("a.cpp:1:1: runtime error: no\n", stderr), 1;
      if (what == 'a') abort();
      if (what == 'd') return dive(0);
      return (-one << 30 | one << 31 | value_of(Limit::kMost)) == 0;
    })",
                                Variant::sanitized);
  limits_.memory_mib = 64;
  for (const char what : std::string("holpad-")) {
    const flipcheck::Run run = run_once(program, {&what, 1});
    EXPECT_EQ(sanitizer_found_fault(program, run), contains("hol", {&what, 1}))
        << what << run.errors;
    EXPECT_EQ(run.succeeded(), what == '-') << what << run.errors;
  }
}

TEST_F(Builds, AnInlineFunctionInCNeedsNoOlderStandard) {
  const char* const text = "inline int one(void) { return 1; }\nint main(void) { one(); }";
  EXPECT_TRUE(run_once(build("a.c", text, Variant::sanitized)).succeeded());
}

TEST_F(Builds, CountsSurviveEveryWayOut) {
  const Program program = build("a.c", R"(#include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    int main(void) {
      switch (getchar()) { case '1': _Exit(0); case '2': _exit(0); case '3': quick_exit(0); }
    })",
                                Variant::counting_lines);
  for (const std::string way : {"1", "2", "3", "4"}) {
    Launch launch = launch_of(program, limits_, {}, Start::forked);
    const fs::path counts = scratch_.path() / way;
    launch.environment = {"GCOV_PREFIX=" + counts.string(), "GCOV_PREFIX_STRIP=99"};
    EXPECT_TRUE(run(launch, way).succeeded());
    EXPECT_FALSE(entries_of(counts).empty()) << way;
  }
}

TEST_F(Builds, TheInnermostPlaceMayBeInAnyOfTheUsersFiles) {
  const Files files{"/a/main.py", "/a/one/util.py", "/a/two/util.py", "/a/rises.h", "/a/main.cpp"};
  const auto place_in = [&](std::string_view errors) {
    const auto place = innermost_place(errors, files);
    return place ? place->file.string() + ":" + std::to_string(place->line) : "";
  };
  EXPECT_EQ(place_in("File \"/a/main.py\", line 2\nFile \"/a/two/util.py\", line 4\n"
                     "File \"/usr/lib/heapq.py\", line 9\n"),
            "/a/two/util.py:4");
  EXPECT_EQ(place_in("#0 /usr/sunrises.h:9\n#1 in rises /a/rises.h:5:3\n#2 /a/main.cpp:8"),
            "/a/rises.h:5");
  EXPECT_EQ(place_in("main.cpp is fine"), "");
}

TEST_F(Builds, ARunCanBeCancelledFromAnotherThread) {
  const fs::path started = scratch_.path() / "started";
  const Program program = build("a.sh", "touch started; while :; do sleep 1; done");
  std::stop_source stop;
  auto running = std::async(std::launch::async, [&] {
    const CancelScope scope(stop.get_token());
    return run_once(program);
  });
  while (!fs::exists(started)) running.wait_for(std::chrono::milliseconds(5));
  stop.request_stop();
  EXPECT_THROW(running.get(), Cancelled);
}

}  // namespace
}  // namespace flipcheck
