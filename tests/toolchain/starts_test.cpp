// Every way of starting a program gives the same result, whatever state a case leaves behind.
#include <fmt/format.h>
#include <sys/prctl.h>

#include <csignal>
#include <map>
#include <set>

#include "harness/base/text.hpp"
#include "harness/base/work_clock.hpp"
#include "tests/toolchain/built.hpp"

namespace flipcheck {
namespace {

class Starts : public BuiltTest {
 protected:
  void SetUp() override {
    BuiltTest::SetUp();
#ifdef __x86_64__
    if (prctl(PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_OFF, 0, 0, 0) == 0) return;
#endif
    GTEST_SKIP() << "no process is reused here";
  }

  static std::string result_of(const flipcheck::Run& run) {
    return fmt::format("{} {}\n{}\n{}", describe_ending(run), run.uncaught_exception, run.output,
                       run.errors);
  }

  /// Gives every input to one worker, several times over. Returns the inputs that it took.
  std::set<std::string> expect_same_results(const Program& program, const Words& inputs) {
    std::map<std::string, std::string> fresh;
    for (const std::string& input : inputs) {
      const flipcheck::Run run = run_once(reporting_exceptions(program), input);
      fresh[input] = result_of(run);
      EXPECT_EQ(run_once(program, input).output, run.output) << input;
      EXPECT_EQ(result_of(run_once(program, input, Start::forked)), fresh[input]) << input;
    }
    std::set<std::string> reused;
    for (int round = 0; round < 4; ++round) {
      for (const std::string& input : inputs) {
        const flipcheck::Run run = run_once(program, input, Start::reused);
        EXPECT_EQ(result_of(run), fresh[input]) << input;
        if (run.started == Start::reused) reused.insert(input);
        EXPECT_EQ(run.may_have_written, run.started != Start::reused);
      }
    }
    return reused;
  }
};

TEST_F(Starts, CppLeavesNoStateBehind) {
  const Program program = build("a.cpp", R"(
    #include <errno.h>
    #include <fenv.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <time.h>
    #include <unistd.h>
    int n, runs, table[400000], preset = 7;
    thread_local int own;
    char* early = (char*)calloc(1 << 20, 1);
    struct Last { ~Last() { printf("destroyed %d", n); } } last;
    int dive(int n) { volatile char frame[500] = {1}; return n ? dive(n - 1) + frame[0] : 0; }
    int main() {
      scanf("%d", &n);
      printf("%d %d %d %d %d ", errno, runs++, own++, preset++, rand());
      printf("%d %d %d\n", fegetround(), clock() < CLOCKS_PER_SEC, dive(n));
      for (int at = 0; at < 400000; at += 400) if (table[at] || early[at]) printf("%d ", at);
      table[n * 400] = early[n * 400] = 1;
      for (int size = n; size < 2000000; size *= 7) {
        volatile char* heap = (char*)calloc(size, 1);
        printf("%d ", heap[size / 2]++ + heap[size - 1]++);
        if (n % 2) free((void*)heap);
      }
      if (n % 3 == 0) free(early), close(0);
      atexit([] { puts("at exit"); });
      fesetround(FE_UPWARD), errno = EDOM, fputs("a remark", stderr);
      if (n % 5 == 0) _exit(n);
    })");
  const Words inputs{"1", "2", "3", "10", "45", "300", "999"};
  EXPECT_EQ(expect_same_results(program, inputs).size(), inputs.size());
}

TEST_F(Starts, WhatAWorkerCannotPretendIsForked) {
  const Program program = build("a.c", R"(
    #include <pthread.h>
    #include <signal.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #include <sys/mman.h>
    #include <time.h>
    #include <unistd.h>
    int runs, *volatile nowhere;
    volatile int zero;
    volatile char table[8 << 20];
    void* greet(void* it) { puts("thread"); return it; }
    void note(int signal) { puts("signal"); }
    int main(void) {
      pthread_t id;
      const int what = getchar();
      printf("%d\n", runs++ + table[4096]);
      fflush(stdout);
      if (what == 't') pthread_create(&id, 0, greet, 0), pthread_join(id, 0);
      if (what == 's') signal(SIGUSR1, note), raise(SIGUSR1);
      if (what == 'f') fputs("x", fopen("log", "a"));
      if (what == 'm') putchar(*(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0));
      if (what == 'c') *nowhere = 1;
      if (what == 'd') printf("%d", what / zero);
      if (what == 'a') abort();
      if (what == 'o') printf("%99999d", 1);
      if (what == 'k') { volatile char frame[zero + (5 << 20)]; printf("%d", frame[0]++); }
      if (what == 'w') for (int at = 0; at < sizeof table; at += 4096) table[at] = 1;
      if (what == 'l') while (clock() < CLOCKS_PER_SEC / 20) continue;
      return 0;
    })");
  // The last two cost the worker so much that it is not asked for a while, so they come last.
  const Words inputs{"t", "s", "f", "m", "c", "d", "a", "o", "k", "-"};
  EXPECT_EQ(expect_same_results(program, inputs), std::set<std::string>{"-"});
  EXPECT_EQ(read_file(scratch_.path() / "log"), "xxxxxxx");
  for (const char* input : {"w", "-", "l", "-"}) {
    const flipcheck::Run run = run_once(program, input, Start::reused);
    EXPECT_EQ(run.output, "0\n");
    EXPECT_TRUE(*input == '-' || run.started == Start::forked) << input;
  }
}

TEST_F(Starts, PythonLeavesNoStateBehind) {
  for (const char* read : {"input()", "open(0).read()", "os.read(0, os.fstat(0).st_size)"}) {
    const Program program = build("a.py", replaced(R"(import atexit, builtins, io, math, os, sys
n = int(READ)
print(__name__, "seen" in globals(), hasattr(math, "seen"), os.environ.get("SEEN"), sum([n]))
print(sys.getrecursionlimit(), sys.stdin is sys.__stdin__, len(sys.argv), flush=True)
seen = math.seen = os.environ["SEEN"] = "yes"
builtins.sum, sys.stdin = None, io.StringIO()
sys.setrecursionlimit(n + 99)
out = open(1, "w", closefd=False)
out.write("never flushed")
atexit.register(print, "at exit")
exit(n // (n - 3)))",
                                                   "READ", read));
    EXPECT_EQ(expect_same_results(program, {"1", "3", "6"}), (std::set<std::string>{"1", "6"}))
        << read;
    EXPECT_EQ(run_once(program, "3", Start::reused).uncaught_exception, "ZeroDivisionError");
  }
}

TEST_F(Starts, PythonRecursesExactlyAsDeep) {
  const Program program = build("a.py", R"(import sys
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
limit = int(input())
if limit:
    sys.setrecursionlimit(limit)
print(dive(0)))");
  expect_same_results(program, {"0", "50", "3000"});
}

TEST_F(Starts, EachCaseHasItsOwnArguments) {
  for (const auto& [name, text] :
       {std::pair("a.c",
                  "int puts(const char*); int main(int n, char** words) { puts(words[2]); }"),
        std::pair("a.py", "import sys\nprint(sys.argv[2])")}) {
    const Program program = build(name, text);
    flipcheck::Run run;
    for (const std::string word : {"one", "", "two words", "4", "the fifth"}) {
      run = run_once(program, "", Start::reused, {"first", word});
      EXPECT_EQ(run.output, word + "\n");
    }
    EXPECT_EQ(run.started, Start::reused) << name;
  }
}

TEST_F(Starts, EachCaseDrawsItsOwnSeed) {
  const std::string seeded =
      "#include <stdio.h>\nauto seed = SEED;\n"
      "int main() { getchar(); printf(\"%lld\", (long long)seed); }";
  const std::map<std::string, std::string> sources{
      {"clock.cpp",
       "#include <chrono>\n" +
           replaced(seeded, "SEED", "std::chrono::steady_clock::now().time_since_epoch().count()")},
      {"device.cpp", "#include <random>\n" + replaced(seeded, "SEED", "std::random_device()()")},
      {"seeded.py", "import random\nseed = random.random()\ninput()\nprint(seed)"},
      {"clock.py", "import time\nseed = time.time_ns()\ninput()\nprint(seed)"}};
  for (const auto& [name, text] : sources) {
    const Program program = build(name, text);
    std::set<std::string> seeds;
    for (int index = 0; index < 8; ++index) {
      seeds.insert(run_once(program, "1", Start::reused).output);
    }
    EXPECT_EQ(seeds.size(), 8) << name;
  }
}

TEST_F(Starts, ASieveIsPaidOnceAndCountedInEachCase) {
  for (const auto& [name, text] :
       {std::pair("a.c", R"(#include <stdio.h>
          volatile char table[20 << 20];
          int main(void) {
            for (long step = 0; step < 20000000; ++step) table[step * 4099 % sizeof table] += 1;
            printf("%d", getchar());
          })"),
        std::pair("a.py", "table = [at * at for at in range(600000)]\nprint(ord(input()))")}) {
    const Program program = build(name, text);
    const flipcheck::Run fresh = run_once(program, "a");
    const WorkClock clock;
    constexpr int kCases = 100;
    for (int index = 0; index < kCases; ++index) {
      const flipcheck::Run run = run_once(program, "a", Start::reused);
      ASSERT_EQ(run.output, fresh.output);
      ASSERT_GT(run.cpu_seconds, fresh.cpu_seconds / 10) << name;
      ASSERT_GT(run.peak_bytes, 20 << 20) << name;
    }
    EXPECT_LT(clock.seconds(), kCases * fresh.cpu_seconds / 10) << name;
    limits_.seconds = fresh.cpu_seconds / 20;
    EXPECT_TRUE(run_once(program, "a", Start::reused).timed_out()) << name;
    limits_.seconds = 20;
  }
}

}  // namespace
}  // namespace flipcheck
