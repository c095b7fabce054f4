#pragma once

#include "core/analysis/contract/why.h"
#include "viewers/plots/time_words.h"

#include <map>
#include <set>

namespace durative {

/// The account of a level as rich text. Each cause's name links to "cause:N", by its place, and the ways of those in
/// `open` are listed, each with a link to "effect:ID" where it `offersEdits`. `leads` has words for
/// the feeling of another actor that is behind a cause, by its place; they link to "lead:N".
QString whyHtml(const Explanation& explanation, const CauseStack& stack, const std::set<std::string>& open,
                bool offersEdits, const TimeWords& times, const std::map<std::size_t, QString>& leads);

} // namespace durative
