"""The workflows give ClusterFuzzLite what its own source (oss-fuzz, infra/cifuzz) looks for."""
import re
import unittest

import yaml
from support import ROOT

INTEGRATION = ROOT / ".clusterfuzzlite"
JOBS = {
    f"{path.name}: {name}": (workflow, job)
    for path in sorted(ROOT.glob(".github/workflows/*.yml"))
    for workflow in [yaml.safe_load(path.read_text())]
    for name, job in workflow["jobs"].items()
}
BUILD, RUN = (f"google/clusterfuzzlite/actions/{action}_fuzzers@v1" for action in ("build", "run"))
# The inputs that we may use, from each action.yml. GitHub only warns of one that is misspelt.
INPUTS = {
    BUILD: {"language", "sanitizer", "github-token", "upload-build", "keep-unaffected-fuzz-targets"},
    RUN: {"language", "sanitizer", "github-token", "mode", "fuzz-seconds", "parallel-fuzzing"},
}
# Earlier versions of these actions run on a Node.js that GitHub is retiring.
LEAST_VERSIONS = {"checkout": 5, "upload-artifact": 6, "cache": 5}


def actions_of(job):
    return [step["uses"] for step in job["steps"] if "uses" in step]


class Workflows(unittest.TestCase):
    def fuzzing_jobs(self):
        """Yields each job's name, its workflow, itself, and the inputs of its build and its run."""
        names = [name for name, (_, job) in JOBS.items() if {BUILD, RUN} & set(actions_of(job))]
        self.assertGreaterEqual(len(names), 3)
        for name in names:
            workflow, job = JOBS[name]
            inputs = {step.get("uses"): step.get("with", {}) for step in job["steps"]}
            yield name, workflow, job, inputs[BUILD], inputs[RUN]

    def test_the_project_is_checked_out_before_the_build(self):
        """Both actions read base_os_version from the workspace. Without it they use Ubuntu 20.04, whose C library is
        too old for targets built on 24.04. A later checkout would delete the targets."""
        for name, _, job, _, _ in self.fuzzing_jobs():
            self.assertRegex(" ".join(actions_of(job)), rf"^actions/checkout@v\d+ {BUILD} {RUN}$", name)
            self.assertNotIn("path", job["steps"][0].get("with", {}), name)

    def test_the_checkout_is_not_in_the_way_of_the_actions_folders(self):
        for folder in ("storage", "build-out", "work", "out"):
            self.assertFalse((ROOT / folder).exists(), folder)

    def test_every_step_has_the_token_and_the_right_to_use_it(self):
        """The build clones the repository again, and the run downloads the corpus from earlier artifacts."""
        for name, workflow, _, build, run in self.fuzzing_jobs():
            for inputs in build, run:
                self.assertEqual(inputs.get("github-token"), "${{ secrets.GITHUB_TOKEN }}", name)
            self.assertEqual(workflow["permissions"], {"contents": "read", "actions": "read"}, name)

    def test_the_build_and_the_run_agree_and_fit_the_job(self):
        for name, _, job, build, run in self.fuzzing_jobs():
            self.assertLessEqual(build.keys(), INPUTS[BUILD], name)
            self.assertLessEqual(run.keys(), INPUTS[RUN], name)
            self.assertEqual(build.get("sanitizer"), run.get("sanitizer"), name)
            self.assertIn(run["mode"], ("code-change", "batch", "prune"), name)
            self.assertLessEqual(run["fuzz-seconds"] / 60 + 30, job["timeout-minutes"], f"{name}: no time to build")
            self.assertNotIn("container", job, f"{name}: the actions start containers of their own")

    def test_the_image_is_of_the_os_that_the_targets_run_on(self):
        """This is the only value for which the actions leave Ubuntu 20.04."""
        self.assertEqual(yaml.safe_load((INTEGRATION / "project.yaml").read_text())["base_os_version"], "ubuntu-24-04")
        self.assertRegex((INTEGRATION / "Dockerfile").read_text(), r"(?m)^FROM \S+/base-builder:ubuntu-24-04$")

    def test_githubs_own_actions_are_recent(self):
        actions = " ".join(action for _, job in JOBS.values() for action in actions_of(job))
        used = re.findall(r"\bactions/([a-z-]+)\S*@v(\d+)", actions)
        versions = [(action, int(version)) for action, version in used if action in LEAST_VERSIONS]
        self.assertEqual({action for action, _ in versions}, LEAST_VERSIONS.keys())
        self.assertEqual([each for each in versions if each[1] < LEAST_VERSIONS[each[0]]], [])


if __name__ == "__main__":
    unittest.main()
