#pragma once

#include "core/analysis/contract/why.h"
#include "viewers/plots/time_words.h"

#include <set>

namespace durative {

/// The account of a level as rich text. Each cause's name links to "cause:N", by its place, and the ways of those in
/// `open` are listed, each with a link to "effect:ID" where it `offersEdits`.
QString whyHtml(const Explanation& explanation, const CauseStack& stack, const std::set<std::string>& open,
                bool offersEdits, const TimeWords& times);

} // namespace durative
