#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/character.h"

#include <map>

namespace durative {

/// Which number each link of a trait means, taken before an edit that may give numbers other names or remove them.
class LinkedParameters {
public:
    explicit LinkedParameters(const TreeEdit& edit);

    /// The links to numbers in an element now mean those in its copy.
    void passOn(const XmlNode& element, const XmlNode& copy);
    /// After that edit: each link names its number again, or goes with it.
    void follow(TreeEdit& edit) const;

private:
    /// The element and attribute, by the link's element.
    std::map<NodeId, std::pair<NodeId, std::string_view>> _meant;
    std::vector<std::string> _names;
};

/// What a trait calls this attribute of this element. Empty where it is no parameter of the network.
std::string parameterNameOf(const Character& character, NodeId element, std::string_view field);

/// What the traits make of one number.
struct TraitOutcome {
    double value = 0;
    /// The names of those that move it.
    std::vector<std::string> traits;
};

/// Nothing where no trait moves it.
std::optional<TraitOutcome> traitOutcome(const Character& character, NodeId element, std::string_view field);

/// Makes a trait move that parameter by a moderate amount, and returns the link. A trait of that name is added where
/// there is none. Returns 0 where it is no parameter.
NodeId addToTrait(TreeEdit& edit, const Character& character, const std::string& trait, NodeId element,
                  std::string_view field);

} // namespace durative
