"""What the runner measures, with servers and without: no false verdict either way."""
import os
import signal
import subprocess
import time
import unittest
from pathlib import Path

from one_case import HEADERS, PRINT_IN_PYTHON, PRINT_IN_SHELL, OneCaseTest, in_c
from support import slow

TOUCH = "explicit_bzero(malloc({0} << 20), {0} << 20)"
SPIN = "while (clock() < {} * CLOCKS_PER_SEC) continue"


class Forked(OneCaseTest):
    def test_memory_is_what_is_resident(self):
        thread = "pthread_attr_t wish; pthread_t id; pthread_attr_init(&wish);"
        thread += "pthread_attr_setstacksize(&wish, 900 << 20); if (pthread_create(&id, &wish, idle, 0)) abort()"
        dive = "int dive(int n) { volatile char frame[1000] = {0}; return n ? dive(n - 1) + frame[9] : 0; }"
        for source, verdict in (
            (in_c("big[5] = 1", "volatile char big[900 << 20];"), "AC"),
            (in_c(thread, "void* idle(void* it) { return it; }"), "AC"),
            (in_c("dive(20000)", dive), "AC"),
            (in_c("dive(-1)", dive), "MLE"),
            (in_c(TOUCH.format(20) + "; if (!fork()) pause(); usleep(50000)"), "AC"),
            (in_c("if (!fork() && fork()) _exit(0);" + TOUCH.format(20) + "; pause()"), "MLE"),
            (in_c(TOUCH.format(33)), "MLE"),
            (in_c("for (;;) *(volatile char*)malloc(4096) = 1"), "MLE"),
            (in_c('fputs("std::bad_alloc MemoryError", stderr), abort()'), "RE"),
        ):
            with self.subTest(source):
                self.assertEqual(self.verdict(self.write("a.c", source), "--memory-limit", 32), verdict)

    def test_an_accepted_run_says_what_it_rests_on(self):
        report = self.judged(self.write("a.c", in_c(TOUCH.format(40) + ";" + SPIN.format(0.05))), sanitize=True)
        self.assertEqual((report["verdict"], report["cases"], report["sanitized_cases"]), ("AC", 1, 1))
        self.assertEqual(report["peak_bytes"] >> 22, 10)
        self.assertGreaterEqual(report["slowest_seconds"], 0.05)

    def test_time_is_the_cpu_time_of_the_whole_family(self):
        orphan = "if (!fork()) { if (!fork()) for (;;) continue; _exit(0); } pause()"
        report = self.judged(self.write("a.c", in_c(orphan)), "--time-limit", 0.1)
        self.assertEqual(report["summary"], "It uses more than 0.1 s of CPU time.")

    def test_each_case_starts_afresh(self):
        count = "static int runs; __attribute__((constructor)) void count(void) { ++runs; }"
        fresh = "if (runs++ != 1 || rand() != 1804289383 || getchar() < '0' || getenv(\"FLIPCHECK_SERVER\")) abort()"
        answer = f'fflush(0); lseek(0, 0, SEEK_SET); execl("{self.program}", "it", "solve", "yinyang", (char*)0)'
        python = "import os, random, sys\nassert not hasattr(random, 'seen')\nrandom.seen = sys.argv[1:] == []\n"
        python += f"assert random.seen and __name__ == '__main__'\nos.execl('{self.program}', 'it', 'solve', 'yinyang')"
        for name, source in (("a.c", in_c(f"{fresh}; {answer}", count)), ("a.py", python)):
            self.flipcheck("stress", "yinyang", self.write(name, source), "--cases", 5, "--no-sanitize", "--jobs", 1)

    def test_a_program_may_have_its_own_read_and_fork(self):
        source = in_c(before="int fork, send, wait4; int read() { return 7; }").replace(HEADERS, "#include <stdio.h>\n")
        self.assertEqual(self.verdict(self.write("a.c", source)), "AC")

    def test_python_ends_as_it_does_on_its_own(self):
        for source, verdict in (
            ('out = open(1, "w")\nout.write("Meruem\\n10 6\\n")', "AC"),
            (f"import atexit\natexit.register(lambda: {PRINT_IN_PYTHON})", "AC"),
            (
                f"from threading import *\nstack_size(600 << 20)\nTimer(0.02, lambda: {PRINT_IN_PYTHON}).start()",
                "AC",
            ),
            (f"{PRINT_IN_PYTHON}\nraise SystemExit('MemoryError')", "RE"),
            (f"{PRINT_IN_PYTHON}\nexit(3)", "RE"),
            (f"{PRINT_IN_PYTHON}\n[][0]", "RE"),
        ):
            with self.subTest(source):
                self.assertEqual(self.verdict(self.write("a.py", source)), verdict)

    def test_a_timeout_that_does_not_recur_is_no_verdict(self):
        once = f'if (access("{self.folder}/seen", F_OK)) {{ fclose(fopen("{self.folder}/seen", "w")); pause(); }}'
        self.assertEqual(self.verdict(self.write("a.c", in_c(once)), "--time-limit", 0.1), "AC")
        self.assertTrue((self.folder / "seen").exists())

    def test_strays_end_with_their_case(self):
        note = f'FILE* file = fopen("{self.folder}/pids", "a"); fprintf(file, "%d\\n", id); fclose(file)'
        self.assertEqual(
            self.verdict(self.write("a.c", in_c(f"int id = fork(); if (!id) setsid(), pause(); {note}"))), "AC"
        )
        self.assertEqual([each for each in self.read("pids").split() if Path("/proc", each).exists()], [])

    def test_sanitizers_run_whatever_is_preloaded_or_are_not_counted(self):
        self.write("a.c", in_c("char* volatile cells = malloc(4); volatile char past = cells[4]"))
        self.assertRegex(self.shell("stdbuf -oL $STRESS a.c", code=1).stdout, "^UB")
        shown = self.shell("ulimit -v 4000000; $STRESS a.c").stdout
        self.assertIn("did not start", shown)
        self.assertNotRegex(shown, r"\d under ASan")

    def test_memory_that_was_never_set_is_undefined_behaviour(self):
        report = self.judged(
            self.write("a.c", in_c('if (((volatile int*)malloc(400000))[50000]) puts("?")')), sanitize=True
        )
        self.assertEqual(report["verdict"], "UB")
        self.assertIn("before it is set", report["summary"])
        self.assertEqual(
            self.verdict(self.write("a.c", in_c("if (((volatile int*)malloc(400000))[9]) abort()")), sanitize=True),
            "UB",
        )


