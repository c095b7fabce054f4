#pragma once

#include "core/analysis/scene/scene_why.h"
#include "viewers/playback/playback.h"
#include "viewers/plots/time_view.h"

#include <QWidget>

#include <set>

class QComboBox;
class QLabel;
class QTextBrowser;

namespace durative {

class StackLane;

/// Splits the level at the performance's probe into its causes, and follows every edit. In a scene, a cause that
/// came from another actor's feeling leads on to that.
class WhyPanel : public QWidget {
    Q_OBJECT
public:
    /// `view` is that of the plots, which its stacked area shares.
    WhyPanel(Playback& playback, TimeView& view, QWidget* parent = nullptr);

signals:
    void effectChosen(durative::NodeId effect);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Account {
        Explanation explanation;
        std::shared_ptr<const CauseStack> stack;
        /// All that the run has.
        QStringList levels;
        /// In a scene: whose level it is, and by cause the feeling of another actor that is behind it.
        std::shared_ptr<const ShownScene> scene;
        std::size_t actor = 0;
        std::vector<std::optional<Lead>> leads;
    };

    void investigate();
    void present();
    void followLink(const QUrl& link);

    Playback& _playback;
    TimeView& _view;
    QLabel* _question;
    QComboBox* _dimension;
    QLabel* _headline;
    StackLane* _lane;
    QTextBrowser* _text;
    std::optional<Account> _account;
    /// The causes whose ways are listed; absent for the greatest alone.
    std::optional<std::set<std::string>> _open;
    LatestJob _job{tr("Finding the causes")};
};

} // namespace durative
