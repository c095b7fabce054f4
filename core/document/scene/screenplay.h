#pragma once

#include "core/document/edit/tree_edit.h"
#include "core/model/fields.h"
#include "core/model/scene.h"

// A scene's tree as a writer reads and types it.

namespace durative {

struct ScreenplayRow {
    enum class Sort { Title, Actor, Rule, Line, Reply, Action, Choice, Option };

    /// Some words, and whether they carry a signal.
    struct Stretch {
        std::string text;
        bool isMarked = false;
    };

    Sort sort = Sort::Action;
    NodeId element = 0;
    /// How many options it is inside, and the innermost of them. An option is inside itself.
    int depth = 0;
    NodeId option = 0;
    /// Who speaks, or what kind of thing it is.
    std::string lead;
    /// The place in the cast of its speaker, or its own.
    std::optional<std::size_t> actor;
    std::vector<Stretch> words;
    /// Such as "insult 0.6" and "if furious".
    std::vector<std::string> notes;

    /// Whether its words are typed in the row.
    [[nodiscard]] bool takesWords() const { return sort != Sort::Rule && sort != Sort::Reply && sort != Sort::Action; }
    [[nodiscard]] std::string plainWords() const;
};

/// The title, the cast, the contagions and bounds, and then the beats of all paths. The scene need not be valid.
std::vector<ScreenplayRow> screenplayOf(const XmlNode& root);

/// Those of an element that mean something as it stands, without what is typed in its row.
std::vector<Field> detailsOf(const XmlNode& element);

/// What a field of an element can be, given the characters of those whom it is about. None where any value will do.
std::vector<std::string> namesOffered(const Scene& scene, const XmlNode& element, const Field& field);

/// What a writer has put before the words of a line, as in `Mara: (insult 0.6, if furious, to Ilya)`.
struct Directions {
    std::vector<XmlAttribute> attributes;
    /// How many bytes they take.
    std::size_t length = 0;
};

/// Only what names the scene's own actors, impulses and states counts, in any letter case. The rest is words.
Directions directionsIn(std::string_view typed, const Scene& scene);

/// Gives a line the directions and the words that were typed.
void writeLine(TreeEdit& edit, NodeId line, std::string_view typed, const Scene& scene);

} // namespace durative
