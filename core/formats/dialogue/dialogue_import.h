#pragma once

#include "core/formats/dialogue/casting.h"
#include "core/formats/dialogue/dialogue_table.h"

namespace durative {

struct DialogueOptions {
    /// Where the scene will be, which the paths of its characters are relative to.
    std::filesystem::path location;
    std::string name;
    Casting casting;
    /// From the file's impulses to the characters'.
    NameMap impulses;
    DialogueColumns columns;
    TableUse tableUse = TableUse::Likeliest;
    /// Where an Ink story starts. Empty for its top.
    std::string knot;
};

enum class DialogueFormat { Subtitles, Table, Ink, Yarn };

struct ImportedDialogue {
    DialogueFormat format = DialogueFormat::Subtitles;
    /// A document of one `<scene>`, whose origins are lines of the file that was read. Absent where that could not be
    /// read. It may have errors of its own, such as an impulse that a character lacks.
    std::optional<XmlNode> tree;
    /// How many lines there are, and who plays whom.
    std::string summary;
    Diagnostics diagnostics;
};

/// Whether the name ends as only files of dialogue do.
bool isDialogueFileName(const std::filesystem::path& file);

/// `bytes` are the file's. Nothing where it is of another kind, such as a script, or a table of impulses or ratings.
std::optional<ImportedDialogue> importDialogue(std::string_view bytes, const std::filesystem::path& file,
                                               const DialogueOptions& options, const Progress& progress = {});

} // namespace durative