class Fresh(Forked):
    def setUp(self):
        super().setUp()
        self.environment["FLIPCHECK_NO_FORK_SERVER"] = "1"


class Servers(OneCaseTest):
    def test_cases_are_forks_and_a_failure_is_confirmed_in_a_plain_process(self):
        # A fork's parent runs the same program.
        is_fork = 'char a[300] = "", b[300] = "", path[99]; sprintf(path, "/proc/%d/exe", getppid());'
        is_fork += 'readlink(path, a, 299), readlink("/proc/self/exe", b, 299); if (!strcmp(a, b))'
        self.write("a.c", in_c(f'{is_fork} fclose(fopen("{self.folder}/forked", "w")), abort()'))
        report = self.judged("a.c", code=0)
        self.assertRegex("\n".join(report["notes"]), "got RE .* only in a server")
        self.assertTrue((self.folder / "forked").exists())

    def test_a_job_keeps_to_a_core_and_its_program_has_them_all(self):
        cores = len(os.sched_getaffinity(0))
        log = self.folder / "cores"
        in_python = "import os\ncounts = [len(os.sched_getaffinity(id)) for id in (0, os.getppid())]\n"
        in_python += f"open('{log}', 'a').write('%d %d\\n' % tuple(counts))\n"
        in_python += f"os.execl('{self.program}', 'it', 'solve', 'yinyang')"
        count = "int cores(int id) { long set[16] = {0}, n = 0; syscall(SYS_sched_getaffinity, id, 128, set);"
        count += "for (int i = 0; i < 16; ++i) n += __builtin_popcountl(set[i]); return n; }"
        note = f'fprintf(fopen("{log}", "a"), "%d %d\\n", cores(0), cores(getppid())); fflush(0);'
        note += f'execl("{self.program}", "it", "solve", "yinyang", (char*)0)'
        for name, source in (("a.py", in_python), ("a.c", in_c(note, f"#include <sys/syscall.h>\n{count}"))):
            with self.subTest(name):
                log.write_text("")
                options = "--cases", 8 * cores, "--jobs", cores, "--no-sanitize"
                self.flipcheck("stress", "yinyang", self.write(name, source), *options)
                own, parents = zip(*(map(int, line.split()) for line in self.read("cores").splitlines()))
                self.assertEqual(set(own), {cores})
                self.assertIn(1, parents)

    def test_a_python_fork_does_not_outlive_its_server(self):
        # Only a fork kills its parent, which is the server that this run started.
        orphan = "import os, sys, time\nif 'flipcheck_server' in sys.modules:\n"
        orphan += f"    print(os.getpid(), file=open('{self.folder}/pid', 'w'), flush=True)\n"
        orphan += f"    os.kill(os.getppid(), 9)\n    time.sleep(30)\n{PRINT_IN_PYTHON}"
        self.assertEqual(self.verdict(self.write("a.py", orphan)), "AC")
        self.assertFalse(Path("/proc", self.read("pid").strip()).exists())

    def test_a_race_between_jobs_is_no_verdict(self):
        # Whoever has the lock keeps it until another has failed to get it.
        script = "mkdir lock || { touch raced; exit 1; }; for _ in $(seq 500); do [ -e raced ] || sleep 0.01; done; "
        script += f"{self.program} solve replay; rmdir lock"
        report = self.report("stress", "replay", "--cases", 2, "--jobs", 2, "--", "sh", "-c", script)
        self.assertEqual(report["cases"], 7)
        self.assertTrue((self.folder / "raced").exists())

    def test_a_failure_on_its_own_stands_though_it_never_recurs(self):
        self.assertEqual(self.verdict("--", "sh", "-c", f"mkdir once && exit 1; {PRINT_IN_SHELL}"), "RE")


