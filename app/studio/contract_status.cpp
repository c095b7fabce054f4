#include "app/studio/contract_status.h"

#include "editors/contract/personality_panel.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

QString alarmText(const Moment& moment) {
    const std::vector<Violation> current = violationsAt(moment);
    if (current.empty())
        return {};
    const Terms::Limit& limit = current.front().limit;
    const QString text = (limit.direction == Direction::Up ? QObject::tr("%1 is above its bound of %2")
                                                           : QObject::tr("%1 is below its bound of %2"))
                             .arg(toQt(limit.name).left(32), axisText(limit.level));
    return current.size() == 1 ? text : QObject::tr("%1, and %2 more").arg(text, QString::number(current.size() - 1));
}

void showContractState(QToolButton& button, const ContractState* contractState) {
    const QString tally = tallyOf(contractState);
    const bool broken = contractState && contractState->brokenCount() > 0;
    const QString text = !tally.isEmpty()                                       ? QObject::tr("Contract: %1").arg(tally)
                         : contractState && contractState->requirements.empty() ? QObject::tr("No contract")
                                                                                : QObject::tr("Contract not checked");
    if (text == button.text())
        return;
    button.setText(text);
    button.setIcon(broken            ? themedIcon("error", &Theme::danger)
                   : tally.isEmpty() ? QIcon()
                                     : themedIcon("check", &Theme::dimText));
    button.setToolTip(broken
                          ? QObject::tr("Over all scripts and presets. Click to go to the next failure (F8).")
                          : QObject::tr("Bounds and expectations, over all scripts and presets. Click to see them."));
}

void showAgent(QToolButton& button, const RunSet& runSet) {
    const std::size_t count = runSet.runs[runSet.chosen].verdict.violations.size();
    button.setText(runSet.character->bounds.empty() ? QObject::tr("No bounds")
                   : count == 0                     ? QObject::tr("Its bounds hold in this run")
                   : count == 1                     ? QObject::tr("A bound breaks once in this run")
                                                    : QObject::tr("Bounds break %1 times in this run").arg(count));
    button.setIcon(count > 0 ? themedIcon("error", &Theme::danger) : QIcon());
    button.setToolTip(count > 0 ? QObject::tr("Click to go to the next time, and see why (F8).")
                                : QObject::tr("A level may cross its bound for as long as the bound's grace allows."));
}

} // namespace

ContractStatus::ContractStatus(const Playback& playback, const ContractWatch& watch, QAction* review) {
    QLabel* alarm = plainLabel({}, "alarm");
    alarm->setAccessibleName(tr("Broken bounds"));
    alarm->hide();
    auto* tally = new QToolButton;
    tally->setProperty("role", "bare");
    tally->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tally->setIconSize({13, 13});
    tally->setAccessibleName(tr("State of the contract"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(alarm);
    layout->addWidget(tally);

    connect(tally, &QToolButton::clicked, review, &QAction::trigger);
    const auto refresh = [tally, &watch, &playback] {
        if (playback.isOfArena() && playback.runSet())
            showAgent(*tally, *playback.runSet());
        else
            showContractState(*tally, watch.contractState().get());
    };
    connect(&watch, &ContractWatch::changed, tally, refresh);
    connect(&playback, &Playback::runSetChanged, tally, refresh);
    connect(&playback, &Playback::momentChanged, alarm, [alarm, &playback] {
        alarm->setText(alarmText(playback.moment()));
        alarm->setVisible(!alarm->text().isEmpty());
    });
}

} // namespace durative
