#pragma once

#include <string>
#include <string_view>
#include <vector>

// English inflection and contraction, of case-folded words without apostrophes. A stemmer would also join words that
// only share a root, such as "general" and "generous".

namespace durative {

/// The word itself, and then each that it may be a plural, a third person, a past or a participle of.
std::vector<std::string> basesOf(const std::string& word);

/// "whats" gives "what" and "is", and "u" gives "you". Any other word gives itself.
std::vector<std::string> speltOut(const std::string& word);

} // namespace durative
