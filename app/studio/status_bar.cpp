#include "app/studio/status_bar.h"

#include "app/studio/actions.h"
#include "app/studio/busy_indicator.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QLabel>
#include <QToolButton>

namespace durative {

StatusBar::StatusBar(Document& document, Playback& playback, const TakeRecording& takeRecording, QAction* keepTake,
                     QAction* clearTake, QAction* showProblems, QWidget* contract)
    : _problems(new QToolButton) {
    constexpr int noticeMilliseconds = 8000;
    setSizeGripEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // a long alarm must not widen the window
    setContentsMargins(6, 0, 4, 0);
    addPermanentWidget(new BusyIndicator);
    QLabel* take = plainLabel({}, "heading");
    QToolButton* keep = buttonFor(keepTake, "small");
    QToolButton* clear = buttonFor(clearTake, "small");
    for (QWidget* part : std::initializer_list<QWidget*>{take, keep, clear, contract, _problems})
        addPermanentWidget(part);
    _problems->setProperty("role", "bare");
    _problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    _problems->setIconSize({13, 13});
    _problems->setAccessibleName(tr("Show problems"));
    _problems->setToolTip(tr("Show or hide what is invalid or pointless"));
    connect(_problems, &QToolButton::clicked, showProblems, &QAction::trigger);
    showProblemCount(0, 0);

    // Not at each press, which must cost the same however long the take is.
    const auto idle = std::make_shared<std::size_t>();
    const auto countIdle = [idle, &playback] {
        *idle = playback.isOfOthers() ? 0 : playback.takes().idle(playback.scriptName(), playback.character()).size();
    };
    connect(&playback, &Playback::choiceChanged, this, countIdle);
    connect(&playback.takes(), &Takes::rewritten, this, countIdle);
    const auto showTake = [=, &playback, &takeRecording] {
        const std::size_t count = playback.take().size() - std::min(*idle, playback.take().size());
        const bool exists = !playback.take().empty();
        const bool isRecorded = playback.scriptName().empty() && takeRecording.isRecording();
        const bool fails = playback.isLive() && !isRecorded;
        take->setText((isRecorded ? tr("Take, recorded: ")
                       : fails    ? tr("Take, not on disk: ")
                                  : tr("Take: ")) +
                      (count == 1 ? tr("1 event") : tr("%L1 events").arg(count)) +
                      (*idle > 0 ? tr(", and %L1 that the character has no use for").arg(*idle) : QString()));
        setRole(take, fails || *idle > 0 ? "objection" : "heading");
        take->setToolTip(
            isRecorded
                ? tr("All that you do here is written to disk. Play > Stage > Open a Recorded Take finds it again.")
            : fails
                ? tr("Its file cannot be written. Nothing is lost yet, and the take is written as soon as it can be.")
                : tr("Your presses and slider moves. They play along with this script, and Keep… makes them "
                     "part of the character."));
        take->setVisible(exists);
        keep->setVisible(exists);
        clear->setVisible(exists || playback.takes().canRestore(playback.scriptName()));
        clear->setAccessibleName(clearTake->iconText());
    };
    connect(&playback.takes(), &Takes::changed, this, showTake);
    connect(&playback, &Playback::choiceChanged, this, showTake);
    connect(&takeRecording, &TakeRecording::changed, this, showTake);
    connect(&playback, &Playback::choiceChanged, this, [this, contract, &playback] {
        for (QWidget* ofCharacter : std::initializer_list<QWidget*>{contract, _problems})
            ofCharacter->setVisible(!playback.isOfScene());
    });
    connect(&document, &Document::notice, this, [this](const QString& text) { showMessage(text, noticeMilliseconds); });
    connect(&document, &Document::aboutToChange, this, &QStatusBar::clearMessage);
    connect(&document, &Document::opened, this, &QStatusBar::clearMessage);
    showTake();
}

void StatusBar::showProblemCount(int errors, int warnings) {
    QStringList parts;
    if (errors > 0)
        parts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    if (warnings > 0)
        parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    if (const QString text = parts.isEmpty() ? tr("No problems") : parts.join(", "); text != _problems->text()) {
        _problems->setText(text);
        _problems->setIcon(errors > 0     ? themedIcon("error", &Theme::danger)
                           : warnings > 0 ? themedIcon("warning", &Theme::warning)
                                          : themedIcon("check", &Theme::dimText));
    }
}

} // namespace durative