class Machine(OneCaseTest):
    def test_a_pause_is_not_the_programs_fault(self):
        # Only the first run may pass, so a second chance would not hide a false timeout.
        pause_once = "[ -e paused ] || { touch paused; kill -STOP $PPID $$; }"
        script = f"[ -e pid ] && exit 1; echo $$ $PPID > draft; mv draft pid; {pause_once}; {PRINT_IN_SHELL}; rm pid"
        words = [self.program, *map(str, self.stress), "--time-limit", "0.3", "--", "sh", "-c", script]
        with subprocess.Popen(words, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE) as running:
            while not (self.folder / "pid").exists():
                self.assertIsNone(running.poll())
                time.sleep(0.005)
            everyone = [running.pid, *map(int, self.read("pid").split())]
            running.send_signal(signal.SIGSTOP)
            while ") T " not in Path(f"/proc/{everyone[1]}/stat").read_text():
                time.sleep(0.005)
            time.sleep(1.5)
            for each in everyone:
                os.kill(each, signal.SIGCONT)
            self.assertRegex(running.stdout.read(), b"^AC")

    @slow
    def test_waiting_for_a_core_is_not_the_programs_fault(self):
        self.assertEqual(self.verdict(self.write("a.c", in_c(SPIN.format(0.06)))), "AC")
        core = min(os.sched_getaffinity(0))
        hogs = [
            subprocess.Popen(
                f"taskset -c {core} timeout 20 yes".split(), stdout=subprocess.DEVNULL, start_new_session=True
            )
            for _ in range(14)
        ]
        try:
            self.shell(f"taskset -c {core} $STRESS a.c --no-sanitize --time-limit 0.1")
        finally:
            for hog in hogs:
                hog.terminate()
                hog.wait()

    def test_ignored_signals_do_not_pass_on(self):
        self.write("a.c", in_c("if (signal(SIGPIPE, SIG_DFL) != SIG_DFL) abort()"))
        self.shell("env --ignore-signal=CHLD,PIPE $STRESS a.c --no-sanitize")
        self.shell(f"env --ignore-signal=CHLD {self.program} verify replay --cases 5")

    def test_the_users_locale_does_not_pass_on(self):
        self.environment["LC_ALL"] = "de_DE.UTF-8"
        self.assertEqual(
            self.verdict(self.write("a.c", in_c('if (strcmp(getenv("LC_ALL"), "C.UTF-8")) abort()'))), "AC"
        )

    @slow
    def test_java_starts_in_its_public_class_and_prints_a_point(self):
        self.environment["LC_ALL"] = "de_DE.UTF-8"
        main = "{ public static void main(String[] words) { %s; } }\n"
        source = "public class Mine " + main % 'System.out.printf("%.1f", 0.5)' + "class Library " + main % ""
        self.assertEqual(self.judged(self.write("a.java", source))["output"], "0.5")

    def test_a_tight_ulimit_gives_no_verdict(self):
        self.write("a.c", in_c("volatile char frame[20 << 20]; for (int at = sizeof frame; at--;) frame[at] = 1"))
        self.shell("ulimit -Ss 8192; $STRESS a.c --no-sanitize")
        self.assertIn("ulimit -s", self.shell("ulimit -s 8192; $STRESS a.c --no-sanitize", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
