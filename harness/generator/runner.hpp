// One run of a user's generator.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "harness/generator/draw_plan.hpp"
#include "harness/generator/rng_shims.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck::generator {

struct Generated {
  std::string text;
  /// These two are filled in only if the plan asks for a record.
  Draws draws{};
  std::uint64_t total_draws = 0;
  /// The name of the file that the text is from; empty for standard output.
  std::string file{};
  double cpu_seconds = 0;
};

/// Cheap to copy, and any thread may use it.
class GeneratorRunner {
 public:
  /// "{seed}" in an argument stands for a number below 2^31.
  GeneratorRunner(const Source& source, Words arguments);

  /// Throws an Error that names the generator, unless it gives an input.
  [[nodiscard]] Generated run(const DrawPlan& plan) const;

  /// For a plan that the generator would seldom follow by itself, and so may not survive.
  [[nodiscard]] std::optional<Generated> try_run(const DrawPlan& plan) const;

  [[nodiscard]] GeneratorRunner with_arguments(Words arguments) const;
  [[nodiscard]] const Words& arguments() const { return arguments_; }
  [[nodiscard]] GeneratorProgram::Control control() const { return built_.control; }
  /// "the generator gen.cpp".
  [[nodiscard]] const std::string& name() const { return helper_.name(); }
  [[nodiscard]] const std::vector<fs::path>& files() const { return helper_.program().files; }

 private:
  [[nodiscard]] Generated run(const DrawPlan& plan, HelperCall call) const;
  void require_space(const fs::path& folder) const;

  GeneratorProgram built_;
  Helper helper_;
  Words arguments_;
  std::shared_ptr<std::atomic<bool>> ran_out_of_space_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace flipcheck::generator
