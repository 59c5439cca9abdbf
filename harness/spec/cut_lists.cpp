// Shorter lists, for the shrinker and for timing a program against size.
#include <fmt/format.h>

#include "harness/spec/parsed_input.hpp"
#include "harness/spec/passes.hpp"

namespace flipcheck::spec {
namespace {

bool bounds_indices(const Spec& spec, int slot) {
  return std::any_of(spec.fields.begin(), spec.fields.end(), [&](const Field& field) {
    return field.bounded_by == slot && !field.is_size && !field.is_vertex;
  });
}

bool offer_without_vertices(ParsedInput& parsed, const Site& site, const Cut& cut,
                            Removal removal) {
  Value before = *site.row;
  remove_vertices(site, cut, removal);
  if (parsed.offer({{site.size, cut}})) return true;
  // Item by item, as the site points among them.
  std::move(before.parts.begin(), before.parts.end(), site.row->parts.begin());
  return false;
}

class ListCutter {
 public:
  explicit ListCutter(ParsedInput& parsed) : parsed_(parsed) { find_sites(); }

  /// Halves of every list go before quarters of any, so a long input soon gets cheap to try.
  void run() {
    for (Int pieces = 2, longest = 1; pieces < 4 * longest; pieces *= 2) {
      longest = 0;
      for (std::size_t site = 0; site < sites_.size(); ++site) {
        // If it had fewer items than the last round had pieces, each has been tried alone.
        if (pieces > 2 && 2 * size_at(site) <= pieces) continue;
        while (sweep(site, pieces)) {
        }
        longest = std::max(longest, size_at(site));
      }
    }
  }

 private:
  void find_sites() { sites_ = sites_in(parsed_.spec, parsed_.values); }

  /// A cut changes only what comes after its site, so the site keeps its number.
  [[nodiscard]] Int size_at(std::size_t site) const {
    return site < sites_.size() ? sites_[site].size->number : 0;
  }

  [[nodiscard]] Int spare_at(std::size_t site) const {
    if (site >= sites_.size()) return 0;
    const Field& field = parsed_.spec.fields[sites_[site].size->slot];
    return size_at(site) - std::max<Int>(field.widest.least, 0);
  }

  /// From the back. True if it should be done again.
  bool sweep(std::size_t site, Int pieces) {
    const Int before = size_at(site);
    const Int length = (before + pieces - 1) / pieces;
    for (Int end = before; end > 0 && spare_at(site) > 0;
         end = std::min(end - length, size_at(site))) {
      const Int dropped = std::min({length, end, spare_at(site)});
      offer(sites_[site], end - dropped, dropped);
    }
    return size_at(site) < before;
  }

  void offer(Site site, Int from, Int length) {
    const Cut cut{from, length, Cut::Indices::shifted};
    const bool has_indices = bounds_indices(parsed_.spec, site.size->slot);
    if (numbers_vertices(site)) {
      if (!offer_without_vertices(parsed_, site, cut, Removal::contracting)) {
        offer_without_vertices(parsed_, site, cut, Removal::deleting);
      }
      find_sites();
    } else if (parsed_.offer({{site.size, cut}}) ||
               (has_indices && parsed_.offer({{site.size, {from, length}}}))) {
      find_sites();
    }
  }

  ParsedInput& parsed_;
  std::vector<Site> sites_;
};

/// The largest size. Without any, the largest number of the first lines, as n in "n=1..1e12".
std::optional<Site> leading_site(const Spec& spec, Value& values) {
  std::vector<Site> sites = sites_in(spec, values);
  const bool has_lists = std::any_of(sites.begin(), sites.end(),
                                     [](const Site& site) { return site.size->number >= 16; });
  for (Value& part : values.parts) {
    if (!has_lists && spec.fields[part.slot].kind == Field::Kind::number) {
      sites.push_back({&part, &values});
    }
  }
  const auto largest = std::max_element(
      sites.begin(), sites.end(),
      [](const Site& a, const Site& b) { return a.size->number < b.size->number; });
  return largest == sites.end() ? std::nullopt : std::optional(*largest);
}

/// The sizes beside the leading one go down with it, as q does with n, but not those around it.
std::optional<ScaledCase> scaled_by(const Spec& spec, Value values, int divisor) {
  const std::optional<Site> lead = leading_site(spec, values);
  if (!lead) return std::nullopt;
  const Field& field = spec.fields[lead->size->slot];
  const Int size = lead->size->number / divisor;
  if (size < std::max<Int>(field.widest.least, 1)) return std::nullopt;
  std::vector<std::pair<Site, Int>> targets;
  for (const Site& site : sites_in(spec, values)) {
    const Field& other = spec.fields[site.size->slot];
    if (other.scope_end != field.scope_end || other.counts_tests != field.counts_tests) continue;
    targets.emplace_back(site, other.widest.nearest(site.size->number / divisor));
  }
  if (!field.is_size) lead->size->number = size;
  Cuts cuts;
  for (const auto& [site, target] : targets) {
    const Cut cut{target, std::max<Int>(site.size->number - target, 0), Cut::Indices::scaled};
    if (numbers_vertices(site)) remove_vertices(site, cut, Removal::contracting);
    cuts[site.size] = cut;
  }
  std::optional<std::string> input = write(spec, values, cuts);
  if (!input || read(spec, *input, Spacing::strict).violation) return std::nullopt;
  return ScaledCase{{fmt::format("{} = {}", field.label(), spelled(size, field.places())), *input},
                    static_cast<double>(size) / static_cast<double>(power_of_ten(field.places()))};
}

}  // namespace

void cut_lists(ParsedInput& parsed) { ListCutter(parsed).run(); }

std::vector<ScaledCase> scaled_down(const Spec& spec, const std::string& input) {
  Value values;
  std::vector<ScaledCase> cases;
  if (read(spec, input, Spacing::lenient, &values).violation) return cases;
  for (int divisor = 64; divisor > 1; divisor /= 2) {
    if (std::optional<ScaledCase> test = scaled_by(spec, values, divisor)) {
      cases.push_back(std::move(*test));
    }
  }
  return cases;
}

}  // namespace flipcheck::spec
