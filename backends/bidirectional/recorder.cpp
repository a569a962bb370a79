#include "backends/bidirectional/recorder.h"

#include <numeric>

namespace pips::bidirectional {
namespace {

// Measured on generated boards of 14 to 24 dominoes.
constexpr double kRecordingOverMeeting = 2;
constexpr Work kWorkPerArcRecorded = 6;
constexpr Work kWorkPerPartner = 2;

}  // namespace

Recorder::Recorder(const Relaxation& relaxation, Problem& problem, Planner& planner)
    : relaxation_(relaxation),
      problem_(problem),
      planner_(planner),
      sweep_(relaxation, problem.instructions, problem.request.stop, true) {
  if (planner.diagram().arcs.empty()) pass_ = Pass::done;
  if (!done()) sweep_.start(planner.diagram(), {planner.reach(), {}});
}

std::size_t Recorder::bytes() const {
  std::size_t bytes = sweep_.bytes() + diagram_.bytes();
  for (const std::vector<Layer>& side : layers_)
    for (const Layer& layer : side) bytes += bytes_held(layer);
  return bytes;
}

Work Recorder::next_work() const { return pass_ == Pass::meeting ? sweep_.next_work() : last_work_; }

Work Recorder::work_left() const {
  const Work meeting = pass_ == Pass::meeting ? planner_.forecast().left_of(sweep_) : 0;
  return std::max(meeting + kRecordingOverMeeting * (sweep_.elapsed() + meeting) - spent_, next_work());
}

void Recorder::start_pass(Pass pass) {
  pass_ = pass;
  if (pass == Pass::descending) {
    layers_ = {sweep_.take_layers(0), sweep_.take_layers(1)};
    stepper_.emplace(relaxation_, problem_.instructions);
  } else {
    layers_[1].pop_back();
    layers_[0].emplace_back(1)[0].make_root(Diagram::kAccept * kOneWay);
  }
  find_outlooks(planner_.diagram(), pass == Pass::descending ? 1 : 0, {}, outlooks_);
}

// Only whether a state is reached matters from here on, so each has one way, and no sum can overflow.
State* Recorder::keep_partnered(Word high, std::span<const State> partners, State* kept) {
  Stepper& stepper = *stepper_;
  const std::span<const Word> lows = stepper.merge(high);
  for (const State partner : partners) {
    *kept = kOneWay | stepper.other_low(partner);
    kept += stepper.table(*kept) != 0 ? 1 : 0;
  }
  for (const Word low : lows) stepper.table(low) = 0;
  return kept;
}

State* Recorder::add_nodes(Word high, std::span<const State> partners, State* kept) {
  Stepper& stepper = *stepper_;
  for (std::size_t place = 0; place < partners.size(); ++place)
    stepper.table(stepper.other_low(partners[place])) = place + 1;
  std::size_t count = 0;
  for (Word next = stepper.first_stream(high); next != 0; next = stepper.stream(next).next) {
    const Stream stream = stepper.stream(next);
    if (count + stream.size > found_.size()) found_.resize(2 * (count + stream.size));
    const OptionId option = relaxation_.options[stream.option].origin;
    for (const State state : std::span(stream.states, stream.size)) {
      const auto partner = static_cast<Word>(stepper.table(state | stream.taken));
      found_[count] = {partner, {option, Diagram::NodeId(state / kOneWay)}};
      count += ((state & stream.care) == stream.wanted ? 1 : 0) & (partner != 0 ? 1 : 0);
    }
    stepper.add_tests(stream.size);
  }

  // A counting sort.
  ends_.assign(partners.size() + 2, 0);
  for (const Found& found : std::span(found_.data(), count)) ++ends_[found.partner + 1];
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  arcs_.resize(count);
  for (const Found& found : std::span(found_.data(), count)) arcs_[ends_[found.partner]++] = found.arc;
  for (std::size_t place = 0; place < partners.size(); ++place) {
    const State low = stepper.other_low(partners[place]);
    stepper.table(low) = 0;
    const std::span<const Diagram::Arc> arcs(arcs_.data() + ends_[place], arcs_.data() + ends_[place + 1]);
    if (!arcs.empty()) *kept++ = diagram_.add_node(arcs) * kOneWay | low;
  }
  last_work_ += kWorkPerArcRecorded * static_cast<double>(count);
  return kept;
}

End Recorder::step_to_partners(std::size_t memory) {
  const int side = pass_ == Pass::descending ? 1 : 0;
  std::vector<Layer>& own = layers_[side];
  std::vector<Layer>& others = layers_[1 - side];
  step_.start(planner_.diagram(), side, relaxation_.depth - others.size(), outlooks_, 0);
  const std::size_t room = memory - std::min(memory, bytes() - diagram_.bytes());
  const Share& partners = others.back()[0];
  Layer layer(1);
  Share& made = layer[0];
  made.clear();
  last_work_ = 0;
  for (Word node = 0; node < step_.nodes(); ++node, made.end_node()) {
    stepper_->find_streams(step_, own.back(), node);
    for (const Group group : partners.groups_of(node)) {
      const Word high = stepper_->other_high(group);
      if (stepper_->first_stream(high) == 0) continue;
      if (stepper_->is_stopped(problem_.request.stop)) return End::stopped;
      if (made.bytes() + diagram_.bytes() > room) return End::out_of_memory;
      State* const kept = made.room_for(group.size);
      const std::span<const State> states = partners.states_of(group);
      made.add_group(high, side == 1 ? keep_partnered(high, states, kept) : add_nodes(high, states, kept));
      last_work_ += kWorkPerPartner * group.size;
    }
  }
  StepCounts counts = stepper_->take_counts();
  counts.arcs = static_cast<double>(step_.arcs.size());
  spent_ += last_work_ += counts.work();
  others.pop_back();
  (side == 1 ? own.emplace_back() : own.back()) = std::move(layer);
  return End::made;
}

bool Recorder::step(std::size_t memory) {
  const End end = pass_ == Pass::meeting ? sweep_.step(1, memory) : step_to_partners(memory);
  // A layer that was stopped has left nodes behind that no path will reach.
  if (end != End::made) return end == End::stopped && pass_ != Pass::climbing;
  if (pass_ == Pass::meeting && sweep_.done()) {
    if (sweep_.solutions() == 0) pass_ = Pass::done;
    if (!done()) start_pass(Pass::descending);
  } else if (pass_ == Pass::descending && layers_[0].empty()) {
    start_pass(Pass::climbing);
  } else if (pass_ == Pass::climbing && layers_[1].empty()) {
    diagram_.set_root(Diagram::NodeId(diagram_.node_count() - 1));
    pass_ = Pass::done;
  }
  return true;
}

}  // namespace pips::bidirectional
