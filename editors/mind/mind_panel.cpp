#include "editors/mind/mind_panel.h"
#include "core/document/edit/references.h"
#include "editors/mind/element_table.h"
#include "editors/mind/memory_list.h"
#include "editors/mind/mind_edits.h"
#include "editors/mind/plan_view.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {
namespace {

struct FacultyPage {
    QString title;
    /// `Character` where its elements stand at the top of the file.
    ElementType section;
    QString purpose;
    std::vector<ElementList> tables;
};

std::vector<FacultyPage> facultyPages() {
    using E = ElementType;
    const auto tr = [](const char* text) { return MindPanel::tr(text); };
    return {{tr("Text"),
             E::TextSection,
             tr("Lines that it hears become impulses. A built-in model reads English; phrases override it."),
             {{E::Phrase, tr("Phrases"), tr("Add phrase"), tr("Give words a meaning of your own, or none.")},
              {E::TextReaction, tr("Reactions"), tr("Add reaction"),
               tr("Each emotion in a line goes to the impulse that is named like it.")}}},
            {tr("Goals"),
             E::Goals,
             tr("News of a goal gives joy or distress, hope or fear, gratitude or anger, relief or disappointment."),
             {{E::Goal, tr("Goals"), tr("Add goal"), tr("What does it want?"), 2},
              {E::GoalReaction, tr("Reactions"), tr("Add reaction"),
               tr("Each emotion goes to the impulse of its own name, if there is one.")}}},
            {tr("Groups"),
             E::Character,
             tr("A group combines stimuli into one level, such as how angry it is at Bob, or how aroused."),
             {{E::Group, tr("Groups"), tr("Add group"), tr("A group is plotted like any level.")}}},
            {tr("Plan"),
             E::Plan,
             tr("Steps need, give and undo facts. A threatened goal is repaired from the spare steps."),
             {{E::Fact, tr("Facts"), tr("Add fact"), {}}, {E::Step, tr("Steps"), tr("Add step"), {}}}},
            {tr("Focus"),
             E::Focus,
             tr("Levels turn it inward or outward, which sets what it notices, its gaze and how its signals show."),
             {{E::Input, tr("Inputs"), tr("Add input"),
               tr("Which levels turn it outward? A negative gain turns it inward.")},
              {E::Mode, tr("Modes"), tr("Add mode"), tr("Each mode has its usual bearing."), 2}}},
            {tr("Memory"),
             E::Memory,
             tr("A large change is remembered with whoever was present, and meeting them brings the feeling back."),
             {{E::Concern, tr("Concerns"), tr("Add concern"), tr("Which feelings does it remember?")}}},
            {tr("Drives"),
             E::Drives,
             tr("It pursues the most urgent need, and a latch keeps it at that until it is satisfied."),
             {{E::Drive, tr("Drives"), tr("Add drive"), tr("What does it do about its needs?")}}}};
}

std::size_t elementCount(const Document& document, const FacultyPage& page) {
    std::size_t count = 0;
    if (const XmlNode* section = sectionOf(document, page.section))
        for (const ElementList& table : page.tables)
            count += childrenOf({section, page.section}, table.type).size();
    return count;
}

QToolButton* adder(Document& document, const FacultyPage& page, const ElementList& table) {
    QToolButton* button = textButton(table.adds);
    QObject::connect(button, &QToolButton::clicked, &document,
                     [&document, section = page.section, type = table.type] { addToSection(document, section, type); });
    return button;
}

/// Selects the section itself, so that the inspector shows its values and Delete removes it.
QToolButton* sectionButton(Document& document, ElementType section) {
    QToolButton* button = textButton(MindPanel::tr("Settings"));
    button->setToolTip(MindPanel::tr("Show this section's own values in the inspector"));
    QObject::connect(button, &QToolButton::clicked, &document,
                     [&document, section] { document.select({sectionOf(document, section)->origin.node}); });
    document.keepUp(button,
                    [&document, button, section] { button->setEnabled(sectionOf(document, section) != nullptr); });
    return button;
}

} // namespace

MindPanel::MindPanel(Document& document, Playback& playback)
    : _document(document), _playback(playback), _list(new QListWidget), _pages(new QStackedWidget) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _list->setAccessibleName(tr("Faculties"));
    _list->setFixedWidth(76);
    _list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    _list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    _pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    resizeList(*_list, static_cast<int>(facultyPages().size()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 8, 4);
    layout->setSpacing(10);
    layout->addWidget(_list);
    layout->addWidget(_pages, 1);
    connect(_list, &QListWidget::currentRowChanged, this, &MindPanel::showPage);
    connect(&document, &Document::changed, this, &MindPanel::showCounts);
    connect(&document, &Document::opened, this, [this] { _list->setCurrentRow(-1); });
}

void MindPanel::showEvent(QShowEvent*) {
    showCounts();
}

void MindPanel::resizeEvent(QResizeEvent*) {
    constexpr int roomForPurpose = 720;
    for (QLabel* purpose : findChildren<QLabel*>("purpose"))
        purpose->setVisible(width() >= roomForPurpose);
}

void MindPanel::showCounts() {
    if (!isVisible())
        return;
    const std::vector<FacultyPage> pages = facultyPages();
    std::pair<std::size_t, int> fullest;
    for (int row = 0; row < _list->count(); ++row) {
        const std::size_t count = elementCount(_document, pages[row]);
        _list->item(row)->setText(pages[row].title);
        _list->item(row)->setToolTip(pages[row].purpose);
        _list->item(row)->setData(Qt::FontRole, sizedFont(12, count == 0 ? QFont::Normal : QFont::DemiBold));
        if (count > fullest.first)
            fullest = {count, row};
    }
    if (_list->currentRow() < 0)
        _list->setCurrentRow(fullest.second);
}

void MindPanel::showPage(int row) {
    if (row < 0)
        return;
    if (!_made.contains(row))
        _pages->addWidget(_made[row] = makePage(row));
    _pages->setCurrentWidget(_made[row]);
    resizeEvent(nullptr);
}

QWidget* MindPanel::makePage(std::size_t number) {
    const FacultyPage page = facultyPages()[number];
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    auto* heading = new QHBoxLayout;
    QLabel* purpose = wrappedLabel(page.purpose, "dim");
    purpose->setObjectName("purpose");
    heading->addWidget(purpose, 100);
    heading->addStretch(1);
    layout->addLayout(heading);
    if (page.section == ElementType::Focus || page.section == ElementType::Memory)
        heading->addWidget(sectionButton(_document, page.section));
    if (page.section == ElementType::Plan) {
        for (const ElementList& table : page.tables)
            heading->addWidget(adder(_document, page, table));
        auto* view = new PlanView(_document, _playback);
        QScrollArea* area = scrolling(view);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        connect(area->horizontalScrollBar(), &QScrollBar::rangeChanged, area,
                [area](int, int most) { area->horizontalScrollBar()->setValue(most); }); // the goals
        layout->addWidget(area, 1);
        emit editorAdded(view);
        return widget;
    }
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    layout->addLayout(columns, 1);
    for (const ElementList& table : page.tables) {
        auto* shown = new ElementTable(_document, page.section, table, usualColumns(_document, table.type));
        columns->addWidget(shown, table.stretch);
        emit editorAdded(shown->view());
    }
    if (page.section == ElementType::Memory) {
        auto* list = new MemoryList(_document, _playback);
        list->setMinimumWidth(list->minimumSizeHint().width());
        columns->addWidget(list, 1);
    }
    return widget;
}

} // namespace durative
