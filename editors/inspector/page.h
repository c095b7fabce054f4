#pragma once

#include "core/document/edit/outline.h"
#include "editors/document/document.h"
#include "viewers/playback/playback.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace durative {

/// What the inspector shows for one selection. Its parts follow changes of value by themselves; the inspector makes
/// a new page when elements come or go.
class Page : public QWidget {
    Q_OBJECT
public:
    using Choices = std::vector<std::pair<QString, Document::Change>>;

    Page(Document& edited, Playback& played, QWidget* parent);

    Document& document;
    Playback& playback;

    void add(QWidget* widget, int stretch = 0);
    QBoxLayout* addRow(int stretch = 0);
    /// One that begins with a word in a narrow column.
    QBoxLayout* addLabelledRow(const QString& label);
    /// `words` is asked again after each change. With an inherited `element`, there is a button to revert all of it.
    QBoxLayout* addHeading(const std::function<QString()>& words, NodeId element = 0);
    /// A heading with the element's `titleOf`.
    QBoxLayout* addTitle(NodeId element);
    void addNote(const QString& text);
    /// Those that apply, in two columns.
    void addFields(const std::vector<NodeId>& ids, ElementType type, const std::vector<std::string_view>& names);
    /// A heading, and all of one element's fields.
    void addTitleAndFields(NodeId id, ElementType type);
    /// A row of buttons that each select an element.
    void addLinks(const QString& title, const std::vector<NodeId>& links);
    /// A row with a button whose menu offers edits. `text` also names the undo step.
    void addChooser(const QString& text, const std::function<Choices(const Character&)>& offer);
    /// Keeps the parts at the top, where none of them stretches.
    void finish();

    QWidget* liveLabel(const std::function<QString()>& words, const char* role);
    /// A button with a menu of the dimensions.
    QToolButton* dimensionChooser(const QString& text, const std::function<void(Document&, const Dimension&)>& choose);
    QToolButton* removeButton(NodeId id, const QString& name);
    /// Lets a click make an edit that replaces the page, and with it the button.
    QToolButton* withEdit(QToolButton* button, const std::function<void(Document&, Playback&)>& edit);
    /// One whose control has a fixed width.
    QWidget* narrowField(NodeId id, ElementType type, std::string_view field, int labelWidth, int controlWidth);

private:
    QBoxLayout* _layout;
};

/// Gives a button a menu, to which `fill` adds the entries each time that it opens.
QToolButton* withFreshMenu(QToolButton* button, const std::function<void(QMenu*)>& fill);

/// A few words for an element, such as "angry → anger".
QString titleOf(const Document& document, NodeId id);

void fillCharacterPage(Page& page);
void fillDimensionPage(Page& page, const Dimension& dimension);
void fillPresetPage(Page& page, const Preset& preset);
void fillLinePage(Page& page, NodeId id);
void fillReplyPage(Page& page, NodeId id);
void fillPersonPage(Page& page, const Person& person);
void fillStatePage(Page& page, const NamedState& state);
void fillTraitPage(Page& page, const Trait& trait);
void fillPosePage(Page& page, NodeId id);
/// `option` is the one of its options that is selected, or 0.
void fillChoicePage(Page& page, NodeId choice, NodeId option);
/// For events, lines and the like in a script with choices: a row that moves them into an option, or out of all.
void addHolderChooser(Page& page, const std::vector<NodeId>& ids);
/// `showFilter` is called when the user picks another of the effect's filters.
void fillEffectPage(Page& page, const Effect& effect, FilterTarget shown,
                    const std::function<void(FilterTarget)>& showFilter);
/// For any like elements: their fields from the table, and for a single one, links to its children.
void fillFieldsPage(Page& page, const std::vector<NodeId>& ids, ElementType type);

} // namespace durative
