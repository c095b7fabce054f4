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

/// Lines on the scripts with choices: how far they were checked, and which options break something.
QString pathsText(const ContractState& contractState) {
    constexpr qsizetype mostLines = 8;
    QStringList lines;
    for (const Script& script : contractState.character->scripts) {
        const QString count = QString::number(pathCount(script.choices()), 'g', 6);
        if (script.branches)
            lines << (PathSearch().coversAll(script.choices())
                          ? QObject::tr("All %1 paths of %2 are checked.").arg(count, toQt(inQuotes(script.name)))
                          : QObject::tr("Of the %1 paths of %2, a search checked %3, and can miss a failure.")
                                .arg(count, toQt(inQuotes(script.name)), QString::number(limits::paths)));
    }
    for (const auto& breaking : contractState.breakingChoices)
        lines << toQt(breaking.first) + '.';
    return lines.mid(0, mostLines).join('\n');
}

void showContractState(QToolButton& button, const ContractState* contractState) {
    const QString tally = tallyOf(contractState);
    const bool broken = contractState && contractState->brokenCount() > 0;
    const auto isSearched = [](const Script& script) { return !PathSearch().coversAll(script.choices()); };
    const bool wasSearch = contractState && std::ranges::any_of(contractState->character->scripts, isSearched);
    const QString tip = broken
                            ? QObject::tr("Over all scripts and presets. Click to go to the next failure (F8).")
                            : QObject::tr("Bounds and expectations, over all scripts and presets. Click to see them.");
    button.setToolTip(plainToolTip((tip + '\n' + (contractState ? pathsText(*contractState) : "")).trimmed()));
    const QString text =
        !tally.isEmpty()
            ? (wasSearch ? QObject::tr("Contract: %1 in a search") : QObject::tr("Contract: %1")).arg(tally)
        : contractState && contractState->requirements.empty() ? QObject::tr("No contract")
                                                               : QObject::tr("Contract not checked");
    if (text == button.text())
        return;
    button.setText(text);
    button.setIcon(broken            ? themedIcon("error", &Theme::danger)
                   : tally.isEmpty() ? QIcon()
                                     : themedIcon("check", &Theme::dimText));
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
