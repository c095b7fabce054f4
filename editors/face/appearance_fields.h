#pragma once

#include "editors/document/document.h"

#include <span>

class QComboBox;
class QWidget;

// Widgets that each edit one attribute of `<face>`, and follow the document. `name` is what the user reads.

namespace durative {

template <class Value>
using AppearancePart = std::function<Value(const Appearance&)>;

QWidget* appearanceBar(Document& document, const char* field, const QString& name, const AppearancePart<double>& part);
/// `part` gives a place among the field's choices.
QComboBox* appearanceChoice(Document& document, const char* field, const QString& name,
                            const AppearancePart<int>& part);

struct NamedColor {
    const char* name;
    const char* code;
};

/// It offers the look's own colour, these, and any other.
QWidget* appearanceColor(Document& document, const char* field, const QString& name,
                         std::span<const NamedColor> offered, const AppearancePart<std::string>& part);

/// As one undo step. An empty value leaves the attribute out.
void changeAppearance(Document& document, const char* field, const QString& name, const QString& value);

/// Calls `show` now, and after each change for as long as the widget lives.
void followAppearance(Document& document, QWidget* widget, const AppearancePart<void>& show);

} // namespace durative
