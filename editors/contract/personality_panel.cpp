#include "editors/contract/personality_panel.h"

#include "editors/contract/proposal_view.h"
#include "editors/contract/range_table.h"
#include "editors/contract/requirement_list.h"
#include "editors/traits/trait_list.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

PersonalityPanel::PersonalityPanel(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner)
    : _traits(new TraitList(document)) {
    QLabel* tally = plainLabel({}, "heading");
    tally->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tally->setContentsMargins(8, 4, 6, 3);
    auto* contract = new QWidget;
    auto* layout = new QVBoxLayout(contract);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tally);
    layout->addWidget(new RequirementList(document, playback, watch), 1);

    auto* side = new QStackedWidget;
    side->setAttribute(Qt::WA_StyledBackground);
    side->setProperty("role", "panel");
    side->addWidget(contract);
    connect(&tuner, &Tuner::changed, side,
            [side, &tuner] { side->setCurrentIndex(tuner.isSearching() || tuner.result() ? 1 : 0); });
    side->addWidget(new ProposalView(tuner));
    connect(&watch, &ContractWatch::changed, tally, [tally, &watch] {
        const ContractState* contractState = watch.contractState().get();
        QString text = tallyOf(contractState);
        std::size_t failures = 0;
        for (std::size_t i = 0; contractState && i < contractState->requirements.size(); ++i)
            failures += contractState->requirements[i].failures.size();
        if (contractState && failures > contractState->brokenCount())
            text = tr("%1, in %2 places").arg(text).arg(failures);
        tally->setText(text.isEmpty() ? tr("Contract") : text);
    });

    setChildrenCollapsible(false);
    setHandleWidth(3);
    auto* own = new QWidget;
    auto* column = new QVBoxLayout(own);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(_traits);
    column->addWidget(new RangeTable(document, watch), 1);
    own->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(own);
    addWidget(side);
    setSizes({6600, 3400});
}

void PersonalityPanel::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    _traits->setMostHeight(height() * 2 / 5);
}

QString tallyOf(const ContractState* contractState) {
    if (!contractState || contractState->requirements.empty() || contractState->verdicts.empty())
        return {};
    const std::size_t broken = contractState->brokenCount();
    const std::size_t all = contractState->requirements.size();
    return broken > 0 ? QObject::tr("%1 of %2 broken").arg(broken).arg(all) : QObject::tr("%1 of %1 hold").arg(all);
}

} // namespace durative
