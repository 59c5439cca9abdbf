// Where a user's problem's cases come from: files, and generators.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/problem/problem_files.hpp"
#include "harness/problem/validator.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck {

/// Its name is the input's path.
Case read_test(const TestFile& file);

/// Blanks and line ends may differ from the spec's.
bool keeps_to(const spec::Spec& spec, const std::string& input);
/// Throws an Error that names the case, the line and the limit that it breaks.
void require_spec(const spec::Spec& spec, const Case& test);
/// The same for a stored test, which may be beyond the limits of a spec that was narrowed.
void require_layout(const spec::Spec& spec, const Case& test);

/// Has the pass offer each candidate in the spelling that the validator accepts.
ShrinkPass respelling(ShrinkPass pass, const Validator& validator);

/// Library Checker's generators, each of which takes a seed as its one argument.
class SeededTests {
 public:
  /// Builds them.
  SeededTests(const std::vector<SeededFile>& files, int jobs);

  /// The judge's own tests.
  [[nodiscard]] std::uint64_t size() const { return tests_.size(); }
  [[nodiscard]] Case at(std::uint64_t index) const;

  /// From a seed that the judge does not use, if the generator makes a valid input of it.
  [[nodiscard]] std::optional<Case> generate(std::uint64_t seed, std::uint64_t index,
                                             const Validator& validator) const;

 private:
  struct SeededTest {
    std::size_t generator;
    std::uint64_t seed;
  };

  [[nodiscard]] std::pair<Case, Run> make(const SeededTest& seeded) const;

  std::vector<std::optional<Helper>> generators_;
  std::vector<SeededTest> tests_;
  /// How many of the first tests come from generators of small inputs; all, if none does.
  std::size_t small_ = 0;
};

}  // namespace flipcheck
