#include "core/document/edit/network_edits.h"
#include "core/model/advice.h"
#include "core/model/parameters.h"
#include "editors/curves/filter_canvas.h"
#include "editors/document/editing.h"
#include "editors/inspector/field_editor.h"
#include "editors/inspector/page.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace durative {
namespace {

void addFilterTabs(Page& page, QBoxLayout* row, const Effect& effect, FilterTarget shown,
                   const std::function<void(FilterTarget)>& showFilter) {
    for (const FilterTarget target :
         {FilterTarget::Peak, FilterTarget::Onset, FilterTarget::Sustain, FilterTarget::Decay}) {
        const QString name = toQt(nameOf(target));
        QToolButton* tab =
            textButton(name + (std::ranges::count(effect.filters, target, &Filter::on) > 0 ? " •" : ""), "bare");
        tab->setAccessibleName(QObject::tr("Filter on %1").arg(name));
        tab->setToolTip(
            QObject::tr("The filter on the stimulus's %1. A dot marks those that the effect has.").arg(name));
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(target == shown);
        QObject::connect(tab, &QToolButton::clicked, &page, [showFilter, target] { showFilter(target); });
        row->addWidget(tab);
    }
}

void addInfluenceRow(Page& page, NodeId id) {
    QBoxLayout* row = page.addRow();
    row->setSpacing(3);
    const auto sentence = [&page, id] {
        const Place place = placeOf(*page.document.character(), id);
        return place.influence
                   ? toQt(describeInfluence(*place.influence, *place.filter, *place.effect, *place.dimension))
                   : QString();
    };
    row->addWidget(page.liveLabel(sentence, page.document.selection().contains(id) ? "override" : ""), 1);
    for (const std::string_view field : specOf(ElementType::Influence).shownFields()) {
        const FieldType type = specOf(ElementType::Influence).field(field)->type;
        if (type == FieldType::Name) // the sentence has it
            continue;
        auto* editor = new FieldEditor(page.document, {id}, ElementType::Influence, field, 0);
        if (type != FieldType::Flag)
            editor->setControlWidth(type == FieldType::Choice ? 82 : 46);
        row->addWidget(editor);
    }
    row->addWidget(page.removeButton(id, QObject::tr("Remove this influence")));
}

QWidget* influenceAdder(Page& page, NodeId effect, FilterTarget on) {
    return page.dimensionChooser(
        QObject::tr("Add an influence"),
        [effect, on](Document& document, const Dimension& from) { wireInfluence(document, from.name, effect, on); });
}

void addMissingFilter(Page& page, NodeId effect, FilterTarget on) {
    page.addNote(on == FilterTarget::Peak
                     ? QObject::tr("There is no filter on the peak, so it is the gain times the intensity. A sigmoid "
                                   "can ignore weak impulses, and levels can shift it.")
                     : QObject::tr("There is no filter on the %1, so it is always the dimension's own. A sigmoid makes "
                                   "it depend on the intensity.")
                           .arg(toQt(nameOf(on))));
    QToolButton* add = textButton(QObject::tr("Add a sigmoid"), "");
    QObject::connect(add, &QToolButton::clicked, &page, [&page, effect, on] {
        page.document.edit(QObject::tr("Add Filter"), [=](TreeEdit& edit) { filterOf(edit, effect, on); });
    });
    QBoxLayout* row = page.addRow();
    row->addWidget(add);
    row->addWidget(influenceAdder(page, effect, on));
    row->addStretch();
    page.addFields({effect}, ElementType::Effect, {"description"});
    page.finish();
}

} // namespace

void fillEffectPage(Page& page, const Effect& effect, FilterTarget shown,
                    const std::function<void(FilterTarget)>& showFilter) {
    const NodeId id = effect.origin.node;
    page.addTitle(id)->addWidget(new FieldEditor(page.document, {id}, ElementType::Effect, "muted", 0));
    if (effect.valence ? !effect.impulse.empty() : !findNamed(page.document.character()->impulses, effect.impulse))
        page.addFields({id}, ElementType::Effect, {"impulse", "valence"}); // so that a broken one can be mended
    page.addFields({id}, ElementType::Effect, {"toward"});
    QBoxLayout* top = page.addRow();
    top->setSpacing(2);
    for (const std::string_view name : parameterFields(ElementType::Effect)) {
        const int labelWidth = std::max(28, page.fontMetrics().horizontalAdvance(toQt(name)));
        top->addWidget(page.narrowField(id, ElementType::Effect, name, labelWidth, 60));
    }
    top->addStretch();
    addFilterTabs(page, top, effect, shown, showFilter);

    // A second filter on the same thing is an error; the selected one is shown, so that it can be removed.
    auto filter = std::ranges::find_if(effect.filters, [&](const Filter& any) {
        return any.on == shown && page.document.selection().contains(any.origin.node);
    });
    if (filter == effect.filters.end())
        filter = std::ranges::find(effect.filters, shown, &Filter::on);
    if (filter == effect.filters.end())
        return addMissingFilter(page, id, shown);
    QBoxLayout* middle = page.addRow(1);
    middle->addWidget(new FilterCanvas(page.document, page.playback, filter->origin.node), 1);
    auto* fields = new QVBoxLayout;
    fields->setSpacing(3);
    fields->addStretch();
    for (const std::string_view name : parameterFields(ElementType::Filter))
        fields->addWidget(page.narrowField(filter->origin.node, ElementType::Filter, name, 54, 60));
    fields->addStretch();
    middle->addLayout(fields);

    for (const Influence& influence : filter->influences)
        addInfluenceRow(page, influence.origin.node);
    QBoxLayout* bottom = page.addRow();
    bottom->addWidget(influenceAdder(page, id, shown));
    bottom->addStretch();
    QToolButton* remove = page.removeButton(filter->origin.node, QObject::tr("Remove the filter"));
    remove->setText(remove->accessibleName());
    remove->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bottom->addWidget(remove);
    page.addFields({id}, ElementType::Effect, {"description"});
}

} // namespace durative
