#pragma once

#include "editors/arena/arena_session.h"
#include "viewers/figures/figure.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QSpinBox;
class QStackedWidget;

namespace durative {

class ArenaView;
class FindingsView;
class TallyView;

/// The arenas to choose from; or the open one, as a world or as its experiment's results.
class ArenaPanel : public QWidget {
    Q_OBJECT
public:
    ArenaPanel(Document& document, ArenaSession& session);

    [[nodiscard]] ArenaView& view() const { return *_view; }
    /// Puts a button in the row below the world.
    void addTool(QWidget* tool);
    /// Showing them runs the experiment, and runs it again after each change.
    void setShowsResults(bool shows);

protected:
    void resizeEvent(QResizeEvent* event) override;

signals:
    /// Of the experiment's results.
    void figureWanted(const durative::Figure& figure);
    void rowsWanted(const std::string& csv);

private:
    void showArena();
    void runExperiment();

    ArenaSession& _session;
    QWidget* _choices;
    QComboBox* _condition;
    QSpinBox* _seed;
    QStackedWidget* _pages;
    ArenaView* _view;
    FindingsView* _findings;
    TallyView* _tallies;
    QWidget* _toolRow;
    QHBoxLayout* _tools;
    bool _showsResults = false;
    LatestJob _experiment{tr("Running the experiment")};
};

} // namespace durative
