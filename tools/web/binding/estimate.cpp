#include "pips/estimate.h"

#include "tools/render/answers.h"
#include "tools/web/binding/call.h"

namespace pips::web {

void call_estimate(const Arguments& arguments, JsonWriter& json) {
  SearchSettings settings = page_settings();
  if (arguments.has("milliseconds")) settings.timeout = std::chrono::milliseconds(arguments["milliseconds"].integer);
  const EstimatedCount answer = even_if_stopped([&] { return estimate_count(arguments.puzzle(), settings); });
  if (answer.status != Status::stopped) json.field("count", answer.count);
  if (!answer.estimate) return;
  json.field("estimate", answer.estimate->value)
      .field("low", answer.estimate->low)
      .field("high", answer.estimate->high);
  json.field("text", estimate_in_words(*answer.estimate));
}

}  // namespace pips::web
